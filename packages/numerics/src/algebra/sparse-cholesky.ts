import { backward, cholesky, forward, invert } from "./dense.js";
import { rowProducts } from "./row-products.js";
import { placeOf, type Supernodes, WIDEST } from "./supernodes.js";

/** A sparse symmetric matrix and what can be done with its factor. `placeOf` finds its entries. */
export interface SparseCholesky {
  /** The lower triangle, until `factor` replaces it with the factor. */
  readonly values: Float64Array;
  /** False if the matrix is not positive definite. */
  factor(): boolean;
  /** Replaces x with A⁻¹x. */
  solve(x: Float64Array): void;
  logDeterminant(): number;
  /** The entries of A⁻¹ that are in the pattern (Takahashi, Fagan and Chen 1973). */
  invert(): Float64Array;
}

export function sparseCholesky(pattern: Supernodes): SparseCholesky {
  const { start, owner, belowStart, below, valueStart, tallest } = pattern;
  const nodes = start.length - 1;
  const values = new Float64Array(valueStart[nodes]);
  const inverse = new Float64Array(values.length);
  /** The entries among the rows below one supernode, as a dense matrix. */
  const square = new Float64Array(Math.max(tallest, WIDEST) ** 2);
  const [solved, product] = [0, 1].map(() => new Float64Array(tallest * WIDEST));
  const row = new Float64Array(WIDEST);

  /** Subtracts `square` from the later supernodes or, with `read`, fills it from their inverse. */
  function exchange(node: number, read: boolean): void {
    const from = belowStart[node];
    const height = belowStart[node + 1] - from;
    for (let first = 0, end = 0; first < height; first = end) {
      const lead = below[from + first];
      while (end < height && owner[below[from + end]] === owner[lead]) end++;
      for (let i = first; i < height; i++) {
        const at = placeOf(pattern, below[from + i], lead) - lead;
        const last = Math.min(end, i + 1);
        if (read) {
          for (let j = first; j < last; j++)
            square[i * height + j] = square[j * height + i] = inverse[at + below[from + j]];
        } else {
          for (let j = first; j < last; j++) values[at + below[from + j]] -= square[i * height + j];
        }
      }
    }
  }

  function factor(): boolean {
    for (let node = 0; node < nodes; node++) {
      const at = valueStart[node];
      const width = start[node + 1] - start[node];
      const height = belowStart[node + 1] - belowStart[node];
      if (!cholesky(values, width, at)) return false;
      if (height === 0) continue;
      const under = at + width * width;
      for (let i = 0; i < height; i++) forward(values, width, at, values, under + i * width);
      rowProducts(values, under, height, values, under, height, width, square, true);
      exchange(node, false);
    }
    return true;
  }

  function solve(x: Float64Array): void {
    for (let node = 0; node < nodes; node++) {
      const first = start[node];
      const width = start[node + 1] - first;
      forward(values, width, valueStart[node], x, first);
      let at = valueStart[node] + width * width;
      for (let i = belowStart[node]; i < belowStart[node + 1]; i++) {
        let sum = 0;
        for (let j = 0; j < width; j++) sum += values[at++] * x[first + j];
        x[below[i]] -= sum;
      }
    }
    for (let node = nodes - 1; node >= 0; node--) {
      const first = start[node];
      const width = start[node + 1] - first;
      let at = valueStart[node] + width * width;
      for (let i = belowStart[node]; i < belowStart[node + 1]; i++) {
        const known = x[below[i]];
        for (let j = 0; j < width; j++) x[first + j] -= values[at++] * known;
      }
      backward(values, width, valueStart[node], x, first);
    }
  }

  function logDeterminant(): number {
    let sum = 0;
    for (let node = 0; node < nodes; node++) {
      const width = start[node + 1] - start[node];
      for (let j = 0; j < width; j++) sum += Math.log(values[valueStart[node] + j * (width + 1)]);
    }
    return 2 * sum;
  }

  /** With M = L₂₁L₁₁⁻¹ and Z the inverse, Z₂₁ = −Z₂₂M and Z₁₁ = (L₁₁L₁₁ᵀ)⁻¹ + MᵀZ₂₂M. */
  function invertNode(node: number): void {
    const at = valueStart[node];
    const width = start[node + 1] - start[node];
    const height = belowStart[node + 1] - belowStart[node];
    invert(values, width, at, inverse);
    if (height === 0) return;
    const under = at + width * width;
    for (let i = 0; i < height; i++) {
      for (let j = 0; j < width; j++) row[j] = values[under + i * width + j];
      backward(values, width, at, row, 0);
      for (let j = 0; j < width; j++) solved[j * height + i] = row[j];
    }
    exchange(node, true);
    rowProducts(solved, 0, width, square, 0, height, height, product, false);
    for (let i = 0; i < height; i++)
      for (let j = 0; j < width; j++) inverse[under + i * width + j] = -product[j * height + i];
    rowProducts(solved, 0, width, product, 0, width, height, square, false);
    for (let j = 0; j < width * width; j++) inverse[at + j] += square[j];
  }

  return {
    values,
    factor,
    solve,
    logDeterminant,
    invert(): Float64Array {
      for (let node = nodes - 1; node >= 0; node--) invertNode(node);
      return inverse;
    },
  };
}
