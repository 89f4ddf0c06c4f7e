import type { Random } from "@harmonia/core";
import { uniform } from "@harmonia/core/authoring";
import {
  type Minimum,
  minimise,
  newton,
  type Penalty,
  penaltyAt,
  withRidge,
} from "@harmonia/numerics";
import { headStart } from "./head-start.js";
import { contenders } from "./likelihood/contenders.js";
import type { Design } from "./likelihood/design.js";
import { evaluateLoss, saturatedLoss } from "./likelihood/likelihood.js";
import { type MaxEntObjective, maxEntObjective } from "./likelihood/objective.js";

export interface Search extends Minimum {
  /** How many starting points were tried, and how many of them led to the best fit. */
  starts: number;
  startsAtBest: number;
  /** True if no other start could have done better. */
  global: boolean;
}

/** Two fits this close, in log-likelihood, have reached the same height. */
const SAME = 0.01;
const FIRST_RANGE = 1.5;

type Climb = (among: Design, from: Float64Array) => Generator<Float64Array, Minimum>;

/**
 * The best weights. Hidden structure gives the likelihood several peaks, so then random starting
 * points are tried too, until they run out or one matches every frequency.
 */
export function* search(
  objective: MaxEntObjective,
  penalty: Penalty,
  start: Float64Array,
  random: Random,
  restarts?: number,
): Generator<Float64Array, Search> {
  const { design, unit } = objective;
  if (!design.hidden) {
    return {
      ...(yield* minimise(objective, penalty, headStart(design, penalty, start))),
      starts: 1,
      startsAtBest: 1,
      global: true,
    };
  }
  const shortlist = contenders(objective);
  const gradient = new Float64Array(start.length);
  evaluateLoss(objective, start);
  shortlist.admit(FIRST_RANGE, 0);
  let small = shortlist.design();
  let iterations = 0;

  /** Climbs among the contenders, admitting more until the rest add under `slack` to the loss. */
  function* settle(
    climb: Climb,
    from: Float64Array,
    slack: number,
    toBeat: number,
  ): Generator<Float64Array, Minimum> {
    for (let range = FIRST_RANGE; ; range *= 2) {
      const found = yield* climb(small, from);
      iterations += found.iterations;
      if (found.loss + penaltyAt(penalty, found.point) > toBeat) return found;
      // Only the last climb needs the gradient, which is half of the work.
      const loss = evaluateLoss(objective, found.point, climb === finely ? gradient : undefined);
      if (!(loss - found.loss > slack + 1e-13 * loss)) return { ...found, loss, gradient };
      shortlist.admit(range, slack / design.count.length);
      small = shortlist.design();
      from = found.point;
    }
  }

  const perfect = saturatedLoss(design) + SAME * unit;
  const rough = withRidge(penalty, objective, 1e-8);
  const roughly: Climb = (among, from) =>
    newton(maxEntObjective(among, 1e-6), rough, from, { tolerance: SAME / 10 });
  const finely: Climb = (among, from) =>
    minimise(maxEntObjective(among, 1e-9), penalty, from, { ridge: 1e-8, tolerance: 1e-7 });
  let best = { point: start, value: Infinity };
  let [starts, startsAtBest] = [0, 0];
  const heights: number[] = [];
  while (starts <= (restarts ?? defaultRestarts(design, heights.length)) && best.value > perfect) {
    const from = starts++ === 0 ? start : start.map((_, i) => (i < design.shared ? draw(i) : 0));
    const climbing = settle(roughly, from, (SAME * unit) / 4, best.value + SAME * unit);
    let step = climbing.next();
    for (; !step.done; step = climbing.next()) yield starts === 1 ? step.value : best.point;
    const { point, loss } = step.value;
    const value = loss + penaltyAt(penalty, point);
    if (heights.every((seen) => Math.abs(seen - value) > SAME * unit)) heights.push(value);
    if (value < best.value - SAME * unit) startsAtBest = 0;
    if (value < best.value + SAME * unit) startsAtBest++;
    if (value < best.value) best = { point, value };
  }
  const last = yield* settle(finely, best.point, 1e-5 * unit, Infinity);
  return { ...last, iterations, starts, startsAtBest, global: last.loss <= perfect };

  function draw(column: number): number {
    const low = penalty.lower[column] < 0 ? -10 : 0;
    return (low + (10 - low) * uniform(random)) / markSize(design, column);
  }
}

/** The size of one mark: 1 for ordinary counts of violations, else the column's own scale. */
export function markSize({ scale }: Design, column: number): number {
  return scale[column] === 0
    ? Infinity
    : scale[column] >= 1 && scale[column] <= 30
      ? 1
      : scale[column];
}

/**
 * After n starts have found k peaks, the share of starts that would find another is expected to be
 * k(k + 1) / n(n − 1) (Boender and Rinnooy Kan 1987). `enough` makes it a thousandth, but
 * on small data starts cost so little that all are tried.
 */
function defaultRestarts({ column }: Design, peaks: number): number {
  const enough = Math.ceil(Math.sqrt(1000 * peaks * (peaks + 1)));
  const [cheap, affordable] = [2e6 / column.length, 5e7 / column.length];
  return Math.max(10, Math.min(200, Math.max(enough, cheap), affordable));
}
