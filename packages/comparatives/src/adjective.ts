import { isVowel, type Pronunciation } from "@harmonia/cmudict";

/** The two outputs: "taller" and "more tall". */
export const forms = ["er", "more"] as const;
export type Form = (typeof forms)[number];

/** What a constraint sees as its input. */
export interface Adjective extends Pronunciation {
  spelling: string;
  /** For ARPAbet phones without stress digits: `endsIn("L IY")`. Any one of several will do. */
  endsIn(...endings: string[]): boolean;
  /** Whether the last vowel has primary stress. */
  finalStress: boolean;
  /** The consonants after the last vowel. ER is a vowel; CH and JH are one each. */
  finalConsonants: number;
}

export function adjective(spelling: string, pronunciation: Pronunciation): Adjective {
  const { phones, stress } = pronunciation;
  const spaced = ` ${phones.join(" ")}`;
  return {
    ...pronunciation,
    spelling,
    endsIn: (...endings: string[]): boolean =>
      endings.some((ending) => spaced.endsWith(` ${ending.toUpperCase()}`)),
    finalStress: stress.at(-1) === 1,
    finalConsonants: phones.length - 1 - phones.findLastIndex(isVowel),
  };
}
