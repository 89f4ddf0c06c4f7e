import { finish } from "@harmonia/core";
import { type Design, maxEntObjective } from "@harmonia/maxent";
import {
  type Arrow,
  createArrow,
  eliminateWords,
  factorArrow,
  forward,
  inner,
  invertArrow,
  logDeterminant,
  multiplyArrow,
  newton,
  noPenalty,
  solveArrow,
} from "@harmonia/numerics";
import { determinantGradient } from "./determinant.js";

/** Column → its group of random effects, each drawn from one normal distribution; −1 for a weight. */
export type Groups = Int32Array;

/** Minus the log-likelihood with the random effects integrated out, by Laplace's approximation. */
export interface Laplace {
  /** The columns that are weights. Parameters are these, then each group's log variance. */
  readonly fixed: readonly number[];
  /** Every column at the parameters last evaluated: the weights, and the likeliest effects. */
  readonly mode: Float64Array;
  evaluate(parameters: Float64Array, gradient: Float64Array): number;
  /** The lower triangle of the Hessian less the determinant's curvature, so never indefinite. */
  information(): Float64Array;
}

export function laplace(design: Design, group: Groups, groups: number): Laplace {
  const { columns, shared } = design;
  const objective = maxEntObjective(design);
  objective.preferExact();
  const random = Uint8Array.from(group, (each) => +(each >= 0));
  const fixed = [...group.keys()].filter((column) => !random[column]);
  const size = fixed.length + groups;
  const penalty = noPenalty(columns);
  const { precision } = penalty;
  const [mode, slope, work, image] = [0, 1, 2, 3].map(() => new Float64Array(columns));
  const { shape } = objective.hessian();
  const [factor, inverse, reduced] = [0, 1, 2].map(() => createArrow(shape));
  const everyColumn = new Uint8Array(columns).fill(1);
  const slopeOfDeterminant = determinantGradient(objective, random, inverse);
  const diagonal = diagonalPlaces(inverse);
  let hessian: Arrow | undefined;

  /** Replaces the random part of x with (H + Λ)⁻¹x, and the rest with 0. */
  function solve(x: Float64Array): void {
    for (const column of fixed) x[column] = 0;
    solveArrow(factor, x);
  }

  /** Sets the parameters, and moves the effects to where the last Hessian expects them to go. */
  function moveTo(parameters: Float64Array): void {
    work.fill(0);
    fixed.forEach((column, at) => {
      work[column] = parameters[at] - mode[column];
      mode[column] = penalty.lower[column] = penalty.upper[column] = parameters[at];
    });
    if (hessian) multiplyArrow(hessian, work, image);
    const precisions = parameters
      .subarray(fixed.length)
      .map((logVariance) => Math.exp(-logVariance));
    for (let column = 0; column < columns; column++) {
      if (!random[column]) continue;
      const [before, now] = [precision[column], precisions[group[column]]];
      image[column] += ((2 * (now - before)) / (now + before)) * before * mode[column];
      precision[column] = now;
    }
    if (!hessian) return;
    solve(image);
    for (let column = 0; column < columns; column++) mode[column] -= image[column];
  }

  function evaluate(parameters: Float64Array, gradient: Float64Array): number {
    moveTo(parameters);
    const found = finish(newton(objective, penalty, mode, { tolerance: 1e-7 }));
    mode.set(found.point);
    hessian = objective.hessian();
    if (!factorArrow(hessian, random, precision, factor)) {
      hessian = undefined;
      return Infinity;
    }
    invertArrow(factor, inverse);
    slopeOfDeterminant(slope);
    // The mode moves with the parameters, and takes the determinant with it. What is left of the
    // joint gradient is carried along too, which corrects for a mode that is not quite exact.
    for (let at = 0; at < columns; at++)
      work[at] = slope[at] + found.gradient[at] + precision[at] * mode[at];
    solve(work);
    multiplyArrow(hessian, work, image);
    gradient.fill(0);
    fixed.forEach((column, at) => {
      gradient[at] = found.gradient[column] + slope[column] - image[column];
    });
    let value = found.loss + logDeterminant(factor) / 2;
    for (let column = 0; column < columns; column++) {
      if (!random[column]) continue;
      const at = fixed.length + group[column];
      const effect = mode[column];
      value += (precision[column] * effect * effect + parameters[at]) / 2;
      const spread = effect * (effect - 2 * work[column]) + inverse.values[diagonal[column]];
      gradient[at] += (1 - precision[column] * spread) / 2;
    }
    return value;
  }

  function information(): Float64Array {
    const matrix = new Float64Array(size * size);
    // The Schur complement: the curvature along the weights when the effects follow them. Each word's
    // own effects go first, and then those of any crossed group.
    eliminateWords(hessian as Arrow, everyColumn, precision, reduced);
    const corner = (a: number, b: number): number =>
      reduced.values[Math.max(a, b) * shared + Math.min(a, b)];
    const followed = fixed.map((column) => {
      const links = new Float64Array(shared).map((_, at) => random[at] && corner(column, at));
      forward(factor.values, shared, 0, links, 0);
      return links;
    });
    for (let i = 0; i < fixed.length; i++) {
      for (let j = 0; j <= i; j++) {
        matrix[i * size + j] = corner(fixed[i], fixed[j]) - inner(followed[i], followed[j]);
      }
    }
    for (let each = 0; each < groups; each++) {
      // The "average information" of Gilmour, Thompson and Cullis (1995).
      for (let at = 0; at < columns; at++)
        work[at] = group[at] === each ? precision[at] * mode[at] : 0;
      solve(work);
      const row = (fixed.length + each) * size + fixed.length;
      for (let at = 0; at < columns; at++) {
        if (!random[at]) continue;
        matrix[row + group[at]] +=
          (precision[at] * mode[at] * ((group[at] === each ? mode[at] : 0) - work[at])) / 2;
      }
    }
    return matrix;
  }

  return { fixed, mode, evaluate, information };
}

/** Column → where its diagonal entry is among an arrow's values. */
function diagonalPlaces({ shape: { shared, blockStart, valueStart } }: Arrow): Int32Array {
  const places = new Int32Array(blockStart[blockStart.length - 1]);
  for (let column = 0; column < shared; column++) places[column] = column * (shared + 1);
  for (let block = 0; block + 1 < blockStart.length; block++) {
    const size = blockStart[block + 1] - blockStart[block];
    for (let i = 0; i < size; i++)
      places[blockStart[block] + i] = valueStart[block] + i * (size + 1);
  }
  return places;
}
