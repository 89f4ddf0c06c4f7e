export { englishPastTense } from "./english/english.js";
export type { Columns } from "./files/columns.js";
export { type PairFile, readPairs, readWugs } from "./files/pairs.js";
export { type Inflection, inflect, inflectInChunks, type Prediction } from "./inflect.js";
export { type Island, islands, islandsInChunks } from "./islands.js";
export {
  type InflectionGrammar,
  type InflectionSettings,
  learnInflection,
  learnInflectionInChunks,
} from "./learn.js";
export { minimalGeneralization } from "./learner.js";
export { type HeldOutScore, leaveOneOut, leaveOneOutInChunks } from "./leave-one-out.js";
export { inflectionOptions } from "./options.js";
export { lexiconTableauxInChunks, wugTableaux, wugTableauxInChunks } from "./tableaux.js";
export { createPairs, type LeftOut, type Pair, type PairLexicon } from "./words/lexicon.js";
export type { Wug } from "./words/wugs.js";
