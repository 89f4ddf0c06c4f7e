export { checkTableaux } from "./check/check.js";
export { type FileGrid, readGrid, tableauxToGrid } from "./grid.js";
export { limits } from "./limits.js";
export type { PraatFiles } from "./praat/write.js";
export { columnLetters, describeProblem, FileError, type Problem } from "./problems.js";
export type { RawOptions } from "./raw/options.js";
export type { Groups } from "./raw/tally.js";
export {
  type Layout,
  layoutNames,
  type Reading,
  type ReadOptions,
  readTableaux,
  tableauxFromGrid,
} from "./read.js";
export { checkFileSize } from "./sheets/decode.js";
export { decodeText, detectEncoding } from "./sheets/detect.js";
export { readTable, type TableOptions } from "./sheets/read-table.js";
export type { SourceOptions } from "./sheets/sheet.js";
export {
  type ColumnName,
  isMissing,
  type NumberOptions,
  type Table,
  type TableProblem,
} from "./sheets/table.js";
export { readApriori } from "./side/apriori.js";
export { type GrammarOptions, readGrammar } from "./side/grammar.js";
export * from "./side/priors.js";
export * from "./side/ratings.js";
export * from "./write/write.js";
