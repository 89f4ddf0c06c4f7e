export { derivePronunciation } from "./derive.js";
export {
  createDictionary,
  type Dictionary,
  type Entry,
  loadDictionary,
  type OwnEntries,
} from "./dictionary.js";
export { isVowel, phoneToIpa, type Stress } from "./phones.js";
export { type Pronunciation, parsePronunciation } from "./pronunciation.js";
export type { Syllable } from "./syllables.js";
