import type { Observations } from "@harmonia/core";
import { isDataset, logLikelihoodOf, owners } from "@harmonia/core/authoring";
import type { LogProbabilities } from "./probabilities.js";
import { PROBABILITY_FLOOR, type Score, score } from "./score.js";

export interface HeldOutScore extends Score {
  /** Tokens of forms that were given less than the least probability that training can support. */
  flooredTokens: number;
}

/**
 * For each count, the least log probability that so many training tokens can support: they leave a
 * chance of 1 in tokens + 1 that the next is of a kind never seen, and a tableau's forms share it.
 * A learner goes lower when nothing in a fold stops a weight, and then only its stopping rule says
 * how far. Data other than tableaux have no list of forms, and so no floor.
 */
export function supportedLogs(training: Observations): Float64Array | null {
  if (!isDataset(training)) return null;
  const { counts, surfaceStart } = training;
  const tokens = counts.reduce((sum, count) => sum + count, 0);
  return Float64Array.from(owners(surfaceStart), (tableau) => {
    const forms = surfaceStart[tableau + 1] - surfaceStart[tableau];
    return -Math.log((tokens + 1) * forms);
  });
}

/** Also gives the log probabilities that were counted, which are all finite. */
export function scoreHeldOut(
  counts: Float64Array,
  predicted: LogProbabilities,
  floors: Float64Array | null,
): { score: HeldOutScore; logs: Float64Array } {
  const logs = predicted.logs.map((log, s) =>
    floors ? Math.max(log, floors[s]) : log === -Infinity ? Math.log(PROBABILITY_FLOOR) : log,
  );
  const plain = score(counts, predicted);
  const total = logLikelihoodOf(counts, logs);
  const raised = (s: number): boolean => logs[s] > predicted.logs[s];
  return {
    score: {
      ...plain,
      logLikelihood: plain.missedTokens > 0 ? null : total,
      flooredLogLikelihood: total,
      flooredTokens: counts.reduce((sum, count, s) => sum + (raised(s) ? count : 0), 0),
    },
    logs,
  };
}
