export { toCsv } from "./csv.js";
export type {
  Block,
  Cell,
  Column,
  Document,
  FigureBlock,
  Heading,
  Notes,
  Paragraph,
  Table,
  TableauBlock,
  TableauConstraint,
  TableauRow,
} from "./document.js";
export type {
  Axis,
  Chart,
  Figure,
  Hasse,
  HeatMap,
  Intervals,
  Panels,
  Point,
  Series,
} from "./figure.js";
export { formatCell, typesetCell } from "./numbers.js";
export { type TerminalOptions, toTerminal } from "./terminal/terminal.js";
export { diagnosticNotes, lexicalTable, weightsTable } from "./views/grammar.js";
export {
  grammarBlocks,
  runMethods,
  type ScoredGrammar,
  traceFigures,
  traceTable,
} from "./views/learning.js";
export { PREVIEWED_PREDICTIONS } from "./views/predictions.js";
export {
  correlationsTable,
  RATINGS_METHODS,
  type RatingsView,
  ratingsBlocks,
} from "./views/ratings.js";
export { type TableauOptions, tableauBlocks } from "./views/tableaux.js";
