export { addConstraints } from "../analysis/compile.js";
export { between, halfwayAfter, inParts, inTurn } from "../chunks.js";
export {
  findConstraints,
  hasHiddenStructure,
  hasUrs,
  isDataset,
  longestRun,
  owners,
  rowsOf,
  tableauTokens,
} from "../data/dataset.js";
export { declarationsOf, nameDeclarations } from "../data/declaration.js";
export { Labels, normalized } from "../data/labels.js";
export { NumberList } from "../data/number-list.js";
export {
  addColumns,
  addColumnsInChunks,
  joinTableaux,
  selectConstraints,
  selectTableaux,
} from "../data/reshape.js";
export { emptyWeighting, type Weighting } from "../data/weighting.js";
export { isModelError } from "../evaluators/faults.js";
export { evaluatorOf, evaluators, resolveModel, startEvaluation } from "../evaluators/models.js";
export { addDefinedConstraints, withDeclarations } from "../grammar/definitions.js";
export type { Distribution, Sampling, SamplingOptions } from "../grammar/distribution.js";
export {
  distribution,
  distributionInChunks,
  harmonies,
  logLikelihoodOf,
} from "../grammar/distribution.js";
export { weightsByName } from "../grammar/grammar.js";
export { checkGrammar, faultInDeclarations } from "../grammar/json.js";
export { assess, type LazyPredictions, predictLazily } from "../grammar/predict.js";
export { tokenTable } from "../grammar/sample.js";
export { applyGrammar, toGrammar, toWeighting } from "../grammar/weighting.js";
export type { FrequencyBand, WordProfile } from "../grammar/words.js";
export { frequencyBands, profileWords } from "../grammar/words.js";
export { summariseLearned } from "../learning/learned.js";
export { resolveSettings, startRun } from "../learning/settings.js";
export { trainWithShare } from "../learning/train.js";
export { mention, rewordMentions } from "../mention.js";
export { optionLabel, readOption, resolveOptions } from "../options.js";
export { listNames, messageOf } from "../problems.js";
export type { AliasTable } from "../random/alias.js";
export { aliasTable, drawIndex } from "../random/alias.js";
export { normal } from "../random/normal.js";
export { randomIndex, uniform } from "../random/random.js";
export { counted, formatCount } from "../wording.js";
