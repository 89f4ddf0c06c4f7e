import type { Dataset } from "@harmonia/core";
import { parseRankings } from "@harmonia/learner-kit";

/**
 * Reads rankings such as "A >> B >> C", and returns a function that makes them hold by raising each
 * dominating constraint to at least `gap` above those that it dominates.
 */
export function aprioriRankings(
  data: Dataset,
  weights: Float64Array,
  rankings: readonly string[],
  gap: number,
): () => void {
  const pairs = parseRankings(data, rankings);
  return (): void => {
    for (const { higher, lower } of pairs) {
      weights[higher] = Math.max(weights[higher], weights[lower] + gap);
    }
  };
}
