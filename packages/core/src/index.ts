export { compile } from "./analysis/compile.js";
export {
  type Constraint,
  conjunction,
  constraint,
  faithfulness,
  indexed,
  type Mapping,
  markedness,
  pattern,
  urConstraint,
} from "./analysis/constraint.js";
export type { Candidate, CandidateLike, Counts, Tableau, TableauSpec } from "./analysis/tableau.js";
export { tableau, urSurfacePairs } from "./analysis/tableau.js";
export { finish, mapProgress } from "./chunks.js";
export { type DatasetBuilder, datasetBuilder } from "./data/builder.js";
export type { Dataset, DatasetSize, Observations } from "./data/dataset.js";
export { datasetSize, denseRow } from "./data/dataset.js";
export type { ConstraintKind, Declaration, Definition } from "./data/declaration.js";
export { forEachDifference } from "./data/difference.js";
export { defineModel, type ModelDefinition, type WeightedTableau } from "./evaluators/define.js";
export type { Evaluation, Evaluator, Tally } from "./evaluators/evaluator.js";
export type { BuiltInModelId, Model, ModelSpec } from "./evaluators/models.js";
export type { EvaluatedCandidate } from "./grammar/evaluate.js";
export { evaluate, sampler } from "./grammar/evaluate.js";
export { type FittedModel, fittedGrammar } from "./grammar/fitted.js";
export {
  type Grammar,
  type LexicalWeight,
  type RankedGrammar,
  rankedGrammar,
  type WeightedGrammar,
  weightedGrammar,
  withModel,
} from "./grammar/grammar.js";
export { grammarFromJson, grammarToJson } from "./grammar/json.js";
export type { Assessment, Prediction, Predictions } from "./grammar/predict.js";
export { predict } from "./grammar/predict.js";
export { sampleCorpus } from "./grammar/sample.js";
export { isLearnerError, LearnerError } from "./learning/faults.js";
export { fittedModel } from "./learning/learned.js";
export type { Learner, Learns, Run, RunSettings, Status } from "./learning/learner.js";
export type { ResolvedSettings, Settings } from "./learning/settings.js";
export {
  type Progress,
  type TracePoint,
  type Training,
  type TrainSettings,
  train,
  trainInChunks,
} from "./learning/train.js";
export type {
  GivenOptions,
  OptionSpec,
  OptionSpecs,
  OptionsFor,
  OptionValue,
  OptionValues,
} from "./options.js";
export { type Diagnostic, InputError, isInputError } from "./problems.js";
export { createRandom, type Random } from "./random/random.js";
