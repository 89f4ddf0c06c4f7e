export const WORD_KINDS = [
  "article",
  "preposition",
  "conjunction",
  "possessive",
  "pronoun",
  "auxiliary",
  "light",
  "compound",
] as const;

/** The class of a function word, or `compound` for a word that follows a hyphen. */
export type WordKind = (typeof WORD_KINDS)[number];

export const CHANGES = [
  "variant",
  "short-form",
  "syncope",
  "glide",
  "hiatus",
  "slur",
  "contraction",
  "elision",
  "diaeresis",
  "sounded-ending",
] as const;

/** How a pronunciation departs from the word's usual one. */
export type Change = (typeof CHANGES)[number];

/** Stresses and breaks are on the scales of Hayes, Wilson and Shisko (2012). */
export interface Syllable {
  /** As spelled, with any punctuation that follows. */
  text: string;
  /** 1 none, 2 secondary, 3 a word's main stress, 4 a phrase's. */
  stress: number;
  /** What follows: 1 more of the word, 2 a close word, 3 another word, 4 a pause, 5 a stop. */
  break: number;
  kind?: WordKind;
  /** Marked on one syllable of the word. */
  change?: Change;
}

export const STRESS = { none: 1, secondary: 2, main: 3, phrasal: 4 };
export const BREAK = { none: 1, close: 2, word: 3, pause: 4, stop: 5 };

/** How many levels each scale has. */
export const STRESSES = STRESS.phrasal;
export const BREAKS = BREAK.stop;

export const isStressed = ({ stress }: Pick<Syllable, "stress">): boolean => stress >= STRESS.main;

/** The ways to say one word, the usual one first. None is empty. */
export type Readings = readonly (readonly Syllable[])[];

/** A number from 0 for each pairing of a stress and a break. */
export function symbolOf(syllable: Pick<Syllable, "stress" | "break">): number {
  return (syllable.stress - 1) * BREAKS + syllable.break - 1;
}
