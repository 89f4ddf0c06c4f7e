import {
  type Arrow,
  createArrow,
  factorArrow,
  multiplyArrow,
  solveArrow,
} from "../algebra/arrow.js";
import { conjugateGradients, residualSize } from "../optimiser/conjugate.js";
import type { Curvature, Objective } from "../optimiser/objective.js";
import { type Design, largestBlock } from "./design.js";
import { createHessian, type Hessian, hessianCost } from "./hessian.js";
import { createLikelihood, evaluateLoss, type Likelihood } from "./likelihood.js";
import { hessianProducts } from "./products.js";

/** Minus the log-likelihood, ready for the optimiser. */
export interface MaxEntObjective extends Objective, Likelihood {
  /** The exact Hessian at the weights last evaluated. It is overwritten by the next call. */
  hessian(): Arrow;
  /** From now on, solve each step exactly if the Hessian can be written out at all. */
  preferExact(): void;
}

/** The Hessian is never written out for more shared columns than this, with one word's own. */
export const DENSE_LIMIT = 3000;

export function fitsDensely(design: Design): boolean {
  return design.shared + largestBlock(design) <= DENSE_LIMIT;
}

export function arrowCurvature(matrix: Arrow, factor = createArrow(matrix.shape)): Curvature {
  return {
    times: (v: Float64Array, into: Float64Array): void => multiplyArrow(matrix, v, into),
    solve(x: Float64Array, free: Uint8Array, ridge: Float64Array): boolean {
      if (!factorArrow(matrix, free, ridge, factor)) return false;
      solveArrow(factor, x);
      return true;
    },
  };
}

/**
 * Steps are solved by conjugate gradients for as long as that is cheaper than writing the Hessian
 * out, as it is for hundreds of constraints that have little to do with one another.
 */
export function maxEntObjective(design: Design): MaxEntObjective {
  const likelihood = createLikelihood(design);
  const negligible = 1e-13 * design.unit;
  const dense = fitsDensely(design);
  const affordable = dense ? hessianCost(design) / (2 * design.column.length + 1) : 2000;
  let iterative = affordable > 12;
  let written: { hessian: Hessian; curvature: Curvature } | undefined;
  let products: ReturnType<typeof hessianProducts> | undefined;

  function write(convex: boolean, floor: number): NonNullable<typeof written> {
    if (!written) {
      const hessian = createHessian(likelihood);
      written = { hessian, curvature: arrowCurvature(hessian) };
    }
    written.hessian.update(convex, floor);
    return written;
  }

  function curvature(): Curvature {
    let convex = false;
    let exact = iterative ? undefined : write(convex, negligible).curvature;
    let diagonal: Float64Array | undefined;
    let goal = 0;
    const implicit = (): NonNullable<typeof products> =>
      (products ??= hessianProducts(likelihood, negligible));
    const times = (v: Float64Array, into: Float64Array): void =>
      exact ? exact.times(v, into) : implicit().times(v, into, convex);
    return {
      times,
      solve(x: Float64Array, free: Uint8Array, ridge: Float64Array, again: boolean): boolean {
        if (exact) return exact.solve(x, free, ridge, again);
        if (!diagonal) {
          diagonal = new Float64Array(design.columns);
          implicit().diagonal(diagonal);
        }
        const [system, given] = [{ times, diagonal, free, ridge }, x.slice()];
        if (!again) goal = 1e-3 * residualSize(system, x);
        const result = conjugateGradients(system, x, goal, Math.min(2000, affordable));
        if (result !== "unfinished" || !dense) return result !== "indefinite";
        iterative = false;
        exact = write(convex, negligible).curvature;
        x.set(given);
        return exact.solve(x, free, ridge, again);
      },
      relax(): boolean {
        if (convex || !design.hidden) return false;
        convex = true;
        if (exact) write(convex, negligible);
        return true;
      },
    };
  }

  return {
    ...likelihood,
    reach: design.reach,
    unit: design.unit,
    evaluate: (weights: Float64Array, gradient: Float64Array): number =>
      evaluateLoss(likelihood, weights, gradient),
    curvature,
    hessian: (): Arrow => write(false, 0).hessian,
    preferExact(): void {
      iterative = !dense;
    },
  };
}
