import { type Dataset, forEachDifference } from "@harmonia/core";
import { parseRankings } from "@harmonia/learner-kit";

/** An elementary ranking condition (Prince 2002): some column in `w` dominates all those in `l`. */
export interface Condition {
  readonly w: readonly number[];
  readonly l: readonly number[];
}

/** A winner beside a loser. `w` are the columns that prefer the winner, and `l` the loser. */
export interface Pair extends Condition {
  /** Rows of the data, or −1 for an a-priori ranking. */
  readonly winner: number;
  readonly loser: number;
  /** By how many violations each column of `w` and of `l` prefers its candidate. */
  readonly wBy: readonly number[];
  readonly lBy: readonly number[];
}

/** Pairs are made by the million, and an array that has been pushed to keeps room for 16 more. */
const scratch: Record<"w" | "l" | "wBy" | "lBy", number[]> = { w: [], l: [], wBy: [], lBy: [] };

export function pairOf(data: Dataset, winner: number, loser: number): Pair {
  const { w, l, wBy, lBy } = scratch;
  let ws = 0;
  let ls = 0;
  forEachDifference(data, loser, winner, (column, difference) => {
    if (difference > 0) {
      w[ws] = column;
      wBy[ws++] = difference;
    } else {
      l[ls] = column;
      lBy[ls++] = -difference;
    }
  });
  return {
    winner,
    loser,
    w: w.slice(0, ws),
    l: l.slice(0, ls),
    wBy: wBy.slice(0, ws),
    lBy: lBy.slice(0, ls),
  };
}

/** Each a-priori ranking, as the pair that would prove it. */
export function aprioriPairs(data: Dataset, rankings: readonly string[] = []): Pair[] {
  const unseen = { winner: -1, loser: -1 };
  return parseRankings(data, rankings).map(({ higher, lower }) => {
    return { ...unseen, w: [higher], l: [lower], wBy: [1], lBy: [1] };
  });
}

export function isApriori({ winner }: Pair): boolean {
  return winner < 0;
}

/** The two candidates have the same violations, so no grammar can tell them apart. */
export function isTie({ w, l }: Condition): boolean {
  return w.length + l.length === 0;
}

/** Some grammars choose the loser. Otherwise the pair says nothing about the grammar. */
export function isInformative({ l }: Condition): boolean {
  return l.length > 0;
}

/** Equal for two pairs with the same differences in violations. */
export function pairKey({ w, l, wBy, lBy }: Pair): string {
  return `${w} ${l} ${wBy} ${lBy}`;
}

/** Makes a function that gives one object for all the pairs with the same differences. */
export function pairSharer(): (pair: Pair) => Pair {
  const known = new Map<string, Pair>();
  return (pair: Pair): Pair => {
    const key = pairKey(pair);
    if (!known.has(key)) known.set(key, pair);
    return known.get(key) as Pair;
  };
}

/** The first of the items with each key. */
export function distinct<Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown): Item[] {
  const first = new Map<unknown, Item>();
  for (const item of items) {
    const key = keyOf(item);
    if (!first.has(key)) first.set(key, item);
  }
  return [...first.values()];
}
