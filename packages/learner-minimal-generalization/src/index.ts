export { englishPastTense } from "./english/english.js";
export type { Columns } from "./files/columns.js";
export { type PairFile, readPairs, readWugs } from "./files/pairs.js";
export { type Inflection, inflect, inflectInChunks, type Prediction, type Wug } from "./inflect.js";
export {
  type InflectionGrammar,
  type InflectionSettings,
  learnInflection,
  learnInflectionInChunks,
} from "./learn.js";
export { minimalGeneralization } from "./learner.js";
export { inflectionOptions } from "./options.js";
export {
  type HeldOutScore,
  type Island,
  islands,
  leaveOneOut,
  leaveOneOutInChunks,
} from "./survey.js";
export { lexiconTableauxInChunks, wugTableaux } from "./tableaux.js";
export { createPairs, type LeftOut, type Pair, type PairLexicon } from "./words/lexicon.js";
