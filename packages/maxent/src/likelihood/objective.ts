import type { Curvature, Objective } from "@harmonia/numerics";
import {
  type Arrow,
  conjugateGradients,
  createArrow,
  factorArrow,
  multiplyArrow,
  residualSize,
  solveArrow,
} from "@harmonia/numerics";
import { type Design, largestBlock } from "./design.js";
import { createHessian, type Hessian, hessianCost } from "./hessian.js";
import { createLikelihood, evaluateLoss, type Likelihood } from "./likelihood.js";
import { type HessianProducts, hessianProducts } from "./products.js";

/** Minus the log-likelihood, ready for the optimiser. */
export interface MaxEntObjective extends Objective, Likelihood {
  /** The exact Hessian at the weights last evaluated. It is overwritten by the next call. */
  hessian(): Arrow;
  /** From now on, solve each step exactly if the Hessian can be written out at all. */
  preferExact(): void;
}

/** The Hessian is never written out for more shared columns than this, with one word's own. */
export const DENSE_LIMIT = 3000;

const MOST_PRODUCTS = 2000;
/** Costs of the written Hessian, in Hessian-vector products: always worth it, and worth it if stalled. */
const [CHEAP_HESSIAN, TOLERABLE_HESSIAN] = [12, 200];
/** Newton steps after which the approximate products are dropped, and then conjugate gradients. */
const [APPROXIMATE_STEPS, ITERATIVE_STEPS] = [30, 60];
/** Forcing terms of the inexact Newton method (Nocedal and Wright 2006, section 7.1), squared. */
const FORCING = { far: 0.02, near: 0.005 };
/** The residual, in units of the objective, above which the optimum is far away. */
const FAR_RESIDUAL = 1000;
/** Near the optimum, a step should divide the residual by at least this. */
const EXPECTED_PROGRESS = 30;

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
 * out, as it is for hundreds of constraints that have little to do with one another. Rows
 * expected less than `negligible` times have no say in a step.
 */
export function maxEntObjective(design: Design, negligible = 1e-13): MaxEntObjective {
  const likelihood = createLikelihood(design);

  const dense = fitsDensely(design);
  const affordable = dense ? hessianCost(design) / (2 * design.column.length + 1) : MOST_PRODUCTS;
  let iterative = !dense || (affordable > CHEAP_HESSIAN && !design.hidden);
  let [steps, earlier, complete] = [0, Infinity, false];
  // The weights last evaluated, and those at which the approximate Hessian was last rebuilt.
  const anchor = new Float64Array(design.columns).fill(Number.NaN);
  let latest: Float64Array = anchor;
  let written: { hessian: Hessian; curvature: Curvature } | undefined;
  let products: HessianProducts | undefined;

  /** Moves from the approximate Hessian to exact products, or to the written one if it is affordable. */
  function useExactHessian(): void {
    complete = true;
    if (dense && (affordable < TOLERABLE_HESSIAN || steps > ITERATIVE_STEPS)) iterative = false;
  }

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

  function iterativeCurvature(): Curvature {
    products ??= hessianProducts(likelihood);
    const far = latest.some((weight, i) => !(Math.abs(weight - anchor[i]) * design.scale[i] < 1));
    if (far) anchor.set(latest);
    products.update(far, complete);
    const { times, diagonal } = products;
    let exact: Curvature | undefined;
    let goal = 0;
    return {
      times: (v: Float64Array, into: Float64Array): void => (exact?.times ?? times)(v, into),
      solve(x: Float64Array, free: Uint8Array, ridge: Float64Array, again: boolean): boolean {
        if (exact) return exact.solve(x, free, ridge, again);
        const [system, given] = [{ times, diagonal, free, ridge }, x.slice()];
        const size = residualSize(system, x);
        // Far from the optimum, a rough step is as good as an exact one.
        if (!again) {
          goal = size * (size > FAR_RESIDUAL * design.unit ? FORCING.far : FORCING.near);
          // Near it, slow progress shows that the approximation is a poor one.
          if (size < design.unit && size > earlier / EXPECTED_PROGRESS) useExactHessian();
          earlier = size;
        }
        const result = conjugateGradients(system, x, goal, Math.min(MOST_PRODUCTS, affordable));
        if (result !== "unfinished" || !dense) return result !== "indefinite";
        iterative = false;
        exact = exactCurvature();
        x.set(given);
        return exact.solve(x, free, ridge, again);
      },
      relax: (): boolean => exact?.relax?.() ?? false,
    };
  }

  function curvature(): Curvature {
    if (++steps > APPROXIMATE_STEPS) useExactHessian();
    return iterative ? iterativeCurvature() : exactCurvature();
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
      iterative = !dense;
    },
  };
}
