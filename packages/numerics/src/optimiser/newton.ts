import { inner } from "../algebra/dense.js";
import { type Objective, type Penalty, penaltyAt } from "./objective.js";
import { type StepModel, type StepOutcome, stepSolver } from "./step.js";

export interface Minimum {
  point: Float64Array;
  /** The objective and its gradient at the point, without the penalty. */
  loss: number;
  gradient: Float64Array;
  iterations: number;
  converged: boolean;
}

export interface NewtonSettings {
  /** Stop when a step is expected to gain less than this many of the objective's units. */
  tolerance?: number;
  /** The damping to begin with. Less suits a start that is already close. */
  damping?: number;
}

const ITERATION_LIMIT = 500;

/**
 * Newton's method within bounds, yielding the live point after each step. The objective was last
 * evaluated at the point that it returns.
 *
 * Each parameter is damped in proportion to its own slope. That caps the harmony that it can move
 * in a step where the likelihood is flat, whatever the counts and the scale of the violations, and
 * fades as the slope does, so the last steps are Newton's own.
 */
export function* newton(
  objective: Objective,
  penalty: Penalty,
  start: Float64Array,
  { tolerance = 1e-10, damping = 0.1 }: NewtonSettings = {},
): Generator<Float64Array, Minimum> {
  const { lower, upper } = penalty;
  const size = start.length;
  const point = start.map((value, i) => Math.min(upper[i], Math.max(lower[i], value)));
  const vector = (): Float64Array => new Float64Array(size);
  const [gradient, from] = [vector(), vector()];
  const model = {
    slope: vector(),
    ridge: vector(),
    least: vector(),
    most: vector(),
    step: vector(),
  };
  const solveStep = stepSolver(model);
  let loss = objective.evaluate(point, gradient);

  function moveTo(share: number): number {
    for (let i = 0; i < size; i++) {
      point[i] = Math.min(upper[i], Math.max(lower[i], from[i] + share * model.step[i]));
    }
    loss = objective.evaluate(point, gradient);
    return loss + penaltyAt(penalty, point);
  }

  // Damping for every parameter alike, for when the model has no minimum or bounds spoil the step.
  let floor = 0;

  function findStep(noise: number): StepOutcome | null {
    const curvature = objective.curvature();
    floor = floor > 1e-8 ? floor / 100 : 0;
    while (floor < 1e12) {
      setModel(model, objective, penalty, point, gradient, damping, floor);
      const outcome = solveStep(curvature);
      if (outcome && outcome.fall >= outcome.bestFall / 20 - noise) return outcome;
      if (outcome || !curvature.relax?.()) floor = Math.max(1e-10, floor * 100);
    }
    return null;
  }

  /** Doubles the step for as long as that pays well. Returns the fall from `value`. */
  function stretch(value: number, fall: number): number {
    for (let share = 2, gain = fall; share <= 16; share *= 2) {
      const further = value - moveTo(share);
      if (!(further > fall)) return value - moveTo(share / 2);
      if (further - fall < gain / 3) return further;
      [gain, fall] = [further - fall, further];
    }
    return fall;
  }

  let [iterations, converged] = [0, false];
  while (!converged && iterations < ITERATION_LIMIT) {
    const value = loss + penaltyAt(penalty, point);
    // A fall smaller than this is lost in the rounding of the objective.
    const noise = 1e-14 * Math.abs(value) + 1e-3 * tolerance * objective.unit;
    const outcome = findStep(noise);
    if (!outcome) break;
    const enough = Math.max(tolerance * objective.unit, noise / 10);
    const still = model.step.every((step, i) => Math.abs(step) * objective.reach[i] < 1e-4);
    converged =
      outcome.bestFall * Math.max(1, floor * 100) <=
      Math.max(enough, still ? 1e-6 * objective.unit : 0);
    const descent = inner(model.slope, model.step);
    from.set(point);
    let share = 1;
    let fall = value - moveTo(share);
    while (!(fall >= -1e-4 * share * descent - noise) && share > 1e-12) {
      // The lowest point of the parabola through what is known, kept within reason.
      share *= Math.max(
        0.1,
        Math.min(0.5, (share * descent) / (2 * (fall + share * descent)) || 0),
      );
      fall = value - moveTo(converged ? 0 : share);
      if (converged) break;
    }
    // In an exponential tail a Newton step gains 1.26 times what it expects, and falls short.
    if (share === 1 && !converged && fall > 1.2 * outcome.fall + noise) fall = stretch(value, fall);
    iterations++;
    yield point;
    if (share < 1 && !(fall > noise)) {
      // Nothing more can be seen to be gained, which is convergence if little more was expected.
      converged ||= outcome.bestFall <= 1e-6 * objective.unit + 100 * noise;
      if (!(fall >= 0)) moveTo(0);
      if (damping > 1e3) break;
    }
    if (share < 1) damping = Math.max(0.1, Math.min(1e4, (2 * damping) / share));
    else if (fall > outcome.fall / 2) damping = Math.max(1e-3, damping / 3);
  }
  return { point, loss, gradient, iterations, converged };
}

function setModel(
  { slope, ridge, least, most }: StepModel,
  { reach, unit }: Objective,
  { mean, precision, l1, lower, upper }: Penalty,
  point: Float64Array,
  gradient: Float64Array,
  damping: number,
  floor: number,
): void {
  for (let i = 0; i < point.length; i++) {
    const value = point[i];
    slope[i] = gradient[i] + precision[i] * (value - mean[i]);
    least[i] = lower[i] - value;
    most[i] = upper[i] - value;
    if (l1[i] > 0) {
      // |w| is linear on one side of 0, so the step keeps to one side.
      const positive = value > 0 || (value === 0 && (slope[i] < 0 || lower[i] === 0));
      slope[i] += positive ? l1[i] : -l1[i];
      if (positive) least[i] = Math.max(least[i], -value);
      else most[i] = Math.min(most[i], -value);
    }
    const scale = reach[i] || 1;
    const blocked = slope[i] > 0 ? least[i] === 0 : most[i] === 0;
    ridge[i] =
      precision[i] +
      scale * ((blocked ? 0 : damping * Math.abs(slope[i])) + (floor + 1e-15) * unit * scale);
  }
}
