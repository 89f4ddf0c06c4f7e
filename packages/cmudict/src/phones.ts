/** Unstressed, primary, secondary: CMUdict's digits. */
export type Stress = 0 | 1 | 2;

/** An ARPAbet symbol. Vowels have a stress and consonants have none. */
export interface Phone {
  symbol: string;
  stress?: Stress;
}

const pairs = (text: string): Map<string, string> =>
  new Map(text.split(/,\s*/).map((pair) => pair.split(" ") as [string, string]));

/** ARPAbet to broad General American IPA. */
export const VOWELS = pairs(
  "AA ɑ, AE æ, AH ʌ, AO ɔ, AW aʊ, AY aɪ, EH ɛ, ER ɝ, EY eɪ, IH ɪ, IY i, OW oʊ, OY ɔɪ, UH ʊ, UW u",
);
export const UNSTRESSED_VOWELS = pairs("AH ə, ER ɚ");
export const CONSONANTS = pairs(
  `B b, CH tʃ, D d, DH ð, F f, G ɡ, HH h, JH dʒ, K k, L l, M m, N n, NG ŋ, P p, R ɹ, S s, SH ʃ,
   T t, TH θ, V v, W w, Y j, Z z, ZH ʒ`,
);

/** For an ARPAbet symbol without its stress digit. ER is a vowel. */
export function isVowel(symbol: string): boolean {
  return VOWELS.has(symbol);
}

export function phoneToIpa(symbol: string, stress?: Stress): string {
  const reduced = stress === 0 ? UNSTRESSED_VOWELS.get(symbol) : undefined;
  return reduced ?? VOWELS.get(symbol) ?? CONSONANTS.get(symbol) ?? symbol;
}
