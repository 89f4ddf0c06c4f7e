import type { Pair } from "../pairs/pair.js";

/** The winner's lead in harmony. */
export function margin({ w, l, wBy, lBy }: Pair, weights: ArrayLike<number>): number {
  let lead = 0;
  for (let at = 0; at < w.length; at++) lead += weights[w[at]] * wBy[at];
  for (let at = 0; at < l.length; at++) lead -= weights[l[at]] * lBy[at];
  return lead;
}

function squaredLength({ wBy, lBy }: Pair): number {
  let sum = 0;
  for (const by of wBy) sum += by * by;
  for (const by of lBy) sum += by * by;
  return sum;
}

/** How far the weights must move to put the winner ahead by 1. Below 0 if it is further ahead. */
export function shortfall(pair: Pair, weights: ArrayLike<number>): number {
  return (1 - margin(pair, weights)) / Math.sqrt(squaredLength(pair));
}
