import type { Pair } from "../pairs/pair.js";
import { margin, shortfall, squaredLength } from "./margin.js";

/** Each stage keeps one pair in this many, and passes over those kept as many times more. */
const NARROWING = 4;
const MOST_PASSES = 300;

/**
 * A guess at the pairs that bind the least weights, by the relaxation method (Agmon 1954): it
 * steps just far enough to mend each pair that fails, and attends to ever fewer of them.
 */
export function likelyBinding(constraints: number, pairs: readonly Pair[], count: number): Pair[] {
  const weights = new Float64Array(constraints).fill(1);
  for (let watched = pairs; ; ) {
    const passes = Math.min(MOST_PASSES, (2 * pairs.length) / watched.length);
    for (let pass = 0; pass < passes; pass++) relax(watched, weights);
    if (watched.length <= NARROWING * count) return tightest(pairs, weights, count);
    watched = tightest(pairs, weights, Math.ceil(watched.length / NARROWING));
  }
}

function relax(pairs: readonly Pair[], weights: Float64Array): void {
  for (const pair of pairs) {
    const gap = 1 - margin(pair, weights);
    if (gap <= 0) continue;
    const { w, l, wBy, lBy } = pair;
    const step = gap / squaredLength(pair);
    for (let at = 0; at < w.length; at++) weights[w[at]] += step * wBy[at];
    for (let at = 0; at < l.length; at++) {
      weights[l[at]] = Math.max(1, weights[l[at]] - step * lBy[at]);
    }
  }
}

/** Those with the greatest shortfalls. */
function tightest(pairs: readonly Pair[], weights: Float64Array, count: number): Pair[] {
  const shortfalls = new Float64Array(pairs.length);
  for (let at = 0; at < pairs.length; at++) shortfalls[at] = shortfall(pairs[at], weights);
  const bar = shortfalls.toSorted()[pairs.length - count];
  const above = pairs.filter((_, at) => shortfalls[at] > bar);
  return above.concat(pairs.filter((_, at) => shortfalls[at] === bar)).slice(0, count);
}
