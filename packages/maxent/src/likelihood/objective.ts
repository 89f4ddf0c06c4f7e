import type { Curvature, Objective } from "@harmonia/numerics";
import {
  type Arrow,
  createArrow,
  factorArrow,
  multiplyArrow,
  solveArrow,
} from "@harmonia/numerics";
import { type Design, largestBlock } from "./design.js";
import { createHessian, type Hessian, hessianCost } from "./hessian.js";
import { type IterativeSteps, iterativeSteps } from "./iterative.js";
import { createLikelihood, evaluateLoss, type Likelihood } from "./likelihood.js";

/** Minus the log-likelihood, ready for the optimiser. */
export interface MaxEntObjective extends Objective, Likelihood {
  /** The exact Hessian at the weights last evaluated. It is overwritten by the next call. */
  hessian(): Arrow;
  /** From now on, solve each step exactly if the Hessian can be written out at all. */
  preferExact(): void;
}

/** The Hessian is never written out for more shared columns than this, with one word's own. */
export const DENSE_LIMIT = 3000;

/** A Hessian that costs no more than this many products with it is always written out. */
const CHEAP_HESSIAN = 12;
/** A multiplication in that work is about this many times as quick as one in a product. */
const DENSE_SPEED = 2.5;
/** Newton steps after which the approximate products are dropped, and then conjugate gradients. */
const [APPROXIMATE_STEPS, ITERATIVE_STEPS] = [30, 60];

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
 * Steps are solved by conjugate gradients where that is cheaper than writing the Hessian out, as it
 * is for hundreds of constraints. Rows expected less than `negligible` times have no say in a step.
 */
export function maxEntObjective(design: Design, negligible = 1e-13): MaxEntObjective {
  const likelihood = createLikelihood(design);
  const dense = fitsDensely(design);
  const cost = dense ? hessianCost(design) : Infinity;
  const isCheap = cost <= CHEAP_HESSIAN * (2 * design.column.length + 1);
  let exact = dense && (isCheap || design.hidden);
  let steps = 0;
  let latest: Float64Array = new Float64Array(design.columns);
  let written: { hessian: Hessian; curvature: Curvature } | undefined;
  let iterative: IterativeSteps | undefined;

  function write(convex: boolean, floor: number): NonNullable<typeof written> {
    if (!written) {
      const hessian = createHessian(likelihood);
      written = { hessian, curvature: arrowCurvature(hessian) };
    }
    written.hessian.update(convex, floor);
    return written;
  }

  function exactCurvature(): Curvature {
    let convex = !design.hidden;
    const { times, solve } = write(convex, negligible * design.unit).curvature;
    function relax(): boolean {
      if (convex) return false;
      convex = true;
      write(convex, negligible * design.unit);
      return true;
    }
    return { times, solve, relax };
  }

  function curvature(): Curvature {
    steps++;
    if (exact || (dense && steps > ITERATIVE_STEPS)) return exactCurvature();
    const writable = {
      cost: cost / DENSE_SPEED,
      write: (floor: number): Arrow => write(true, floor).hessian,
    };
    iterative ??= iterativeSteps(likelihood, dense ? writable : undefined);
    if (steps > APPROXIMATE_STEPS) iterative.useAllRows();
    return iterative.curvature(latest);
  }

  return {
    ...likelihood,
    scale: design.scale,
    unit: design.unit,
    evaluate(weights: Float64Array, gradient: Float64Array): number {
      latest = weights;
      return evaluateLoss(likelihood, weights, gradient);
    },
    curvature,
    hessian: (): Arrow => write(false, 0).hessian,
    preferExact(): void {
      exact = dense;
    },
  };
}
