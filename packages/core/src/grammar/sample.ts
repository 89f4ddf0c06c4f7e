import type { Dataset } from "../data/dataset.js";
import { owners } from "../data/dataset.js";
import { InputError } from "../problems.js";
import { type AliasTable, aliasTable, drawIndex } from "../random/alias.js";
import type { Random } from "../random/random.js";
import type { Grammar } from "./grammar.js";
import { startGrammar } from "./weighting.js";

/** Draws the data's surfaces by their counts: an input by frequency and its form, in one draw. */
export function tokenTable(data: Dataset): AliasTable {
  if (!data.counts.some((count) => count > 0)) {
    throw new InputError(
      "The tableaux have no observations: give each attested form a frequency, or put ☞ before it.",
    );
  }
  return aliasTable(data.counts);
}

/**
 * A corpus that the grammar speaks: inputs drawn by their frequency, outputs by the grammar.
 *
 * @example
 * const spoken = sampleCorpus(data, grammar, 1000, createRandom(1));
 */
export function sampleCorpus(
  data: Dataset,
  grammar: Grammar,
  tokens: number,
  random: Random,
): Dataset {
  const evaluation = startGrammar(data, grammar, random);
  const table = tokenTable(data);
  const surfaceTableau = owners(data.surfaceStart);
  const counts = new Float64Array(data.counts.length);
  for (let token = 0; token < tokens; token++) {
    counts[data.rowSurface[evaluation.draw(surfaceTableau[drawIndex(table, random)])]]++;
  }
  return { ...data, counts };
}
