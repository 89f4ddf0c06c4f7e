export { limits } from "./limits.js";
export { FileError, type Problem } from "./problems.js";
export * from "./read.js";
export { checkFileSize, decodeText } from "./sheets/decode.js";
export type { SourceOptions } from "./sheets/sheet.js";
export {
  type ColumnName,
  isMissing,
  readTable,
  type Table,
  type TableOptions,
  type TableProblem,
} from "./sheets/table.js";
export { readApriori } from "./side/apriori.js";
export { type GrammarOptions, readGrammar } from "./side/grammar.js";
export * from "./side/priors.js";
