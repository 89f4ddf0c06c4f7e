import type { Dataset } from "@harmonia/core";
import { logLikelihoodOf, tableauTokens } from "@harmonia/core/authoring";

/** Null where a measure does not exist, as a log-likelihood does not when a form is impossible. */
export type Measures = Record<string, number | null>;

/**
 * How well a grammar predicts some counts. `error` is the total variation distance from the observed
 * shares, averaged over the observed tableaux.
 */
export function score(data: Dataset, logSurface: Float64Array): Measures {
  const logLikelihood = logLikelihoodOf(data.counts, logSurface);
  let [sum, observed] = [0, 0];
  for (let tableau = 0; tableau < data.tableauWord.length; tableau++) {
    const tokens = tableauTokens(data, tableau);
    if (tokens === 0) continue;
    observed++;
    for (let s = data.surfaceStart[tableau]; s < data.surfaceStart[tableau + 1]; s++) {
      sum += Math.abs(Math.exp(logSurface[s]) - data.counts[s] / tokens) / 2;
    }
  }
  return {
    logLikelihood: Number.isFinite(logLikelihood) ? logLikelihood : null,
    error: observed > 0 ? sum / observed : null,
  };
}
