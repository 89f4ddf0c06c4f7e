import { InputError } from "@harmonia/core";
import { formatCount } from "@harmonia/core/authoring";
import type { Pair } from "../pairs/pair.js";
import { type Bias, type Demotion, demote, unranked } from "./demotion.js";

/** The search for a smallest set is exponential at worst; real analyses try a few dozen. */
const MOST_SETS = 200_000;

/**
 * Biased Constraint Demotion (Prince and Tesar 2004): markedness first, and otherwise the smallest
 * set of faithfulness constraints that frees the most markedness. The first of equals is taken.
 */
export function markednessBias(faithful: readonly boolean[]): Bias<Pair> {
  const marked = (columns: number[]): number[] => columns.filter((column) => !faithful[column]);
  return (rankable: number[], state: Demotion<Pair>): number[] => {
    if (marked(rankable).length > 0) return marked(rankable);
    const waiting = marked(unranked(state));
    if (waiting.length === 0) return rankable;

    const available = new Set(rankable);
    const deciders = ({ w }: Pair): number[] => w.filter((column) => available.has(column));
    const obstacles = waiting
      .map((column) => state.left.filter(({ l }) => l.includes(column)).map(deciders))
      .filter((lists) => lists.every((list) => list.length > 0));
    if (obstacles.length === 0) {
      const active = new Set(state.left.flatMap(deciders));
      return active.size > 0 ? rankable.filter((column) => active.has(column)) : rankable;
    }
    const stillWaiting = (set: number[]): number => {
      const left = state.left.filter(({ w }) => !w.some((column) => set.includes(column)));
      return marked(unranked(demote(faithful.length, left, marked))).length;
    };
    return smallestHittingSets(obstacles)
      .map((set) => ({ set, cost: stillWaiting(set) }))
      .reduce((best, next) => (next.cost < best.cost ? next : best)).set;
  };
}

/** The smallest sets that share a member with every list of some family, in the columns' order. */
function smallestHittingSets(families: number[][][]): number[][] {
  const found = new Map<string, number[]>();
  let tried = 0;
  function extend(set: number[], missed: number[][], size: number): void {
    if (++tried > MOST_SETS) {
      throw new InputError(
        `BCD tried ${formatCount(MOST_SETS)} sets of faithfulness constraints without finding the smallest that frees markedness. Use LFCD, which has a like bias and needs no search.`,
      );
    }
    if (missed.length === 0) found.set(set.join(), set);
    if (missed.length === 0 || set.length === size) return;
    for (const column of missed.reduce((a, b) => (b.length < a.length ? b : a))) {
      const larger = [...set, column].sort((a, b) => a - b);
      extend(
        larger,
        missed.filter((list) => !list.includes(column)),
        size,
      );
    }
  }
  for (let size = 1; found.size === 0; size++)
    for (const lists of families) extend([], lists, size);
  return [...found.values()].sort((a, b) => {
    const at = a.findIndex((column, index) => column !== b[index]);
    return a[at] - b[at];
  });
}
