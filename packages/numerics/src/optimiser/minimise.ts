import { type Minimum, type NewtonSettings, newton } from "./newton.js";
import { isUnpenalised, type Objective, type Penalty } from "./objective.js";

const FIRST_TETHER = 1e-6;
const LAST_TETHER = 1e-14;

/**
 * Ties each parameter that has no Gaussian prior faintly to 0. The optimum is then finite and, for
 * a convex loss, unique: of all the weights that fit equally well, the smallest.
 */
export function tethered(penalty: Penalty, { reach, unit }: Objective, strength: number): Penalty {
  const precision = penalty.precision.map(
    (given, i) => given || strength * unit * (reach[i] || 1) ** 2,
  );
  return { ...penalty, precision };
}

/** The optimum or, if there is none, a point whose loss is well within 0.001 of the lowest. */
export function* minimise(
  objective: Objective & { preferExact?(): void },
  penalty: Penalty,
  start: Float64Array,
  { tether = FIRST_TETHER, ...settings }: NewtonSettings & { tether?: number } = {},
): Generator<Float64Array, Minimum> {
  let best = yield* newton(objective, tethered(penalty, objective, tether), start, settings);
  if (!start.some((_, i) => isUnpenalised(penalty, i) || penalty.l1[i] > 0)) return best;
  objective.preferExact?.();
  // Each slackening gains about a hundredth of what the last did, so little is left after this.
  for (let strength = tether / 100; strength >= LAST_TETHER; strength /= 100) {
    const slack = tethered(penalty, objective, strength);
    const next = yield* newton(objective, slack, best.point, { ...settings, damping: 0.01 });
    const gain = best.loss - next.loss;
    best = { ...next, iterations: best.iterations + next.iterations };
    if (gain < 1e-3 * objective.unit) break;
  }
  return best;
}
