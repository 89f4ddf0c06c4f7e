import {
  type Dataset,
  distribution,
  type Grammar,
  logLikelihoodOf,
  tableauTokens,
  toWeighting,
} from "@harmonia/core";
import type { Bands } from "./bands.js";

/** Null where a measure does not exist, as a log-likelihood does not when a form is impossible. */
export type Measures = Record<string, number | null>;

/** How well a grammar predicts some counts. `error` is the mean over the observed tableaux. */
export function score(data: Dataset, logSurface: Float64Array): Measures {
  const logLikelihood = logLikelihoodOf(data.counts, logSurface);
  const errors: number[] = [];
  for (let tableau = 0; tableau < data.tableauWord.length; tableau++) {
    const tokens = tableauTokens(data, tableau);
    if (tokens > 0)
      errors.push(distance(data, tableau, logSurface, (s) => data.counts[s] / tokens));
  }
  return {
    logLikelihood: Number.isFinite(logLikelihood) ? logLikelihood : null,
    error: mean(errors),
  };
}

/**
 * For each band, the share of words with a UR constraint, and their idiosyncrasy: how far their
 * predictions lie from those of the grammar alone.
 */
export function byFrequency(
  data: Dataset,
  { labels, wordBand }: Bands,
  grammar: Grammar,
  logSurface: Float64Array,
): Measures {
  const { present } = toWeighting(data, grammar);
  const listed = (word: number): boolean =>
    present.subarray(data.urStart[word], data.urStart[word + 1]).includes(1);
  const bare = grammar.lexical.length > 0 && distribution(data, { ...grammar, lexical: [] });
  const shares = labels.map((): number[] => []);
  const distances = labels.map((): number[] => []);
  for (const [word, band] of wordBand.entries()) shares[band]?.push(+listed(word));
  data.tableauWord.forEach((word, tableau) => {
    distances[wordBand[word]]?.push(
      bare && listed(word)
        ? distance(data, tableau, logSurface, (s) => Math.exp(bare.logSurface[s]))
        : 0,
    );
  });
  return Object.fromEntries([
    ...labels.map((label, band) => [`urShare:${label}`, mean(shares[band])]),
    ...labels.map((label, band) => [`idiosyncrasy:${label}`, mean(distances[band])]),
  ]);
}

/** The total variation distance. With two forms it is the difference in the probability of one. */
function distance(
  data: Dataset,
  tableau: number,
  logSurface: Float64Array,
  other: (surface: number) => number,
): number {
  let sum = 0;
  for (let s = data.surfaceStart[tableau]; s < data.surfaceStart[tableau + 1]; s++) {
    sum += Math.abs(Math.exp(logSurface[s]) - other(s));
  }
  return sum / 2;
}

function mean(values: number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}
