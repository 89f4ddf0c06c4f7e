export { derivePronunciation } from "./derive.js";
export * from "./dictionary.js";
export { isVowel, phoneToIpa, type Stress } from "./phones.js";
export * from "./pronunciation.js";
export type { Syllable } from "./syllables.js";
