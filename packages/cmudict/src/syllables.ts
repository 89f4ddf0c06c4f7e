import { isEnglishOnset, syllabify } from "@harmonia/phonology";
import type { Phone, Stress } from "./phones.js";

/** Its parts are ARPAbet symbols without stress digits. */
export interface Syllable {
  onset: string[];
  nucleus: string;
  coda: string[];
  stress: Stress;
}

const symbols = (phones: readonly Phone[]): string[] => phones.map(({ symbol }) => symbol);

export function syllablesOf(phones: readonly Phone[]): Syllable[] {
  return syllabify(phones, {
    isNucleus: ({ stress }) => stress !== undefined,
    isOnset: (consonants) => isEnglishOnset(symbols(consonants)),
  }).map(({ onset, nucleus, coda }) => ({
    onset: symbols(onset),
    nucleus: nucleus.symbol,
    coda: symbols(coda),
    stress: nucleus.stress as Stress,
  }));
}
