import { finish, InputError } from "@harmonia/core";
import { DENSE_LIMIT, type Design, fitsDensely } from "@harmonia/maxent";
import { backward, cholesky, inner, minimise, noPenalty, type Penalty } from "@harmonia/numerics";
import { type Estimate, type Model, submatrix } from "../inference/model.js";
import { type Groups, laplace } from "./laplace.js";
import { type Marginal, marginalObjective, toSd, toSpread } from "./marginal.js";

/** Past this, every level of a group is categorical and the likelihood has nothing more to say. */
const LARGEST_SD = 100;

/** A model with random effects. Fixing a group's columns at 0 in a penalty leaves that group out. */
export function mixedModel(
  design: Design,
  group: Groups,
  groups: number,
  start: Float64Array,
): Model {
  if (!fitsDensely(design)) {
    throw new InputError(
      `The model is too large: its weights, the levels of every group but the largest, and the candidates of one word may number ${DENSE_LIMIT} together.`,
    );
  }
  const integral = laplace(design, group, groups);
  const { fixed, mode } = integral;

  function estimate(given: Penalty, near?: Estimate): Estimate {
    const objective = marginalObjective(integral, design, groups);
    const penalty = noPenalty(fixed.length + groups);
    for (const key of ["mean", "precision", "l1", "lower", "upper"] as const) {
      penalty[key].set(fixed.map((column) => given[key][column]));
    }
    const from = new Float64Array(fixed.length + groups);
    from.set(fixed.map((column) => (near?.point ?? start)[column]));
    for (let each = 0; each < groups; each++) {
      from[fixed.length + each] = toSpread(near?.sd[each] ?? 1);
      penalty.lower[fixed.length + each] = 0;
      penalty.upper[fixed.length + each] =
        given.upper[group.indexOf(each)] > 0 ? toSpread(LARGEST_SD) : 0;
    }
    const found = finish(minimise(objective, penalty, from, { tolerance: 1e-7 }));
    const gradient = new Float64Array(design.columns);
    fixed.forEach((column, at) => {
      gradient[column] = found.gradient[at];
    });
    const sd = [...found.point.subarray(fixed.length)].map(toSd);
    const point = mode.map((value, column) => (sd[group[column]] === 0 ? 0 : value));
    const varying = sd.flatMap((value, each) =>
      value > 0.01 && value < 0.99 * LARGEST_SD ? [fixed.length + each] : [],
    );
    return {
      ...found,
      point,
      gradient,
      sd,
      starts: 1,
      startsAtBest: 1,
      global: !design.hidden,
      hessianFactor(columns: readonly number[]): Float64Array | null {
        const free = [...columns.map((column) => fixed.indexOf(column)), ...varying];
        return hessianFactor(objective, penalty, found.point, free);
      },
    };
  }

  return { design, estimate };
}

/**
 * The factor of the Hessian among the free parameters, by differences of the exact gradient. They
 * are taken along axes in which the Hessian is nearly the identity, so correlation costs no digits.
 */
function hessianFactor(
  objective: Marginal,
  { precision }: Penalty,
  point: Float64Array,
  free: readonly number[],
): Float64Array | null {
  const STEP = 1e-4;
  const size = free.length;
  const [here, there] = [new Float64Array(point.length), new Float64Array(point.length)];
  objective.evaluate(point, here);
  const root = submatrix(objective.information(), point.length, free);
  free.forEach((at, i) => {
    root[i * size + i] += precision[at];
  });
  if (!cholesky(root, size)) return null;
  const axes = free.map((_, i) => {
    const axis = new Float64Array(size).with(i, 1);
    backward(root, size, 0, axis, 0);
    return axis;
  });
  const hessian = new Float64Array(size * size);
  axes.forEach((axis, i) => {
    const moved = point.slice();
    for (let k = 0; k < size; k++) moved[free[k]] += STEP * axis[k];
    objective.evaluate(moved, there);
    const change = axis.map(
      (along, k) => (there[free[k]] - here[free[k]]) / STEP + precision[free[k]] * along,
    );
    for (let j = 0; j <= i; j++) hessian[i * size + j] = inner(axes[j], change);
  });
  if (!cholesky(hessian, size)) return null;
  // The true Hessian's factor is the product of the two.
  const factor = new Float64Array(size * size);
  for (let i = 0; i < size; i++) {
    for (let k = 0; k <= i; k++) {
      for (let j = 0; j <= k; j++)
        factor[i * size + j] += root[i * size + k] * hessian[k * size + j];
    }
  }
  return factor;
}
