import { ARPABET } from "@harmonia/phonology";

/** Unstressed, primary, secondary: CMUdict's digits. */
export type Stress = 0 | 1 | 2;

/** An ARPAbet symbol. Vowels have a stress and consonants have none. */
export interface Phone {
  symbol: string;
  stress?: Stress;
}

export const {
  vowels: VOWELS,
  unstressedVowels: UNSTRESSED_VOWELS,
  consonants: CONSONANTS,
} = ARPABET;

/** For an ARPAbet symbol without its stress digit. ER is a vowel. */
export function isVowel(symbol: string): boolean {
  return VOWELS.has(symbol);
}

export function phoneToIpa(symbol: string, stress?: Stress): string {
  const reduced = stress === 0 ? UNSTRESSED_VOWELS.get(symbol) : undefined;
  return reduced ?? VOWELS.get(symbol) ?? CONSONANTS.get(symbol) ?? symbol;
}
