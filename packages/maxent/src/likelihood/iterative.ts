import {
  type Arrow,
  type Curvature,
  conjugateGradients,
  createArrow,
  factorArrow,
  solveArrow,
} from "@harmonia/numerics";
import type { Likelihood } from "./likelihood.js";
import { hessianProducts } from "./products.js";

/** A Hessian that can be written out, at a `cost` in multiplications. */
export interface Writable {
  cost: number;
  /** At the weights last evaluated, without the rows that are expected under `negligible` times. */
  write(negligible: number): Arrow;
}

export interface IterativeSteps {
  /** At these weights, which were the last evaluated. */
  curvature(weights: Float64Array): Curvature;
  /** From now on, the products leave out no row that matters. */
  useAllRows(): void;
}

const MOST_PRODUCTS = 2000;
/** Forcing terms of the inexact Newton method (Nocedal and Wright 2006, section 7.1), squared. */
const FORCING = { far: 0.02, near: 0.005, factored: 0.001 };
/** The residual, in units of the objective, above which the optimum is far away. */
const FAR_RESIDUAL = 1000;
/** Near the optimum, a step should divide the residual by at least this. */
const EXPECTED_PROGRESS = 30;
/** A preconditioner need not be exact, so it leaves out rows expected less often than this. */
const FAINT = 1e-4;
/** Products may leave out rows this rare, where exact steps can take over if that slows them. */
const TINY = 1e-6;

/**
 * Solves Newton steps by conjugate gradients, which need only products with the Hessian. Whenever
 * those have cost as much as a Cholesky factor would, one is made, and preconditions later steps.
 */
export function iterativeSteps(likelihood: Likelihood, writable?: Writable): IterativeSteps {
  const { columns, scale, unit } = likelihood.design;
  const products = hessianProducts(likelihood, (writable ? TINY : 0) * unit);
  // The weights at which the minor rows were last summed.
  const anchor = new Float64Array(columns).fill(Number.NaN);
  let [complete, wasComplete] = [false, false];
  let [earlier, goal, spent] = [Infinity, 0, 0];
  let factor: Arrow | undefined;
  const factored = new Uint8Array(columns);

  function update(): void {
    products.update(complete);
    wasComplete = complete;
  }

  function refactor(from: Writable, free: Uint8Array, ridge: Float64Array): void {
    const hessian = from.write(FAINT * unit);
    factor ??= createArrow(hessian.shape);
    factored.set(free);
    if (!factorArrow(hessian, free, ridge, factor)) factor = undefined;
    spent = 0;
  }

  /** By the factor where it applies, and elsewhere by the diagonal (Jacobi). */
  function precondition(
    free: Uint8Array,
    ridge: Float64Array,
    residual: Float64Array,
    into: Float64Array,
  ): void {
    if (factor) {
      for (let i = 0; i < columns; i++) into[i] = factored[i] * residual[i];
      solveArrow(factor, into);
      spent += factor.values.length;
    }
    for (let i = 0; i < columns; i++) {
      if (!free[i]) into[i] = 0;
      else if (!factor || !factored[i])
        into[i] = residual[i] / (Math.abs(products.diagonal[i]) + ridge[i]);
    }
  }

  function times(v: Float64Array, into: Float64Array): void {
    products.times(v, into);
    spent += products.cost;
  }

  /** Far from the optimum, a rough step is as good as an exact one. */
  function setGoal(size: number): number {
    const near = factor ? FORCING.factored : FORCING.near;
    goal = size * (size > FAR_RESIDUAL * unit ? FORCING.far : near);
    // Near it, slow progress shows that the approximate products are poor ones.
    complete ||= size < unit && size > earlier / EXPECTED_PROGRESS;
    earlier = size;
    return goal;
  }

  function solve(x: Float64Array, free: Uint8Array, ridge: Float64Array, again: boolean): boolean {
    const system = { times, free, ridge, precondition: precondition.bind(null, free, ridge) };
    const goalFor = again ? (): number => goal : setGoal;
    if (!writable) return conjugateGradients(system, x, goalFor, MOST_PRODUCTS) !== "indefinite";
    if (spent < writable.cost) {
      const given = x.slice();
      const each = products.cost + (factor?.values.length ?? 0);
      const result = conjugateGradients(system, x, goalFor, writable.cost / each);
      if (result !== "unfinished") return result === "solved";
      x.set(given);
    }
    refactor(writable, free, ridge);
    complete = true;
    if (!wasComplete) update();
    return conjugateGradients(system, x, goalFor, MOST_PRODUCTS) !== "indefinite";
  }

  return {
    curvature(weights: Float64Array): Curvature {
      const far = weights.some((weight, i) => !(Math.abs(weight - anchor[i]) * scale[i] < 1));
      if (far) anchor.set(weights);
      if (far || complete !== wasComplete) update();
      return { times: products.times, solve };
    },
    useAllRows(): void {
      complete = true;
    },
  };
}
