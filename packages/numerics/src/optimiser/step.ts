import { inner } from "../algebra/vectors.js";
import type { Curvature } from "./objective.js";

/** The quadratic model of one Newton step, and the box that the step must stay in. */
export interface StepModel {
  readonly slope: Float64Array;
  /** Added to the Hessian's diagonal: the prior's precision and the damping. */
  readonly ridge: Float64Array;
  readonly least: Float64Array;
  readonly most: Float64Array;
  /** The answer. */
  readonly step: Float64Array;
}

export interface StepOutcome {
  /** The fall that the model expects of the step. */
  fall: number;
  /** No step within the box could do better than this, as far as is known. */
  bestFall: number;
}

/** After this many rounds, parameters that have met a bound stay there, so that rounds must end. */
const OPEN_ROUNDS = 15;
const ROUNDS = 40;
/** A clipped step that keeps this share of the free step's fall is not worth another solve. */
const GOOD_ENOUGH = 0.9;
/** Carries a step just past its bound, so that rounding cannot leave the parameter free. */
const PAST_BOUND = 1 + 1e-12;

/**
 * Minimises the model within the box by guessing which parameters end on a bound, solving for the
 * others, and correcting the guess (the primal-dual active set method: Hintermüller, Ito and
 * Kunisch 2002). Clipping a free step instead would undo the balance between a word's weights
 * and the grammar's. Null if the model has no minimum.
 */
export function stepSolver(model: StepModel): (curvature: Curvature) => StepOutcome | null {
  const { slope, ridge, least, most, step } = model;
  const size = step.length;
  const free = new Uint8Array(size);
  const [gradient, change, excess, firstStep] = [0, 1, 2, 3].map(() => new Float64Array(size));

  /** Sets `gradient` to the model's gradient at the step, and returns the model's fall. */
  function measure(curvature: Curvature): number {
    curvature.times(step, gradient);
    for (let i = 0; i < size; i++) gradient[i] += slope[i] + ridge[i] * step[i];
    return -(inner(slope, step) + inner(gradient, step)) / 2;
  }

  /** The model's gradient where the step was before it was clipped, which says what to release. */
  function unclippedGradient(curvature: Curvature): Float64Array {
    curvature.times(excess, change);
    for (let i = 0; i < size; i++) change[i] = excess[i] === 0 ? change[i] + gradient[i] : 0;
    return change;
  }

  function release(gradient: Float64Array): boolean {
    let released = false;
    for (let i = 0; i < size; i++) {
      if (free[i] || !(gradient[i] < 0 ? step[i] < most[i] : gradient[i] > 0 && step[i] > least[i]))
        continue;
      free[i] = 1;
      released = true;
    }
    return released;
  }

  function clip(): boolean {
    let clipped = false;
    for (let i = 0; i < size; i++) {
      excess[i] = 0;
      if (step[i] >= least[i] && step[i] <= most[i]) continue;
      const bound = step[i] < least[i] ? least[i] : most[i];
      excess[i] = step[i] - bound;
      step[i] = bound;
      free[i] = 0;
      clipped = true;
    }
    return clipped;
  }

  /** Goes along the first round's step as far as the first bound, which is sure to be downhill. */
  function shorten(): void {
    let share = 1;
    for (let i = 0; i < size; i++) {
      const room = firstStep[i] < 0 ? least[i] : most[i];
      if (room !== 0 && firstStep[i] !== 0) share = Math.min(share, room / firstStep[i]);
    }
    for (let i = 0; i < size; i++) step[i] = share * PAST_BOUND * firstStep[i];
    clip();
  }

  return (curvature: Curvature): StepOutcome | null => {
    step.fill(0);
    gradient.set(slope);
    for (let i = 0; i < size; i++) free[i] = +(least[i] < 0 && most[i] > 0);
    release(gradient);
    let [fall, freeFall] = [0, 0];
    for (let round = 0; round < ROUNDS; round++) {
      let held = false;
      for (let i = 0; i < size; i++) {
        change[i] = free[i] ? -gradient[i] : 0;
        held ||= !free[i] && least[i] < most[i];
      }
      if (!curvature.solve(change, free, ridge, round > 0)) return null;
      for (let i = 0; i < size; i++) step[i] += change[i];
      if (round === 0) {
        firstStep.set(step);
        freeFall = -inner(slope, step) / 2;
      }
      const clipped = clip();
      if (round === 0 && !clipped && !held) return { fall: freeFall, bestFall: freeFall };
      fall = measure(curvature);
      if (clipped && fall > GOOD_ENOUGH * freeFall) break;
      const released =
        round < OPEN_ROUNDS && release(clipped ? unclippedGradient(curvature) : gradient);
      if (clipped || released) continue;
      if (round < OPEN_ROUNDS) return { fall, bestFall: fall };
      break;
    }
    if (!(fall > 0)) {
      shorten();
      fall = measure(curvature);
    }
    return { fall, bestFall: Math.max(fall, freeFall) };
  };
}
