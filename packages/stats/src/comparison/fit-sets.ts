import type { WeightedGrammar } from "@harmonia/core";
import { between, inTurn } from "@harmonia/core/authoring";
import { type FitSettings, findDependence, type Gram, gram } from "@harmonia/maxent";
import { fixing } from "@harmonia/numerics";
import { refitWithout } from "../inference/errors.js";
import { examine } from "../inference/examine.js";
import { asPlain, countParameters, fittedChoices, grammarOf } from "../inference/fitted.js";
import { type Solution, solve } from "../inference/solve.js";
import { predictTypical } from "../mixed/predict.js";
import type { Selection, Source } from "./sources.js";

/** A set of constraints with its best weights. */
export interface FittedSet extends Selection {
  /** In the source's columns, with those that the set lacks held at 0. */
  solution: Solution;
  grammar: WeightedGrammar;
  logLikelihood: number;
  /** Independent weights, without and with any UR constraints and variances. */
  rank: number;
  parameters: number;
  /** Whether some weights of the whole source rise without bound. If none do, none of a subset do. */
  unbounded: boolean;
  /** Those of the whole source's constraints that add no parameter, and why. */
  idle: { inert: number[]; confounded: number[][] };
}

/** Fits each source once. Its subsets then start from that fit, and share its design. */
export function fitSets(
  sets: readonly Selection[],
  settings: FitSettings,
): Generator<number, FittedSet[]> {
  const fitters = new Map<Source, SubsetFitter>();
  return inTurn(sets, function* (set): Generator<number, FittedSet> {
    const { source } = set;
    const known = fitters.get(source);
    if (known) return yield* known(set);
    const fit = subsetFitter(
      yield* between(0, 0.9, solve(source.data, settings, source.variation)),
    );
    fitters.set(source, fit);
    return yield* between(0.9, 1, fit(set));
  });
}

/** For each surface of the set's source. */
export function logProbabilitiesOf({ solution }: FittedSet): Float64Array {
  return solution.effects.length > 0
    ? predictTypical(fittedChoices(solution)).map(Math.log)
    : asPlain(solution).fitted.logSurface;
}

type SubsetFitter = (set: Selection) => Generator<number, FittedSet>;

function subsetFitter(whole: Solution): SubsetFitter {
  const { data, design, model, penalty } = whole;
  const { found, inert, columns: working } = examine(whole);
  let products: Gram | undefined;
  function rankOf(columns: readonly number[]): number {
    if (columns.length === working.length) return found.rank;
    if (found.rank === working.length) return columns.length;
    products ??= gram(design, working);
    return findDependence(products, columns, design.scale).independent.length;
  }
  return function* (set: Selection): Generator<number, FittedSet> {
    const kept = new Set(set.columns);
    const dropped = [...data.constraints.keys()].filter((column) => !kept.has(column));
    const estimate = yield* refitWithout(model, penalty, whole.estimate, dropped);
    const grammar = grammarOf({ ...whole, estimate });
    const names = set.columns.map((column) => data.constraints[column]);
    const weights = Object.fromEntries(names.map((name) => [name, grammar.weights[name]]));
    const rank = rankOf(working.filter((column) => kept.has(column)));
    return {
      ...set,
      solution: { ...whole, estimate, penalty: fixing(penalty, dropped, 0) },
      grammar: { ...grammar, weights },
      logLikelihood: 0 - estimate.loss,
      rank,
      parameters: countParameters({ ...whole, estimate }, rank),
      unbounded: found.unbounded.length > 0,
      idle: { inert, confounded: found.confounded },
    };
  };
}
