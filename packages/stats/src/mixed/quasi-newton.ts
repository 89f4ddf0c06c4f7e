import { arrowCurvature } from "@harmonia/maxent";
import {
  type Curvature,
  denseArrow,
  inner,
  multiplyArrow,
  type Objective,
} from "@harmonia/numerics";
import type { Integral } from "./integral.js";

export interface Marginal extends Objective {
  /** The approximation to the Hessian that the last step used. */
  readonly approximateHessian: Float64Array;
}

/** After a step that changes the log-likelihood by more than these, what was learned is stale. */
const REFRESH = 2;
const FORGET = 40;
/** BFGS learns nothing from a smaller change, or from less than this share of the expected curvature. */
const LEAST_CHANGE = 1e-12;
const LEAST_CURVATURE = 1e-3;

/**
 * How far from its mode the joint value may be during the search: a `share` of the change that a
 * step is expected to make, within limits.
 */
const MODE_TOLERANCE = { least: 1e-10, share: 1e-7, most: 1e-4 };

/** Within this much harmony and log-likelihood of an evaluated point, its parabola will do. */
const NEAR = 1e-4;

/**
 * The integral as an objective. Its curvature starts from the information, and BFGS updates supply
 * what that leaves out. `diagonal` are the parameters that lie on the diagonal of a root.
 */
export function marginalObjective(
  integral: Integral,
  scale: Float64Array,
  unit: number,
  diagonal: readonly number[],
): Marginal {
  const size = scale.length;
  const matrix = denseArrow(size);
  const { values } = matrix;
  const [point, slope, expected] = [0, 1, 2].map(() => new Float64Array(size).fill(Number.NaN));
  let [lastPoint, lastSlope, value] = [point.slice(), slope.slice(), 0];

  let tolerance = Infinity;

  function evaluate(at: Float64Array, gradient: Float64Array): number {
    const step = at.map((each, i) => each - point[i]);
    multiplyArrow(matrix, step, expected);
    const change = inner(step, expected);
    const near =
      Math.abs(change) < NEAR * unit && step.every((each, i) => Math.abs(each) * scale[i] < NEAR);
    if (near && tolerance <= MODE_TOLERANCE.least && value < Infinity) {
      gradient.set(slope.map((each, i) => each + expected[i]));
      return value + inner(slope, step) + change / 2;
    }
    const { least, share, most } = MODE_TOLERANCE;
    tolerance = Math.min(most, Math.max(least, (share * change) / unit || 0));
    point.set(at);
    value = integral.evaluate(point, slope, tolerance * unit);
    gradient.set(slope);
    return value;
  }

  function refresh(): void {
    values.set(integral.information());
    for (const i of diagonal) {
      // A standard deviation stretches the effects' prior as much as it moves the costs. Near 0
      // both vanish, and the loss is a parabola whose curvature is its slope over the distance.
      values[i * size + i] = 2 * values[i * size + i] + Math.max(0, slope[i] / point[i] || 0);
    }
  }

  function curvature(): Curvature {
    const step = point.map((each, i) => each - lastPoint[i]);
    const seen = slope.map((each, i) => each - lastSlope[i]);
    const after = inner(step, seen);
    if (!(after >= 0 && after < REFRESH * unit)) refresh();
    multiplyArrow(matrix, step, expected);
    const before = inner(step, expected);
    if (before > LEAST_CHANGE * unit && after > LEAST_CURVATURE * before && after < FORGET * unit) {
      for (let i = 0; i < size; i++) {
        for (let j = 0; j <= i; j++)
          values[i * size + j] +=
            (seen[i] * seen[j]) / after - (expected[i] * expected[j]) / before;
      }
    }
    [lastPoint, lastSlope] = [point.slice(), slope.slice()];
    return arrowCurvature(matrix);
  }

  return { scale, unit, evaluate, curvature, approximateHessian: values };
}
