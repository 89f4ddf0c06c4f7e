export type { Metre, MetricalConstraint, MetricalGrammar } from "./grammar/grammar.js";
export { readMetricalGrammar, writeMetricalGrammar } from "./grammar/notation.js";
export { type LearnedWeights, type LearnOptions, learnMetricalWeights } from "./learn/weights.js";
export type { ScannedSyllable, Scansion } from "./scan/line.js";
export { englishGrammar, type ScanOptions } from "./scan/prepare.js";
export { type Scan, type ScannedLine, scanVerse } from "./scan/scan.js";
export type { ScannedPoem } from "./scan/summary.js";
export type { Syllable } from "./syllable.js";
export { type Poem, readVerse, type Verse, type VerseLine } from "./text/verse.js";
