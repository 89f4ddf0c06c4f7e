import { InputError } from "@harmonia/core";
import { formatCount } from "@harmonia/core/authoring";
import { findSupernodes, placeOf, sparseCholesky } from "@harmonia/numerics";
import type { Contrasts } from "./contrasts.js";
import { triangle } from "./groups.js";

/** The Hessian among the standardised effects: the contrasts' weighted squares, plus the prior's 1. */
export interface EffectsHessian {
  /** What a factorisation costs, in passes over the data. */
  readonly expense: number;
  /** False if it is not positive definite. */
  factor(cells: Float64Array, weights: Float64Array): boolean;
  solve(x: Float64Array): void;
  logDeterminant(): number;
  /** Writes the inverse times each contrast, in that contrast's cells. */
  inverseTimes(cells: Float64Array, into: Float64Array): void;
}

/** Time grows with the cube of this. */
const MOST_LINKED = 4000;

export function effectsHessian(contrasts: Contrasts): EffectsHessian {
  const { columns, count, start, column, firstExtra, large } = contrasts;
  const pattern = findSupernodes(columns, start, column, MOST_LINKED);
  if (!pattern) {
    throw new InputError(
      `The model is too large: crossed groups, leaving out the largest, may have ${formatCount(MOST_LINKED)} random effects together.`,
    );
  }
  const matrix = sparseCholesky(pattern);
  const { values } = matrix;
  let pairs = 0;
  for (let at = 0; at < count; at++) pairs += triangle(start[at + 1] - start[at]);
  /** For each pair of cells in each contrast. */
  const places = new Int32Array(pairs);
  for (let at = 0, next = 0; at < count; at++) {
    for (let a = start[at]; a < start[at + 1]; a++) {
      for (let b = start[at]; b <= a; b++) {
        const low = Math.min(column[a], column[b]);
        places[next++] = placeOf(pattern, column[a] + column[b] - low, low);
      }
    }
  }
  const diagonal = new Int32Array(columns).map((_, at) => placeOf(pattern, at, at));
  const lastExtra = firstExtra + large.length;

  function addSquares(cells: Float64Array, weights: Float64Array): void {
    for (let at = 0, next = 0; at < count; at++) {
      const first = start[at];
      for (let a = first, end = start[at + 1]; a < end; a++) {
        const weighted = weights[at] * cells[a];
        for (let b = first; b <= a; b++) values[places[next++]] += weighted * cells[b];
      }
    }
  }

  function multiply(inverse: Float64Array, cells: Float64Array, into: Float64Array): void {
    for (let at = 0, next = 0; at < count; at++) {
      const first = start[at];
      for (let a = first, end = start[at + 1]; a < end; a++) {
        let sum = 0;
        for (let b = first; b < a; b++) {
          const entry = inverse[places[next++]];
          sum += entry * cells[b];
          into[b] += entry * cells[a];
        }
        into[a] = sum + inverse[places[next++]] * cells[a];
      }
    }
  }

  return {
    expense: (pattern.work + 4 * pairs) / (40 * count + 4 * column.length + 2 * values.length),
    factor(cells: Float64Array, weights: Float64Array): boolean {
      values.fill(0);
      for (let at = 0; at < columns; at++)
        values[diagonal[at]] = +(at < firstExtra || at >= lastExtra);
      addSquares(cells, weights);
      return matrix.factor();
    },
    solve(x: Float64Array): void {
      matrix.solve(x);
      x.fill(0, firstExtra, lastExtra);
    },
    logDeterminant: matrix.logDeterminant,
    inverseTimes: (cells: Float64Array, into: Float64Array): void =>
      multiply(matrix.invert(), cells, into),
  };
}
