import { createRandom, type Dataset, InputError } from "@harmonia/core";
import { between, mention, owners } from "@harmonia/core/authoring";
import type { FitSettings } from "@harmonia/learner-batch";
import {
  buildDesign,
  type Design,
  type FitProblem,
  poseProblem,
  startingPoint,
} from "@harmonia/maxent";
import { mixedModel } from "../mixed/mixed-model.js";
import { type Effects, effectsOf } from "../variation/effects.js";
import { isMixed, NO_VARIATION, type Variation } from "../variation/variation.js";
import { type Estimate, type Estimator, plainModel } from "./model.js";

export interface Solution extends FitProblem {
  variation: Variation;
  /** The estimate has a term for each of theirs, in order. */
  effects: Effects[];
  model: Estimator;
  estimate: Estimate;
}

/** `near` is a fit of the same model to similar data. */
export function* solve(
  data: Dataset,
  settings: FitSettings,
  variation = NO_VARIATION,
  near?: Estimate,
): Generator<number, Solution> {
  const { random, logTemperature, labels } = variation;
  const problem = poseProblem(data, settings);
  const { penalty, options } = problem;
  freeScales(problem, variation, settings);
  const start = startingPoint(problem, settings.initial);
  const plain = (): Estimator =>
    plainModel(problem.design, start, createRandom(settings.seed ?? 1), options.restarts);
  if (!isMixed(variation)) {
    const model = plain();
    return { ...problem, variation, effects: [], model, estimate: yield* model.estimate(penalty) };
  }
  if (options.lexical) {
    throw new InputError(
      `Random effects and a temperature do not go with ${mention("lexical")}. To give each word weights of its own, choose ${mention("mixed")} to estimate their spread, or ${mention("lexical")} alone to set it.`,
    );
  }
  // Tableaux that are alike cannot be pooled here, as their speakers may differ.
  const design = buildDesign(problem.data, data.constraints.length);
  if (design.tokens.length === 0)
    throw new InputError("Random effects need an observed tableau with more than one form.");
  // The restarts choose a peak more quickly without them, and at 0 a temperature has no slope.
  if ((design.hidden || logTemperature.length > 0) && !settings.initial)
    start.set((yield* between(0, 0.1, plain().estimate(penalty))).point);
  const effects = effectsOf(data, random, labels);
  const sources = sourceTableaux(design, data);
  const covariates = logTemperature.map(({ values }) =>
    Float64Array.from(sources, (at) => values[at]),
  );
  const model = mixedModel(design, effects, start, covariates);
  const estimate = yield* between(0.1, 1, model.estimate(penalty, near));
  return { ...problem, design, variation, effects, model, estimate };
}

/** ρ may have either sign. So may w, if it is the weight at an x of 0 that the data do not reach. */
function freeScales(
  { data, penalty }: FitProblem,
  { scales }: Variation,
  { priors = [] }: FitSettings,
): void {
  const { lower, upper, mean } = penalty;
  for (const { column, constraints, covariate } of scales) {
    const reached = covariate.values.some((x) => x <= 0) && covariate.values.some((x) => x >= 0);
    for (const each of reached ? [column] : [column, ...constraints])
      if (lower[each] < upper[each]) lower[each] = -Infinity;
    if (!priors.some(({ constraint }) => constraint === data.constraints[column])) mean[column] = 0;
  }
}

function sourceTableaux({ tableauStart, sourceRow }: Design, data: Dataset): Int32Array {
  const tableauOf = owners(data.tableauStart);
  return tableauStart.subarray(0, -1).map((row) => tableauOf[sourceRow[row]]);
}
