import { inner } from "../algebra/vectors.js";

export interface LinearSystem {
  times(v: Float64Array, into: Float64Array): void;
  diagonal: Float64Array;
  free: Uint8Array;
  ridge: Float64Array;
}

/** The size of a right-hand side, in the measure that `conjugateGradients` reduces. */
export function residualSize({ diagonal, ridge }: LinearSystem, x: Float64Array): number {
  return x.reduce((sum, value, i) => sum + (value * value) / (Math.abs(diagonal[i]) + ridge[i]), 0);
}

/**
 * Conjugate gradients with a Jacobi preconditioner (Nocedal and Wright 2006, algorithm 5.3). It
 * replaces x with the solution, stopping at a residual of `goal` or after so many `products`.
 */
export function conjugateGradients(
  system: LinearSystem,
  x: Float64Array,
  goal: number,
  products: number,
): "solved" | "unfinished" | "indefinite" {
  const { diagonal, free, ridge } = system;
  const residual = x.slice();
  const [direction, image] = [new Float64Array(x.length), new Float64Array(x.length)];
  x.fill(0);
  let [size, earlier] = [residualSize(system, residual), Infinity];
  for (let used = 0; size > goal; used++) {
    if (used >= products) return "unfinished";
    for (let i = 0; i < x.length; i++) {
      direction[i] =
        residual[i] / (Math.abs(diagonal[i]) + ridge[i]) + (size / earlier) * direction[i];
    }
    system.times(direction, image);
    for (let i = 0; i < x.length; i++) image[i] = free[i] ? image[i] + ridge[i] * direction[i] : 0;
    const curvature = inner(direction, image);
    if (!(curvature > 0)) return "indefinite";
    for (let i = 0; i < x.length; i++) {
      x[i] += (size / curvature) * direction[i];
      residual[i] -= (size / curvature) * image[i];
    }
    [size, earlier] = [residualSize(system, residual), size];
  }
  return "solved";
}
