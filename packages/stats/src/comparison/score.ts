import type { Dataset, Grammar } from "@harmonia/core";
import { distribution, logLikelihoodOf, tableauTokens } from "@harmonia/core/authoring";
import { poolTableaux } from "@harmonia/maxent";

/** No form counts as less likely than this in a floored log-likelihood. Sampling cannot see below it. */
export const PROBABILITY_FLOOR = 1e-6;

/** How well a grammar predicts some counts. */
export interface Score {
  tokens: number;
  /** Null if an attested form has probability 0, or never came up in sampling. */
  logLikelihood: number | null;
  /** The tokens of such forms. */
  missedTokens: number;
  /** Always finite, but with missed tokens it depends on the floor, and so is only a guide. */
  flooredLogLikelihood: number;
  /** For a noisy model: evaluations of each tableau, and the error that leaves in the likelihood. */
  sampling: { samples: number; standardError: number } | null;
}

/** `probabilities` has an entry for each surface, which is 0 in tableaux with no tokens. */
export function score(
  given: Dataset,
  grammar: Grammar,
  seed = 1,
): { score: Score; probabilities: Float64Array } {
  const { data, surfaceOf } = poolTableaux(given, grammar.lexical.length > 0);
  const samples = Math.min(1e6, Math.max(1000, 1000 * Math.floor(1e4 / data.rowSurface.length)));
  const { logSurface, sampling } = distribution(data, grammar, { seed, samples });
  const missedTokens = data.counts.reduce(
    (sum, count, s) => sum + (logSurface[s] === -Infinity ? count : 0),
    0,
  );
  const floored = logSurface.map((log) => Math.max(log, Math.log(PROBABILITY_FLOOR)));
  return {
    score: {
      tokens: data.counts.reduce((sum, count) => sum + count, 0),
      logLikelihood: missedTokens > 0 ? null : logLikelihoodOf(data.counts, logSurface),
      missedTokens,
      flooredLogLikelihood: logLikelihoodOf(data.counts, floored),
      sampling: sampling && { samples, standardError: samplingError(data, logSurface, samples) },
    },
    probabilities: Float64Array.from(surfaceOf, (s) => (s < 0 ? 0 : Math.exp(logSurface[s]))),
  };
}

/** By the delta method, from each tableau's multinomial sample, over the forms that came up. */
function samplingError(data: Dataset, logSurface: Float64Array, samples: number): number {
  const seen = {
    ...data,
    counts: data.counts.map((count, s) => (logSurface[s] > -Infinity ? count : 0)),
  };
  let variance = 0;
  seen.counts.forEach((count, s) => {
    if (count > 0) variance += count ** 2 / Math.exp(logSurface[s]);
  });
  for (const tableau of data.tableauWord.keys()) variance -= tableauTokens(seen, tableau) ** 2;
  return Math.sqrt(Math.max(0, variance) / samples);
}
