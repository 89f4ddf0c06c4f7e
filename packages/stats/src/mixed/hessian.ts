import { backward, cholesky, dot, inner } from "@harmonia/numerics";
import type { Integral } from "./integral.js";

export interface Optimum {
  point: Float64Array;
  /** The precision of each parameter's prior. */
  precision: Float64Array;
  /** The lower triangle of a matrix that is like the Hessian there, and positive definite. */
  approximateHessian: Float64Array;
  /** The harmony that one unit of each parameter typically moves. */
  scale: Float64Array;
  unit: number;
}

/** In standard errors. */
const STEP = 1e-4;
/** The differences are so short that the mode must be found to within rounding. */
const MODE_TOLERANCE = 1e-15;
/** A variance parameter with less than this share of its expected curvature is held still. */
const FLAT = 1e-3;
/**
 * The variances' own curvature enters the result only through the square of their coupling with
 * the wanted parameters. Where that is `weak`, and their standard errors in harmony are `narrow`,
 * the approximate one will do: were it a tenth out, a standard error would be out by 1 part in 10,000.
 */
const COUPLING = { weak: 2e-3, narrow: 0.1 };

/**
 * The Cholesky factor of the Hessian among the `wanted` parameters when the `nuisance` ones follow
 * them, by differences of the exact gradient. These are taken along axes in which the Hessian is
 * nearly the identity, so correlation costs no digits. Null if the likelihood is flat.
 */
export function* profileFactor(
  integral: Integral,
  { point, precision, approximateHessian, scale, unit }: Optimum,
  nuisance: readonly number[],
  wanted: readonly number[],
): Generator<number, Float64Array | null> {
  const free = [...nuisance, ...wanted];
  const size = free.length;
  const root = new Float64Array(size * size).map((_, at) => {
    const [a, b] = [free[Math.floor(at / size)], free[at % size]];
    return (
      approximateHessian[Math.max(a, b) * point.length + Math.min(a, b)] +
      (a === b ? precision[a] : 0)
    );
  });
  if (!cholesky(root, size)) return null;
  const axes = free.map((_, i) => {
    const axis = new Float64Array(size).with(i, 1);
    backward(root, size, 0, axis, 0);
    return axis;
  });
  const [here, there] = [point.slice(), point.slice()];
  const [step, tolerance] = [STEP * Math.sqrt(unit), MODE_TOLERANCE * unit];
  integral.evaluate(point, here, tolerance);
  const hessian = new Float64Array(size * size);
  let measured = 0;

  function* measure(from: number, to: number): Generator<number, void> {
    for (let i = from; i < to; i++) {
      yield measured++ / size;
      const moved = point.slice();
      for (let k = 0; k < size; k++) moved[free[k]] += step * axes[i][k];
      integral.evaluate(moved, there, tolerance);
      const change = axes[i].map(
        (along, k) => (there[free[k]] - here[free[k]]) / step + precision[free[k]] * along,
      );
      for (let j = 0; j <= i; j++) hessian[i * size + j] = inner(axes[j], change);
    }
  }

  const [skip, kept] = [nuisance.length, wanted.length];
  yield* measure(skip, size);
  const weak = wanted.every((_, at) => {
    const row = (skip + at) * size;
    return dot(hessian, row, hessian, row, skip) < COUPLING.weak;
  });
  const narrow = nuisance.every(
    (at, k) => Math.hypot(...axes.map((axis) => axis[k])) * scale[at] < COUPLING.narrow,
  );
  if (weak && narrow) for (let i = 0; i < skip; i++) hessian[i * (size + 1)] = 1;
  else yield* measure(0, skip);
  cholesky(hessian, size, 0, FLAT);
  // The true Hessian's factor is the product of the two, and the profile's is its last block.
  const factor = new Float64Array(kept * kept);
  for (let i = skip; i < size; i++) {
    for (let k = skip; k <= i; k++) {
      for (let j = skip; j <= k; j++)
        factor[(i - skip) * kept + j - skip] += root[i * size + k] * hessian[k * size + j];
    }
  }
  return factor.every(Number.isFinite) ? factor : null;
}
