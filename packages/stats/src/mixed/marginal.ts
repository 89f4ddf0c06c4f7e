import { arrowCurvature, type Design } from "@harmonia/maxent";
import {
  type Curvature,
  denseArrow,
  inner,
  multiplyArrow,
  type Objective,
} from "@harmonia/numerics";
import type { Laplace } from "./laplace.js";

// A variance is searched for as ln(1 + variance / KNEE): logarithmic where it is large, and linear
// near 0, so that the optimiser can reach that bound and tell whether to leave it.
const KNEE = 0.01;
const LEAST = 1e-10;

export const toSpread = (sd: number): number => Math.log1p((sd * sd) / KNEE);
export const toSd = (spread: number): number => Math.sqrt(KNEE * Math.expm1(Math.max(0, spread)));

export interface Marginal extends Objective {
  /** Laplace's stand-in for the Hessian, in these parameters. */
  information(): Float64Array;
}

/** How many of the latest steps correct the stand-in. Older ones were taken too far away. */
const MEMORY = 3;

/** Laplace's approximation as an objective in the weights and each group's spread. */
export function marginalObjective(model: Laplace, design: Design, groups: number): Marginal {
  const weights = model.fixed.length;
  const size = weights + groups;
  const [parameters, point, slope] = [0, 1, 2].map(() => new Float64Array(size));
  /** The derivative of each of Laplace's parameters by ours. */
  const stretch = new Float64Array(size).fill(1);
  const visited: { point: Float64Array; slope: Float64Array }[] = [];

  function evaluate(at: Float64Array, gradient: Float64Array): number {
    point.set(at);
    parameters.set(at);
    for (let i = weights; i < size; i++) {
      const variance = toSd(at[i]) ** 2 + LEAST;
      parameters[i] = Math.log(variance);
      stretch[i] = (variance + KNEE) / variance;
    }
    const value = model.evaluate(parameters, slope);
    for (let i = 0; i < size; i++) gradient[i] = slope[i] *= stretch[i];
    return value;
  }

  function information(): Float64Array {
    return model
      .information()
      .map((value, at) => value * stretch[at % size] * stretch[Math.floor(at / size)]);
  }

  /** The stand-in with a BFGS update for each recent step, which supplies what it leaves out. */
  function curvature(): Curvature {
    const matrix = denseArrow(size);
    matrix.values.set(information());
    visited.push({ point: point.slice(), slope: slope.slice() });
    if (visited.length > MEMORY + 1) visited.shift();
    const expected = new Float64Array(size);
    for (let last = 1; last < visited.length; last++) {
      const step = visited[last].point.map((value, i) => value - visited[last - 1].point[i]);
      const seen = visited[last].slope.map((value, i) => value - visited[last - 1].slope[i]);
      multiplyArrow(matrix, step, expected);
      const [before, after] = [inner(step, expected), inner(step, seen)];
      // A long step says little about the curvature here, and a tiny one is all rounding.
      if (!(before > 1e-10 && after > 1e-3 * before && after < 10 * design.unit + before * 2))
        continue;
      for (let i = 0; i < size; i++) {
        for (let j = 0; j <= i; j++) {
          matrix.values[i * size + j] +=
            (seen[i] * seen[j]) / after - (expected[i] * expected[j]) / before;
        }
      }
    }
    return arrowCurvature(matrix);
  }

  const scale = new Float64Array(size).fill(1);
  scale.set(model.fixed.map((column) => design.scale[column]));
  return { scale, unit: design.unit, evaluate, curvature, information };
}
