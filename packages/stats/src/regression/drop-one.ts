import { type LikelihoodRatio, likelihoodRatio } from "../inference/errors.js";
import { fitRegression, type RegressionFit, type RegressionModel } from "./fit.js";
import { type Term, termName } from "./formula.js";
import type { Predictor } from "./predictors.js";
import { varianceParameters } from "./random-terms.js";

/**
 * Tests each term that no interaction contains. Among random effects, it tests each such slope with
 * its correlations, and an intercept that stands alone.
 */
export function dropEach(
  model: RegressionModel,
  full: RegressionFit,
): Record<string, LikelihoodRatio> {
  const fixed = outermost(model.predictors)
    .filter((term) => term.length > 0)
    .map((term) => {
      const predictors = without(model.predictors, term);
      const { estimate, columns } = fitRegression({ ...model, predictors });
      const degrees = full.columns.length - columns.length;
      return [
        termName(term),
        likelihoodRatio(full.design, full.estimate, estimate, degrees, false),
      ];
    });
  const varying = model.random.flatMap((tested) =>
    outermost(tested.effects).map((term) => {
      const random = model.random
        .map((each) => (each === tested ? { ...each, effects: without(each.effects, term) } : each))
        .filter(({ effects }) => effects.length > 0);
      const { estimate } = fitRegression({ ...model, random });
      const degrees = varianceParameters(model.random) - varianceParameters(random);
      return [
        `(${termName(term) || 1} | ${tested.group.name})`,
        likelihoodRatio(full.design, full.estimate, estimate, degrees, true),
      ];
    }),
  );
  return Object.fromEntries([...fixed, ...varying]);
}

function outermost(predictors: readonly Predictor[]): Term[] {
  const terms = [...new Set(predictors.map(({ term }) => term))];
  return terms.filter(
    (term) => !terms.some((other) => other !== term && term.every((name) => other.includes(name))),
  );
}

function without(predictors: readonly Predictor[], term: Term): Predictor[] {
  return predictors.filter((predictor) => predictor.term !== term);
}
