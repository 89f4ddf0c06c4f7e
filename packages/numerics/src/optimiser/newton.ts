import { inner } from "../algebra/vectors.js";
import { backtrack, extrapolate } from "./line-search.js";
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
/** The relative error of a computed objective. A smaller fall cannot be seen. */
const ROUNDING = 1e-14;
/** A step that moves no harmony by more than this has converged, if it also expects little gain. */
const NEGLIGIBLE_MOVE = 1e-4;
/** That little gain, in units of the objective. */
const NEGLIGIBLE_FALL = 1e-6;
/** In an exponential tail a Newton step gains 1.26 times what it expects, and falls short. */
const EXPONENTIAL_TAIL = 1.2;
/** Bounds have spoiled a step that keeps less than one part in this many of the best fall. */
const SPOILED = 20;

/** Damping by slope. Past `hopeless`, a step that gains nothing ends the search. */
const DAMPING = { least: 1e-3, usual: 0.1, hopeless: 1e3, most: 1e4 };
/**
 * A multiple of the identity, added to a Hessian that is not positive definite (Nocedal and Wright
 * 2006, section 3.4). It grows and shrinks by `factor`, is dropped below `dropped`, and `always`
 * keeps a singular Hessian solvable.
 */
const SHIFT = { always: 1e-15, first: 1e-10, dropped: 1e-8, most: 1e12, factor: 100 };

/**
 * Newton's method within bounds, with Levenberg-Marquardt damping and a line search. It yields the
 * live point after each step. The objective was last evaluated at the point that it returns.
 *
 * Each parameter is damped in proportion to its own slope. That caps the harmony that it can move
 * in a step where the likelihood is flat, whatever the counts and the scale of the violations, and
 * fades as the slope does, so the last steps are Newton's own.
 */
export function* newton(
  objective: Objective,
  penalty: Penalty,
  start: Float64Array,
  { tolerance = 1e-10, damping = DAMPING.usual }: NewtonSettings = {},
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

  function moveTo(length: number): number {
    for (let i = 0; i < size; i++) {
      point[i] = Math.min(upper[i], Math.max(lower[i], from[i] + length * model.step[i]));
    }
    loss = objective.evaluate(point, gradient);
    return loss + penaltyAt(penalty, point);
  }

  let shift = 0;

  function findStep(rounding: number): StepOutcome | null {
    const curvature = objective.curvature();
    shift = shift > SHIFT.dropped ? shift / SHIFT.factor : 0;
    while (shift < SHIFT.most) {
      setModel(model, objective, penalty, point, gradient, damping, shift);
      const outcome = solveStep(curvature);
      if (outcome && outcome.fall >= outcome.bestFall / SPOILED - rounding) return outcome;
      if (outcome || !curvature.relax?.()) shift = Math.max(SHIFT.first, shift * SHIFT.factor);
    }
    return null;
  }

  const [wantedFall, negligibleFall] = [
    tolerance * objective.unit,
    NEGLIGIBLE_FALL * objective.unit,
  ];

  function isLastStep({ bestFall }: StepOutcome, rounding: number): boolean {
    const small = model.step.every(
      (step, i) => Math.abs(step) * objective.scale[i] < NEGLIGIBLE_MOVE,
    );
    // A large shift shortens the step, and so understates what is left to gain.
    const left = bestFall * Math.max(1, shift * SHIFT.factor);
    return left <= Math.max(wantedFall, rounding / 10, small ? negligibleFall : 0);
  }

  let [iterations, converged] = [0, false];
  while (!converged && iterations < ITERATION_LIMIT) {
    const value = loss + penaltyAt(penalty, point);
    const rounding = ROUNDING * Math.abs(value) + 1e-3 * tolerance * objective.unit;
    const expected = findStep(rounding);
    if (!expected) break;
    converged = isLastStep(expected, rounding);
    from.set(point);
    const fallAt = (length: number): number => value - moveTo(length);
    let { length, fall } = backtrack(fallAt, inner(model.slope, model.step), rounding, converged);
    if (length === 1 && !converged && fall > EXPONENTIAL_TAIL * expected.fall + rounding) {
      fall = extrapolate(fallAt, fall);
    }
    iterations++;
    yield point;
    if (length < 1 && !(fall > rounding)) {
      // No gain can be seen, which is convergence if little was expected.
      converged ||= expected.bestFall <= negligibleFall + 100 * rounding;
      if (!(fall >= 0)) moveTo(0);
      if (damping > DAMPING.hopeless) break;
    }
    damping = nextDamping(damping, length, fall > expected.fall / 2);
  }
  return { point, loss, gradient, iterations, converged };
}

/** Marquardt's rule: damp more after a step that had to be cut, and less after one that went well. */
function nextDamping(damping: number, length: number, wentWell: boolean): number {
  if (length < 1) return Math.max(DAMPING.usual, Math.min(DAMPING.most, (2 * damping) / length));
  return wentWell ? Math.max(DAMPING.least, damping / 3) : damping;
}

function setModel(
  { slope, ridge, least, most }: StepModel,
  { scale, unit }: Objective,
  { mean, precision, l1, lower, upper }: Penalty,
  point: Float64Array,
  gradient: Float64Array,
  damping: number,
  shift: number,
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
    const size = scale[i] || 1;
    const blocked = slope[i] > 0 ? least[i] === 0 : most[i] === 0;
    ridge[i] =
      precision[i] +
      size * ((blocked ? 0 : damping * Math.abs(slope[i])) + (shift + SHIFT.always) * unit * size);
  }
}
