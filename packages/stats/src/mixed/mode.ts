import { inner } from "@harmonia/numerics";
import type { EffectsHessian } from "./effects-hessian.js";
import type { Joint } from "./joint.js";

export interface ModeFinder {
  /** The likeliest standardised effects, and what is left of the gradient there. */
  readonly effects: Float64Array;
  readonly gradient: Float64Array;
  /** Returns the joint value, with the Hessian factored at the mode; Infinity if there is none. */
  find(tolerance: number): number;
}

const MOST_STEPS = 300;
/** Newton's method takes about this many steps from anywhere near. */
const FRESH_STEPS = 3;
/** The Armijo condition: a step must gain this share of what its slope promises. */
const ARMIJO = 0.1;
const SHORTEST_STEP = 1e-10;
/** The relative error of a computed value. */
const ROUNDING = 1e-13;

/**
 * Newton's method from the last mode. The last factor is kept for as long as the extra steps that
 * it takes are cheaper than a new one.
 */
export function modeFinder(joint: Joint, hessian: EffectsHessian, size: number): ModeFinder {
  const [effects, gradient, step, from] = [0, 1, 2, 3].map(() => new Float64Array(size));
  let factored = false;

  const factor = (convex: boolean): boolean => hessian.factor(joint.cells, joint.weights(convex));

  /** Sets the step, and returns twice the fall that is expected of it. */
  function plan(): number {
    step.set(gradient);
    hessian.solve(step);
    return inner(step, gradient);
  }

  function moveBy(share: number): number {
    for (let at = 0; at < size; at++) effects[at] = from[at] - share * step[at];
    return joint.evaluate(effects, gradient);
  }

  function find(tolerance: number): number {
    let value = joint.evaluate(effects, gradient);
    for (let steps = 0, before = Infinity; steps < MOST_STEPS; steps++) {
      let decrement = factored ? plan() : Infinity;
      if (decrement < tolerance) break;
      const remaining = Math.log(tolerance / decrement) / Math.log(decrement / before);
      const fresh = !(decrement < before && remaining < hessian.expense + FRESH_STEPS);
      if (fresh) {
        factored = factor(false) || factor(true);
        if (!factored) break;
        decrement = plan();
      }
      from.set(effects);
      const noise = ROUNDING * Math.abs(value);
      let [share, next] = [1, moveBy(1)];
      while (!(next <= value - ARMIJO * share * decrement + noise) && share > SHORTEST_STEP) {
        share /= 3;
        next = moveBy(share);
      }
      // Rounding in very large counts can keep the decrement above the tolerance.
      if (fresh && decrement < noise && decrement > before / 2) break;
      [value, before] = [next, share < 1 ? 0 : decrement];
    }
    factored = Number.isFinite(value) && factor(false);
    if (!factored) effects.fill(0);
    return factored ? value : Infinity;
  }

  return { effects, gradient, find };
}
