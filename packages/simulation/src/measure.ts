import type { Dataset, FittedModel, Observations } from "@harmonia/core";
import { isDataset, logLikelihoodOf, tableauTokens } from "@harmonia/core/authoring";

/** Null where a measure does not exist, as a log-likelihood does not when a form is impossible. */
export type Measures = Record<string, number | null>;

/** How well a model predicts some counts. Only tableaux have an `error`. */
export function score<Data extends Observations>(data: Data, fitted: FittedModel<Data>): Measures {
  const logProbabilities = fitted.logProbabilities(data);
  const logLikelihood = logLikelihoodOf(data.counts, logProbabilities);
  return {
    logLikelihood: Number.isFinite(logLikelihood) ? logLikelihood : null,
    error: isDataset(data) ? meanError(data, logProbabilities) : null,
  };
}

/** The total variation distance from the observed shares, averaged over the observed tableaux. */
function meanError(data: Dataset, logSurface: Float64Array): number | null {
  let [sum, observed] = [0, 0];
  for (let tableau = 0; tableau < data.tableauWord.length; tableau++) {
    const tokens = tableauTokens(data, tableau);
    if (tokens === 0) continue;
    observed++;
    for (let s = data.surfaceStart[tableau]; s < data.surfaceStart[tableau + 1]; s++) {
      sum += Math.abs(Math.exp(logSurface[s]) - data.counts[s] / tokens) / 2;
    }
  }
  return observed > 0 ? sum / observed : null;
}
