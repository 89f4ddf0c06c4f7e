import { inTurn } from "@harmonia/core/authoring";
import { type LikelihoodRatio, likelihoodRatio } from "../inference/errors.js";
import { fitRegression, type RegressionFit, type RegressionModel } from "./fit.js";
import { type Term, termName } from "./formula.js";
import type { Predictor } from "./predictors.js";
import { varianceParameters } from "./random-terms.js";

/** The model without one term. */
export interface Reduction {
  name: string;
  model: RegressionModel;
}

/**
 * One for each term that no interaction contains. Among random effects, there is one for each such
 * slope with its correlations, and for an intercept that stands alone.
 */
export function reductionsOf(model: RegressionModel): Reduction[] {
  const fixed = outermost(model.predictors)
    .filter((term) => term.length > 0)
    .map((term) => ({
      name: termName(term),
      model: { ...model, predictors: without(model.predictors, term) },
    }));
  const varying = model.random.flatMap((tested) =>
    outermost(tested.effects).map((term) => {
      const random = model.random
        .map((each) => (each === tested ? { ...each, effects: without(each.effects, term) } : each))
        .filter(({ effects }) => effects.length > 0);
      return {
        name: `(${termName(term) || 1} | ${tested.group.name})`,
        model: { ...model, random },
      };
    }),
  );
  return [...fixed, ...varying];
}

export function* testReductions(
  reductions: readonly Reduction[],
  { random }: RegressionModel,
  full: RegressionFit,
): Generator<number, Record<string, LikelihoodRatio>> {
  const tests = yield* inTurn(reductions, function* ({ model }): Generator<
    number,
    LikelihoodRatio
  > {
    const { estimate, columns } = yield* fitRegression(model);
    const variances = varianceParameters(random) - varianceParameters(model.random);
    const degrees = full.columns.length - columns.length + variances;
    return likelihoodRatio(full.design, full.estimate, estimate, degrees, variances > 0);
  });
  return Object.fromEntries(tests.map((test, at) => [reductions[at].name, test]));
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
