import { type Minimum, type NewtonSettings, newton } from "./newton.js";
import { isUnpenalised, type Objective, type Penalty } from "./objective.js";

const FIRST_RIDGE = 1e-6;
const LAST_RIDGE = 1e-14;
const RIDGE_DIVISOR = 100;
/** In units of the objective. A weaker ridge would gain only about a hundredth of this again. */
const NEGLIGIBLE_GAIN = 1e-3;
/** Each weaker ridge starts from the last optimum, which is close. */
const WARM_START_DAMPING = 0.01;

/**
 * Puts a faint ridge penalty (Hoerl and Kennard 1970) on each parameter that has no Gaussian prior.
 * The optimum is then finite and, for a convex loss, unique: of all the weights that fit equally
 * well, the smallest.
 */
export function withRidge(
  penalty: Penalty,
  { scale, unit }: Objective,
  strength = FIRST_RIDGE,
): Penalty {
  const precision = penalty.precision.map(
    (given, i) => given || strength * unit * (scale[i] || 1) ** 2,
  );
  return { ...penalty, precision };
}

/**
 * The optimum or, if there is none, a point whose loss is well within 0.001 of the lowest. It
 * solves with a ridge, and then with weaker ones until the loss stops falling (continuation).
 */
export function* minimise(
  objective: Objective & { preferExact?(): void },
  penalty: Penalty,
  start: Float64Array,
  { ridge = FIRST_RIDGE, ...settings }: NewtonSettings & { ridge?: number } = {},
): Generator<Float64Array, Minimum> {
  let best = yield* newton(objective, withRidge(penalty, objective, ridge), start, settings);
  if (!start.some((_, i) => isUnpenalised(penalty, i) || penalty.l1[i] > 0)) return best;
  objective.preferExact?.();
  for (let strength = ridge / RIDGE_DIVISOR; strength >= LAST_RIDGE; strength /= RIDGE_DIVISOR) {
    const weaker = withRidge(penalty, objective, strength);
    const next = yield* newton(objective, weaker, best.point, {
      ...settings,
      damping: WARM_START_DAMPING,
    });
    const gain = best.loss - next.loss;
    best = { ...next, iterations: best.iterations + next.iterations };
    if (gain < NEGLIGIBLE_GAIN * objective.unit) break;
  }
  return best;
}
