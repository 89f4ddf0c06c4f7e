export { type Adjective, adjective, type Form } from "./adjective.js";
export {
  type ComparativeConstraint,
  comparativeConstraints,
  constraintLabel,
} from "./constraints.js";
export { UNCOUNTED } from "./counting/closed-classes.js";
export { type Counter, createCounter } from "./counting/counter.js";
export { type CorpusFormat, corpusFormats } from "./counting/formats.js";
export { type AdjectiveCounts, mergeCounts, totalCounts } from "./counts.js";
export {
  type Comparatives,
  type ComparativesOptions,
  comparativesDataset,
  comparativeTableau,
  type TranscribedCounts,
  transcribeCounts,
} from "./dataset.js";
export { loadShippedCounts, type ShippedCounts, type ShippedRow } from "./shipped.js";
export type { Source } from "./sources.js";
export { erSpellings } from "./spelling.js";
export { countsFromTable, isCountsTable } from "./tables/counts-table.js";
export { pronunciationsFromTable, wordsFromTable } from "./tables/word-lists.js";
