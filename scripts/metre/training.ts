import type { Dictionary } from "@harmonia/cmudict";
import { finish } from "@harmonia/core";
import {
  englishGrammar,
  learnMetricalWeights,
  type MetricalGrammar,
  type Verse,
} from "@harmonia/metre";

/** The prior is the same for every constraint, so the shipped weights play no part. */
const PRIOR = { mean: 1, sigma: 1.5 };

export function trainFromScratch(verses: readonly Verse[], dictionary: Dictionary): MetricalGrammar {
  const { metres, constraints } = englishGrammar();
  const grammar = { metres, constraints: constraints.map((each) => ({ ...each, weight: PRIOR.mean })) };
  return finish(learnMetricalWeights(verses, { dictionary, grammar, sigma: PRIOR.sigma })).grammar;
}
