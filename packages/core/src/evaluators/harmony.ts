import { type Dataset, owners } from "../data/dataset.js";
import type { Weighting } from "../data/weighting.js";
import { type Random, uniform } from "../random/random.js";
import { ANY_SURFACE } from "./evaluator.js";

/** Writes the harmony of each of a tableau's rows into `scores`. */
export type Scorer = (tableau: number) => void;

/**
 * Scores are harmonies up to a constant for the word: violating every UR constraint of the word but
 * one's own is the same, within a tableau, as being rewarded by one's own.
 */
export function harmonyScorer(
  { tableauStart, rowStart, rowUr, column, violations }: Dataset,
  { weights, lexical }: Weighting,
  scores: Float64Array,
): Scorer {
  const cellRow = owners(rowStart);
  return (tableau: number): void => {
    const first = tableauStart[tableau];
    const end = tableauStart[tableau + 1];
    for (let row = first; row < end; row++) scores[row] = lexical[rowUr[row]];
    // One loop over all the cells: a loop for each short row would mispredict at every end.
    for (let cell = rowStart[first], last = rowStart[end]; cell < last; cell++) {
      scores[cellRow[cell]] -= weights[column[cell]] * violations[cell];
    }
  };
}

/** The highest score from one row up to, but not including, another. */
export function topScore(scores: Float64Array, first: number, end: number): number {
  let best = first;
  for (let row = first + 1; row < end; row++) best += (row - best) * +(scores[row] > scores[best]);
  return scores[best];
}

/** Sums that differ only by rounding, as 0.1 + 0.2 and 0.3 do, are a tie. */
export function tied(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-12 * (1 + Math.abs(a));
}

/** The row with the highest score among those with the surface. Ties are broken fairly. */
export function bestRow(
  data: Dataset,
  scores: Float64Array,
  tableau: number,
  surface: number,
  random: Random,
): number {
  const { tableauStart, rowSurface } = data;
  let best = -1;
  let ties = 1;
  for (let row = tableauStart[tableau], end = tableauStart[tableau + 1]; row < end; row++) {
    if (surface !== ANY_SURFACE && rowSurface[row] !== surface) continue;
    if (best < 0) best = row;
    else if (!tied(scores[row], scores[best])) {
      // Arithmetic, since a branch here would often be mispredicted.
      const wins = +(scores[row] > scores[best]);
      best += (row - best) * wins;
      ties += (1 - ties) * wins;
    } else best += (row - best) * +(uniform(random) * ++ties < 1);
  }
  return best;
}
