export { checkTableaux } from "./check/check.js";
export { type FileGrid, readGrid, tableauxToGrid } from "./grid.js";
export { columnLetters, describeProblem, FileError, type Problem } from "./problems.js";
export type { ModelColumns, RawOptions } from "./raw/options.js";
export {
  type Layout,
  layoutNames,
  type Reading,
  type ReadOptions,
  readTableaux,
  tableauxFromGrid,
} from "./read.js";
export { checkFileSize, decodeText } from "./sheets/decode.js";
export { detectEncoding } from "./sheets/detect.js";
export { readTable, type TableOptions } from "./sheets/read-table.js";
export type { SourceOptions } from "./sheets/sheet.js";
export type { Table } from "./sheets/table.js";
export { readApriori } from "./side/apriori.js";
export { type GrammarOptions, readGrammar } from "./side/grammar.js";
export {
  type Prior,
  type PriorConvention,
  type Priors,
  priorConventions,
  readPriors,
} from "./side/priors.js";
export { type RatingColumns, type Ratings, ratingsFromTable } from "./side/ratings.js";
export {
  type WriteOptions,
  type Written,
  type WrittenFormat,
  writeTableaux,
  writtenFormats,
} from "./write/write.js";
