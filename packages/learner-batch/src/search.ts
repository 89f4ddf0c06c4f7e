import { type Random, uniform } from "@harmonia/core";
import type { Design } from "./likelihood/design.js";
import { saturatedLoss } from "./likelihood/likelihood.js";
import type { MaxEntObjective } from "./likelihood/objective.js";
import { minimise, tethered } from "./optimiser/minimise.js";
import { type Minimum, newton } from "./optimiser/newton.js";
import { type Penalty, penaltyAt } from "./optimiser/objective.js";

export interface Search extends Minimum {
  /** How many starting points were tried, and how many of them led to the best fit. */
  starts: number;
  startsAtBest: number;
  /** True if no other start could have done better. */
  global: boolean;
}

/** Two fits this close, in log-likelihood, have reached the same height. */
const SAME = 0.01;

/**
 * The best weights. Hidden structure gives the likelihood several peaks, so then random starting
 * points are tried too, until they run out or one matches every frequency.
 */
export function* search(
  objective: MaxEntObjective,
  penalty: Penalty,
  start: Float64Array,
  random: Random,
  restarts = defaultRestarts(objective.design),
): Generator<Float64Array, Search> {
  const { design, unit } = objective;
  if (!design.hidden) {
    return {
      ...(yield* minimise(objective, penalty, start)),
      starts: 1,
      startsAtBest: 1,
      global: true,
    };
  }
  const perfect = saturatedLoss(design) + SAME * unit;
  const rough = tethered(penalty, objective);
  let best = { point: start, value: Infinity };
  let [starts, startsAtBest, iterations] = [0, 0, 0];
  while (starts <= restarts && best.value > perfect) {
    const from = starts++ === 0 ? start : start.map((_, i) => (i < design.shared ? draw(i) : 0));
    const climb = newton(objective, rough, from, { tolerance: 1e-4 });
    let step = climb.next();
    for (; !step.done; step = climb.next()) yield starts === 1 ? step.value : best.point;
    const { point, loss } = step.value;
    const value = loss + penaltyAt(penalty, point);
    iterations += step.value.iterations;
    if (value < best.value - SAME * unit) startsAtBest = 0;
    if (value < best.value + SAME * unit) startsAtBest++;
    if (value < best.value) best = { point, value };
  }
  const last = yield* minimise(objective, penalty, best.point, { damping: 0.01 });
  iterations += last.iterations;
  return { ...last, iterations, starts, startsAtBest, global: best.value <= perfect };

  function draw(column: number): number {
    const low = penalty.lower[column] < 0 ? -10 : 0;
    return (low + (10 - low) * uniform(random)) / markSize(design, column);
  }
}

/** The size of one mark: 1 for ordinary counts of violations, else the column's own scale. */
export function markSize({ reach }: Design, column: number): number {
  return reach[column] === 0
    ? Infinity
    : reach[column] >= 1 && reach[column] <= 30
      ? 1
      : reach[column];
}

function defaultRestarts({ column }: Design): number {
  return Math.max(10, Math.min(100, Math.floor(5e7 / column.length)));
}
