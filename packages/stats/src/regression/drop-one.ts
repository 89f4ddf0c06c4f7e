import { findDependence, gram } from "@harmonia/maxent";
import type { Penalty } from "@harmonia/numerics";
import { type LikelihoodRatio, likelihoodRatio, refitWithout } from "../inference/errors.js";
import type { Estimate, Model } from "../inference/model.js";
import { termName } from "./formula.js";
import type { Layout } from "./layout.js";
import type { Predictor } from "./predictors.js";

export interface FittedRegression {
  model: Model;
  penalty: Penalty;
  estimate: Estimate;
  layout: Layout;
  fixed: readonly Predictor[];
  groups: readonly Predictor[];
  rank: number;
}

/** Tests each term that no interaction contains, and each random intercept. */
export function dropEach({
  model,
  penalty,
  estimate,
  layout,
  fixed,
  groups,
  rank,
}: FittedRegression): Record<string, LikelihoodRatio> {
  const { design, columnsOf } = layout;
  const outermost = fixed.filter(
    ({ term }) =>
      term.length > 0 &&
      !fixed.some(
        (other) => other.term !== term && term.every((name) => other.term.includes(name)),
      ),
  );
  const terms = outermost.map((predictor) => {
    // A predictor that was left out as a repeat may stand in for this one.
    const rest = fixed.filter((other) => other !== predictor).flatMap(columnsOf);
    const { independent } = findDependence(gram(design, rest), rest, design.reach);
    const freed = { ...penalty, lower: penalty.lower.slice(), upper: penalty.upper.slice() };
    for (const column of independent)
      [freed.lower[column], freed.upper[column]] = [-Infinity, Infinity];
    const degrees = rank - independent.length;
    const reduced =
      degrees > 0 ? refitWithout(model, freed, estimate, columnsOf(predictor)) : estimate;
    return [termName(predictor.term), likelihoodRatio(design, estimate, reduced, degrees, false)];
  });
  const intercepts = groups.map((predictor) => {
    const reduced = refitWithout(
      model,
      penalty,
      estimate,
      columnsOf(predictor).filter((column) => column >= 0),
    );
    return [
      `(1 | ${termName(predictor.term)})`,
      likelihoodRatio(design, estimate, reduced, 1, true),
    ];
  });
  return Object.fromEntries([...terms, ...intercepts]);
}
