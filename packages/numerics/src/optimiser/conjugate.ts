import { addMultiple, inner } from "../algebra/vectors.js";

/** A matrix plus a ridge, among the free parameters. */
export interface LinearSystem {
  times(v: Float64Array, into: Float64Array): void;
  /** A cheap guess at the solution for a right-hand side. It must be linear and positive definite. */
  precondition(residual: Float64Array, into: Float64Array): void;
  free: Uint8Array;
  ridge: Float64Array;
}

/**
 * Preconditioned conjugate gradients (Nocedal and Wright 2006, algorithm 5.3). It replaces x with
 * the solution. `goalFor` is told the size of the first residual, and gives that at which to stop.
 */
export function conjugateGradients(
  { times, precondition, free, ridge }: LinearSystem,
  x: Float64Array,
  goalFor: (size: number) => number,
  mostProducts: number,
): "solved" | "unfinished" | "indefinite" {
  const residual = x.slice();
  const [guess, direction, image] = [0, 1, 2].map(() => new Float64Array(x.length));
  x.fill(0);
  precondition(residual, guess);
  let size = inner(residual, guess);
  let earlier = Infinity;
  const goal = goalFor(size);
  for (let used = 0; size > goal; used++) {
    if (used >= mostProducts) return "unfinished";
    const kept = size / earlier;
    for (let i = 0; i < x.length; i++) direction[i] = guess[i] + kept * direction[i];
    times(direction, image);
    for (let i = 0; i < x.length; i++) image[i] = free[i] ? image[i] + ridge[i] * direction[i] : 0;
    const curvature = inner(direction, image);
    if (!(curvature > 0)) return "indefinite";
    addMultiple(direction, 0, size / curvature, x, 0, x.length);
    addMultiple(image, 0, -size / curvature, residual, 0, x.length);
    precondition(residual, guess);
    earlier = size;
    size = inner(residual, guess);
  }
  return "solved";
}
