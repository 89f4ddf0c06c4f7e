import type { Dataset } from "../data/dataset.js";
import type { Weighting } from "../grammar/weighting.js";
import { type Random, uniform } from "../random/random.js";
import { ANY_SURFACE } from "./evaluator.js";

/**
 * Harmony, up to a constant for the word. Violating every UR constraint of the word but one's own
 * is the same, within a tableau, as being rewarded by one's own.
 */
export function relativeHarmony(data: Dataset, weighting: Weighting, row: number): number {
  const { rowStart, column, violations } = data;
  const { weights } = weighting;
  let harmony = weighting.lexical[data.rowUr[row]];
  for (let cell = rowStart[row], end = rowStart[row + 1]; cell < end; cell++) {
    harmony -= weights[column[cell]] * violations[cell];
  }
  return harmony;
}

/** Writes the harmony of each of the tableau's rows, and returns the highest. */
export function scoreRows(
  data: Dataset,
  weighting: Weighting,
  tableau: number,
  scores: Float64Array,
): number {
  let best = -Infinity;
  for (let row = data.tableauStart[tableau]; row < data.tableauStart[tableau + 1]; row++) {
    scores[row] = relativeHarmony(data, weighting, row);
    best = Math.max(best, scores[row]);
  }
  return best;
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
  let best = -1;
  let ties = 1;
  for (let row = data.tableauStart[tableau]; row < data.tableauStart[tableau + 1]; row++) {
    if (surface !== ANY_SURFACE && data.rowSurface[row] !== surface) continue;
    if (best >= 0 && tied(scores[row], scores[best])) {
      if (uniform(random) * ++ties < 1) best = row;
    } else if (best < 0 || scores[row] > scores[best]) {
      best = row;
      ties = 1;
    }
  }
  return best;
}
