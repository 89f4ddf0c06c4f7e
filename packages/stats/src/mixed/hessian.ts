import { backward, cholesky, inner } from "@harmonia/numerics";
import type { Integral } from "./integral.js";

export interface Optimum {
  point: Float64Array;
  /** The precision of each parameter's prior. */
  precision: Float64Array;
  /** The lower triangle of a matrix that is like the Hessian there, and positive definite. */
  standIn: Float64Array;
  unit: number;
}

const STEP = 1e-4;
/** A variance parameter with less than this share of its expected curvature is held still. */
const FLAT = 1e-3;

/**
 * The Cholesky factor of the Hessian among the `wanted` parameters when the `nuisance` ones follow
 * them, by differences of the exact gradient. These are taken along axes in which the Hessian is
 * nearly the identity, so correlation costs no digits. Null if the likelihood is flat.
 */
export function* profileFactor(
  integral: Integral,
  { point, precision, standIn, unit }: Optimum,
  nuisance: readonly number[],
  wanted: readonly number[],
): Generator<number, Float64Array | null> {
  const free = [...nuisance, ...wanted];
  const size = free.length;
  const root = new Float64Array(size * size).map((_, at) => {
    const [a, b] = [free[Math.floor(at / size)], free[at % size]];
    return standIn[Math.max(a, b) * point.length + Math.min(a, b)] + (a === b ? precision[a] : 0);
  });
  if (!cholesky(root, size)) return null;
  const axes = free.map((_, i) => {
    const axis = new Float64Array(size).with(i, 1);
    backward(root, size, 0, axis, 0);
    return axis;
  });
  const [here, there] = [point.slice(), point.slice()];
  const [step, tolerance] = [STEP * Math.sqrt(unit), 1e-15 * unit];
  integral.evaluate(point, here, tolerance);
  const hessian = new Float64Array(size * size);
  for (const [i, axis] of axes.entries()) {
    yield i / size;
    const moved = point.slice();
    for (let k = 0; k < size; k++) moved[free[k]] += step * axis[k];
    integral.evaluate(moved, there, tolerance);
    const change = axis.map(
      (along, k) => (there[free[k]] - here[free[k]]) / step + precision[free[k]] * along,
    );
    for (let j = 0; j <= i; j++) hessian[i * size + j] = inner(axes[j], change);
  }
  cholesky(hessian, size, 0, FLAT);
  // The true Hessian's factor is the product of the two, and the profile's is its last block.
  const [skip, kept] = [nuisance.length, wanted.length];
  const factor = new Float64Array(kept * kept);
  for (let i = skip; i < size; i++) {
    for (let k = skip; k <= i; k++) {
      for (let j = skip; j <= k; j++)
        factor[(i - skip) * kept + j - skip] += root[i * size + k] * hessian[k * size + j];
    }
  }
  return factor.every(Number.isFinite) ? factor : null;
}
