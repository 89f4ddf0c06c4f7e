import type { Dictionary } from "@harmonia/cmudict";
import { finish } from "@harmonia/core";
import {
  englishGrammar,
  learnMetricalWeights,
  type MetricalGrammar,
  type Verse,
} from "@harmonia/metre";

/**
 * The prior's means, in which the shipped weights play no part. One mismatch breaks several
 * constraints on stress at once, whereas a licence of foot or pronunciation breaks only its own.
 */
const MEAN = { stress: 0.7, licence: 2 };
const isOnStress = (terms: readonly string[]): boolean =>
  terms.some((term) => /^(?:S|W|stressed|peak)$/.test(term));

export function trainFromScratch(
  verses: readonly Verse[],
  dictionary: Dictionary,
): MetricalGrammar {
  const { metres, constraints } = englishGrammar();
  const grammar = {
    metres,
    constraints: constraints.map((each) => ({
      ...each,
      weight: isOnStress(each.terms) ? MEAN.stress : MEAN.licence,
    })),
  };
  return finish(learnMetricalWeights(verses, { dictionary, grammar })).grammar;
}
