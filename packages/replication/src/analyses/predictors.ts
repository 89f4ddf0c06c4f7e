import type { Adjective, TranscribedCounts } from "@harmonia/comparatives";

export interface Predictor {
  label: string;
  value(row: TranscribedCounts): number | boolean;
}

/** Unstressed endings of adjectives, as they are spelled. Those in [i] have terms already. */
const SUFFIX = /(?:ed|ing|ful|ous|less|ish|ive|ic|al|ent|ant)$/;

/** CMUdict writes a syllabic L as an unstressed AH and an L. */
export function endsInSyllabicL(stem: Adjective): boolean {
  return stem.endsIn("AH L") && stem.stress.at(-1) === 0;
}

/**
 * The paper's (4). Unlike the constraints, [i] excludes [li], and L excludes syllabic L. Long stems
 * and suffixed ones are added: they seldom have final stress or -er, so without terms of their own
 * they make final stress seem to favour -er.
 */
export const predictors = {
  oneSyllable: { label: "One syllable", value: ({ stem }): boolean => stem.syllables.length === 1 },
  threeSyllables: {
    label: "Three or more syllables",
    value: ({ stem }): boolean => stem.syllables.length >= 3,
  },
  suffixed: {
    label: "Suffix (-ed, -ful, …)",
    value: ({ stem }): boolean => !stem.finalStress && SUFFIX.test(stem.spelling),
  },
  finalStress: { label: "Final stress", value: ({ stem }): boolean => stem.finalStress },
  finalI: {
    label: "Final [i]",
    value: ({ stem }): boolean => stem.endsIn("IY") && !stem.endsIn("L IY"),
  },
  finalLi: { label: "Final [li]", value: ({ stem }): boolean => stem.endsIn("L IY") },
  finalSyllabicL: {
    label: "Final syllabic L",
    value: ({ stem }): boolean => endsInSyllabicL(stem),
  },
  finalL: {
    label: "Final L",
    value: ({ stem }): boolean => stem.endsIn("L") && !endsInSyllabicL(stem),
  },
  finalR: { label: "Final R", value: ({ stem }): boolean => stem.endsIn("R", "ER") },
  finalCluster: { label: "Final cluster", value: ({ stem }): boolean => stem.finalConsonants >= 2 },
  logFrequency: { label: "Log frequency", value: ({ er, more }): number => Math.log(er + more) },
  ratio: {
    label: "Comp./positive ratio",
    value: ({ er, more, plain }): number => (er + more) / (plain as number),
  },
} satisfies Record<string, Predictor>;

export type PredictorName = keyof typeof predictors;
