export { type Automaton, combine } from "./automaton/automaton.js";
export {
  addViolations,
  type Counter,
  counterMachine,
  type Machine,
} from "./automaton/machine.js";
export { type Pattern, patternMachines } from "./automaton/patterns.js";
export { packStrings, type Strings } from "./automaton/strings.js";
export { StringSums } from "./automaton/sums.js";
export {
  compareHeldOut,
  type HeldOutLikelihood,
  scoreBaselines,
  scoreBaselinesInChunks,
} from "./baselines/compare.js";
export { englishGrammar } from "./english/english.js";
export { englishWords } from "./english/words.js";
export { type ConstraintFile, readConstraints } from "./files/constraints.js";
export { type ListSource, readForms, readWordList } from "./files/words.js";
export { fitWeights, type WeightFit, type WeightSettings } from "./fit/weights.js";
export { generateWords } from "./grammar/generate.js";
export {
  adoptGrammar,
  type FitSettings,
  fitPhonotactics,
  fitPhonotacticsInChunks,
  type PhonotacticFit,
} from "./grammar/given.js";
export {
  chartOf,
  DEFAULT_TIER,
  type PhonotacticConstraint,
  type PhonotacticGrammar,
} from "./grammar/grammar.js";
export { phonotacticsFromJson, phonotacticsToJson } from "./grammar/json.js";
export { type FormScore, phonotacticScorer, type Violation } from "./grammar/score.js";
export {
  type Learning,
  type LearningProgress,
  type LearningSettings,
  learnPhonotactics,
  learnPhonotacticsInChunks,
} from "./learn.js";
export { phonotactic } from "./learner.js";
export { phonotacticOptions, searchOptions, weightOptions } from "./options.js";
export { createLexicon, type Lexicon, type LexiconOptions, type Word } from "./words/lexicon.js";
