import { type InflectionGrammar, type InflectionSettings, learnInflection } from "../learn.js";
import { inflectionOptions } from "../options.js";
import { createPairs, type PairLexicon } from "../words/lexicon.js";

/** Words end in neither two alveolar stops nor two obstruents that differ in voice. */
const ILLICIT = [
  ..."p t k f θ s ʃ tʃ d".split(" ").map((segment) => `${segment} d #`),
  ..."b d ɡ v ð z ʒ dʒ t".split(" ").map((segment) => `${segment} t #`),
];

/** Each line has a past tense's spelling, its stem, and its form or else `+` and its suffix. */
export function englishPairs(verbs: string): PairLexicon {
  const pairs = verbs
    .trim()
    .split("\n")
    .map((line) => {
      const [label, input, past] = line.split(",");
      return { input, output: past.replace("+", `${input} `), label };
    });
  return createPairs(pairs, { illicit: ILLICIT });
}

/**
 * A grammar of the English past tense, learned from the verbs of WordNet as the CMU Pronouncing
 * Dictionary says them. It reads the IPA.
 *
 * @example
 * inflect(await englishPastTense(), ["splɪŋ"]).predictions.map(({ output }) => output); // ["splɪŋd", "splʌŋ", …]
 */
export async function englishPastTense(
  settings: InflectionSettings = {},
): Promise<InflectionGrammar> {
  const { verbs, weights } = await import("./verbs.js");
  const isUsual = Object.entries(inflectionOptions).every(([name, spec]) => {
    const value = settings[name as keyof typeof inflectionOptions];
    return name === "score" || value === undefined || value === spec.default;
  });
  // The stored weights were fitted under the default options.
  return learnInflection(englishPairs(verbs), {
    weights: isUsual ? weights : undefined,
    ...settings,
  });
}
