import { gather, scatter } from "@harmonia/numerics";
import { forEachSpread, type Likelihood } from "./likelihood.js";

/** An approximate Hessian that is never written out: for many constraints that is cheaper. */
export interface HessianProducts {
  /** Leaves the parses out, so that it is never negative. */
  readonly diagonal: Float64Array;
  /** The multiplications in one product. */
  readonly cost: number;
  /**
   * Works out the diagonal and the minor rows at the weights last evaluated. The major rows always
   * follow those weights. If `complete`, only the negligible rows are minor.
   */
  update(complete: boolean): void;
  times(v: Float64Array, into: Float64Array): void;
}

/** A row with less than this share of the probability that the best row leaves is minor. */
const MINOR = 0.01;

/**
 * Most candidates are minor, and they enter only through the diagonal. Hidden structure is treated
 * as if the parses were known, which bounds the curvature from above. A row that is expected less
 * than `negligible` times is always minor.
 */
export function hessianProducts(likelihood: Likelihood, negligible: number): HessianProducts {
  const { probability, design } = likelihood;
  const { rowStart, column, difference, tokens, columns } = design;
  const [diagonal, minor, mean] = [0, 1, 2].map(() => new Float64Array(columns));
  // Tableau → its major rows.
  const majorStart = new Int32Array(tokens.length + 1);
  const major = new Int32Array(probability.length);
  const moved = new Float64Array(probability.length);
  let [tableaux, majors, cells, threshold] = [0, 0, 0, MINOR];

  /** Lists the major rows, and sums the minor ones. */
  function sortRows(first: number, end: number, p: Float64Array, mass: number): void {
    let best = 0;
    for (let row = first; row < end; row++) if (p[row] > best) best = p[row];
    const least = Math.max(threshold * (1 - best), negligible / mass);
    for (let row = first; row < end; row++) {
      const stop = rowStart[row + 1];
      if (p[row] > least) {
        major[majors++] = row;
        cells += stop - rowStart[row];
        continue;
      }
      const expected = mass * p[row];
      for (let cell = rowStart[row]; cell < stop; cell++)
        minor[column[cell]] += expected * difference[cell] * difference[cell];
    }
    majorStart[++tableaux] = majors;
  }

  function addVariances(tableau: number): void {
    const from = majorStart[tableau];
    const to = majorStart[tableau + 1];
    for (let at = from; at < to; at++) {
      const row = major[at];
      for (let cell = rowStart[row], stop = rowStart[row + 1]; cell < stop; cell++) {
        const part = probability[row] * difference[cell];
        const place = column[cell];
        // The square of the mean grows by this much with each part.
        diagonal[place] += tokens[tableau] * part * (difference[cell] - 2 * mean[place] - part);
        mean[place] += part;
      }
    }
    for (let at = from; at < to; at++)
      for (let cell = rowStart[major[at]]; cell < rowStart[major[at] + 1]; cell++)
        mean[column[cell]] = 0;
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

  function update(complete: boolean): void {
    [tableaux, majors, cells, threshold] = [0, 0, 0, complete ? 0 : MINOR];
    minor.fill(0);
    forEachSpread(likelihood, 0, tokens.length, true, sortRows);
    diagonal.set(minor);
    for (let tableau = 0; tableau < tokens.length; tableau++) addVariances(tableau);
  }

  return {
    diagonal,
    update,
    times,
    get cost(): number {
      return 2 * cells + columns;
    },
  };
}
