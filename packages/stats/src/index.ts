export { binomialDraws } from "./binomial.js";
export {
  compareSets,
  compareSetsInChunks,
  type NestedTest,
  type SetComparison,
  type SetFit,
  type SetSettings,
} from "./comparison/constraint-sets.js";
export { type Correlation, correlate } from "./comparison/correlation.js";
export {
  type CrossValidation,
  crossValidate,
  crossValidateInChunks,
  type FoldSettings,
  foldOptions,
} from "./comparison/cross-validation.js";
export type { FrequencyMatching } from "./comparison/frequency-matching.js";
export {
  compareHeldOutInChunks,
  type Difference,
  type HeldOutComparison,
} from "./comparison/held-out.js";
export {
  compareModels,
  compareModelsInChunks,
  type Entrant,
  frameworks,
  type ModelFit,
} from "./comparison/models.js";
export {
  type RatedForm,
  type Rating,
  type RatingsFit,
  scoreRatings,
} from "./comparison/ratings.js";
export { PROBABILITY_FLOOR, type Score } from "./comparison/score.js";
export {
  chooseSigma,
  chooseSigmaInChunks,
  type SigmaChoice,
  type SigmaSettings,
} from "./comparison/sigma.js";
export { type ConstraintSet, constraintSubsets } from "./comparison/subsets.js";
export { variedLearner } from "./comparison/varied-learner.js";
export { analyse, analyseInChunks } from "./inference/analyse.js";
export type { Overdispersion } from "./inference/dispersion.js";
export type { LikelihoodRatio } from "./inference/errors.js";
export { type AnalysisSettings, analysisOptions } from "./inference/options.js";
export type {
  Analysis,
  Bootstrap,
  Combination,
  GroupEffects,
  Interval,
  NewPrediction,
  TemperatureSlope,
} from "./inference/result.js";
export type { ConstraintTest } from "./inference/significance.js";
export type { EffectCorrelation, GroupSummary, LevelEffect, RandomSlope } from "./mixed/summary.js";
export {
  type RegressionSettings,
  regress,
  regressInChunks,
  regressionOptions,
} from "./regression/regress.js";
export type { Coefficient, RandomEffect, Regression, RowPrediction } from "./regression/result.js";
export type { Columns } from "./regression/table.js";
export {
  type TableauColumn,
  type Trials,
  type VariationSettings,
  variationOptions,
} from "./variation/options.js";
export { type Scaling, scaledFor, scalingOf } from "./variation/scaling.js";
export { variationColumns } from "./variation/syntax.js";
export { isPlain, type Variation, type VariedData, vary } from "./variation/variation.js";
