import { gather, scatter } from "@harmonia/numerics";
import { forEachSpread, type Likelihood } from "./likelihood.js";

/** An approximate Hessian that is never written out: for many constraints that is cheaper. */
export interface HessianProducts {
  /** Leaves the parses out, so that it is never negative. */
  readonly diagonal: Float64Array;
  /**
   * Catches up with the weights last evaluated. Unless they moved `far`, minor rows are left as they
   * were. If `complete`, no row is minor.
   */
  update(far: boolean, complete: boolean): void;
  times(v: Float64Array, into: Float64Array): void;
}

/** A row with less than this share of the probability that the best row leaves is minor. */
const MINOR = 0.01;

/**
 * Most candidates are minor, and they enter only through the diagonal. Hidden structure is treated
 * as if the parses were known, which bounds the curvature from above.
 */
export function hessianProducts(likelihood: Likelihood): HessianProducts {
  const { probability, design } = likelihood;
  const { rowStart, column, difference, tokens, columns } = design;
  const [diagonal, minor, mean] = [0, 1, 2].map(() => new Float64Array(columns));
  // Tableau → its major rows.
  const majorStart = new Int32Array(tokens.length + 1);
  const major = new Int32Array(probability.length);
  const moved = new Float64Array(probability.length);
  let [tableaux, majors, thorough, threshold] = [0, 0, true, MINOR];

  function sortRows(first: number, end: number, p: Float64Array, mass: number): void {
    let best = 0;
    for (let row = first; row < end; row++) if (p[row] > best) best = p[row];
    const least = threshold * (1 - best);
    for (let row = first; row < end; row++) {
      const share = p[row];
      const stop = rowStart[row + 1];
      if (share < least) {
        const expected = mass * share;
        for (let cell = rowStart[row]; thorough && cell < stop; cell++) {
          minor[column[cell]] += expected * difference[cell] * difference[cell];
        }
        continue;
      }
      if (share > 0) major[majors++] = row;
      for (let cell = rowStart[row]; cell < stop; cell++) {
        const part = share * difference[cell];
        const at = column[cell];
        // The square of the mean grows by this much with each part.
        diagonal[at] += mass * part * (difference[cell] - 2 * mean[at] - part);
        mean[at] += part;
      }
    }
    if (columns < 4 * (rowStart[end] - rowStart[first])) mean.fill(0);
    else for (let cell = rowStart[first]; cell < rowStart[end]; cell++) mean[column[cell]] = 0;
    majorStart[++tableaux] = majors;
  }

  function times(v: Float64Array, into: Float64Array): void {
    for (let at = 0; at < columns; at++) into[at] = minor[at] * v[at];
    for (let tableau = 0; tableau < tokens.length; tableau++) {
      const end = majorStart[tableau + 1];
      let average = 0;
      for (let at = majorStart[tableau]; at < end; at++) {
        moved[at] = gather(column, difference, rowStart[major[at]], rowStart[major[at] + 1], v);
        average += probability[major[at]] * moved[at];
      }
      for (let at = majorStart[tableau]; at < end; at++) {
        const pull = tokens[tableau] * probability[major[at]] * (moved[at] - average);
        scatter(column, difference, rowStart[major[at]], rowStart[major[at] + 1], pull, into);
      }
    }
  }

  function update(far: boolean, complete: boolean): void {
    [tableaux, majors, thorough, threshold] = [0, 0, far || complete, complete ? 0 : MINOR];
    diagonal.fill(0);
    if (thorough) minor.fill(0);
    forEachSpread(likelihood, 0, tokens.length, true, sortRows);
    for (let at = 0; at < columns; at++) diagonal[at] += minor[at];
  }

  return { diagonal, update, times };
}
