import { type LikelihoodRatio, likelihoodRatio } from "../inference/errors.js";
import { fitRegression, type RegressionFit, type RegressionModel } from "./fit.js";
import { termName } from "./formula.js";

/** Tests each term that no interaction contains, and each random intercept. */
export function dropEach(
  model: RegressionModel,
  full: RegressionFit,
): Record<string, LikelihoodRatio> {
  const { predictors, groups } = model;
  const terms = [...new Set(predictors.map(({ term }) => term))];
  const outermost = terms.filter(
    (term) =>
      term.length > 0 &&
      !terms.some((other) => other !== term && term.every((name) => other.includes(name))),
  );
  const fixed = outermost.map((term) => {
    const rest = predictors.filter((predictor) => predictor.term !== term);
    const { estimate, columns } = fitRegression({ ...model, predictors: rest });
    const degrees = full.columns.length - columns.length;
    return [termName(term), likelihoodRatio(full.design, full.estimate, estimate, degrees, false)];
  });
  const random = groups.map((group) => {
    const { estimate } = fitRegression({
      ...model,
      groups: groups.filter((other) => other !== group),
    });
    return [`(1 | ${group.name})`, likelihoodRatio(full.design, full.estimate, estimate, 1, true)];
  });
  return Object.fromEntries([...fixed, ...random]);
}
