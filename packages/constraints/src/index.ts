export {
  type Analysis,
  type AnalysisOptions,
  compileAnalysis,
  savedAnalysis,
} from "./compile/analysis.js";
export { type ResolvedSequence, resolveSequence } from "./compile/resolve.js";
export { type AnalysisError, isAnalysisError } from "./syntax/errors.js";
export { parseAnalysis } from "./syntax/parse.js";
export { printAnalysis } from "./syntax/print.js";
export type { ClassNode, Item, Place, Rule, Statement } from "./syntax/tree.js";
