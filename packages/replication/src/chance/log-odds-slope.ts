import { backward, cholesky, forward } from "@harmonia/numerics";
import type { Counts } from "./preferences.js";

/** An adjective's counts, and its value of each predictor after a 1 for the intercept. */
export interface Observation extends Counts {
  values: number[];
}

/** A predictor with less than this left after the earlier ones repeats them, and drops out. */
const LEAST_PIVOT = 1e-9;

/**
 * One coefficient of a weighted least-squares fit to the observed log odds of more. It is near the
 * mixed model's and takes no iterations, so it can be had for hundreds of corpora.
 */
export function logOddsSlope(corpus: readonly Observation[], column: number): number | undefined {
  const size = corpus[0]?.values.length ?? 0;
  if (corpus.length <= size) return;
  const [gram, slopes] = [new Float64Array(size * size), new Float64Array(size)];
  for (const { er, more, values } of corpus) {
    // Half a token keeps the log odds finite. Their variance is the sampling's, plus 1 for the word's own.
    const logOdds = Math.log((more + 0.5) / (er + 0.5));
    const weight = 1 / (1 / (more + 0.5) + 1 / (er + 0.5) + 1);
    for (let i = 0; i < size; i++) {
      if (values[i] === 0) continue;
      slopes[i] += weight * values[i] * logOdds;
      for (let j = 0; j <= i; j++) gram[i * size + j] += weight * values[i] * values[j];
    }
  }
  cholesky(gram, size, 0, LEAST_PIVOT);
  if (gram[column * size + column] === Infinity) return;
  forward(gram, size, 0, slopes, 0);
  backward(gram, size, 0, slopes, 0);
  return slopes[column];
}
