export {
  type Analysis,
  type AnalysisOptions,
  compileAnalysis,
  savedAnalysis,
} from "./compile/analysis.js";
export { type ResolvedSequence, sequenceResolver } from "./compile/resolve.js";
export {
  ban,
  type ConstraintOptions,
  dep,
  type GenOptions,
  gen,
  ident,
  max,
  type Notation,
  rule,
} from "./functions.js";
export { type AnalysisError, isAnalysisError } from "./syntax/errors.js";
export { parseAnalysis } from "./syntax/parse.js";
export { printAnalysis } from "./syntax/print.js";
export type { ClassNode, Item, Place, Rule, Statement } from "./syntax/tree.js";
export { type Assumptions, assumptionsOf } from "./tableaux/assumptions.js";
export {
  type Generated,
  type GenerateOptions,
  generateInChunks,
  generateTableaux,
} from "./tableaux/generate.js";
export { probabilityAtLimit } from "./tableaux/limit.js";
export {
  correspondences,
  formsOf,
  type Marked,
  markInChunks,
  markTableaux,
} from "./tableaux/mark.js";
export { serialSteps } from "./tableaux/serial.js";
export { listedOnly, type UnlistedCandidate, unlistedCandidates } from "./tableaux/unlisted.js";
