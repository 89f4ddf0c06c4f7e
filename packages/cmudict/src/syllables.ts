import type { Phone, Stress } from "./phones.js";

/** Its parts are ARPAbet symbols without stress digits. */
export interface Syllable {
  onset: string[];
  nucleus: string;
  coda: string[];
  stress: Stress;
}

/** The clusters that begin native words. Loans such as "Vlad" do not license one inside a word. */
const CLUSTERS = new Set(
  `P R, T R, K R, B R, D R, G R, F R, TH R, SH R, P L, K L, B L, G L, F L, S L, T W, K W, D W, G W,
   S W, TH W, P Y, K Y, B Y, G Y, F Y, V Y, M Y, HH Y, HH W, S P, S T, S K, S F, S M, S N,
   S P R, S T R, S K R, S P L, S K L, S K W, S P Y, S K Y`.split(/,\s*/),
);

function isOnset(consonants: string[]): boolean {
  return consonants.length < 2 ? consonants[0] !== "NG" : CLUSTERS.has(consonants.join(" "));
}

/** Maximal onsets (Kahn 1976). A word's first onset and last coda take whatever is there. */
export function syllabify(phones: readonly Phone[]): Syllable[] {
  const syllables: Syllable[] = [];
  let consonants: string[] = [];
  for (const { symbol, stress } of phones) {
    if (stress === undefined) {
      consonants.push(symbol);
      continue;
    }
    const previous = syllables.at(-1);
    while (previous && !isOnset(consonants)) previous.coda.push(consonants.shift() as string);
    syllables.push({ onset: consonants, nucleus: symbol, coda: [], stress });
    consonants = [];
  }
  syllables.at(-1)?.coda.push(...consonants);
  return syllables;
}
