import { logLikelihoodOf } from "@harmonia/core/authoring";
import type { LogProbabilities } from "./probabilities.js";

/** What a form that a model never gives counts as, failing a better floor. Sampling sees no lower. */
export const PROBABILITY_FLOOR = 1e-6;

/** How well a model predicts some counts. */
export interface Score extends Pick<LogProbabilities, "sampling"> {
  tokens: number;
  /** Null if an attested form has probability 0, or never came up in sampling. */
  logLikelihood: number | null;
  /** The tokens of such forms. */
  missedTokens: number;
  /** Always finite, but with missed tokens it depends on the floor, and so is only a guide. */
  flooredLogLikelihood: number;
}

export function score(counts: Float64Array, { logs, sampling }: LogProbabilities): Score {
  const missedTokens = counts.reduce(
    (sum, count, s) => sum + (logs[s] === -Infinity ? count : 0),
    0,
  );
  const floored = logs.map((log) => Math.max(log, Math.log(PROBABILITY_FLOOR)));
  return {
    tokens: counts.reduce((sum, count) => sum + count, 0),
    logLikelihood: missedTokens > 0 ? null : logLikelihoodOf(counts, logs),
    missedTokens,
    flooredLogLikelihood: logLikelihoodOf(counts, floored),
    sampling,
  };
}
