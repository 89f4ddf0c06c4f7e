import { demote } from "../ot/demotion.js";
import { opposers, unopposed } from "../ot/opposition.js";
import { distinct, type Pair, pairKey } from "../pairs/pair.js";
import type { Theory } from "../pairs/theory.js";

/** Finding the smallest conflict is exponential at worst. This much work takes a second or so. */
const MOST_WORK = 30_000_000;
/** The work of solving, for each pair and constraint, in units of one look at a pair. */
const SOLVING = 30;
/** Trying each pair of a larger conflict would take minutes, and nobody could read the result. */
const MOST_TRIMMED = 80;

/**
 * Pairs that no grammar satisfies together, taken from pairs that have no grammar. If `smallest`
 * is true there is no such set of fewer; if `irreducible` is, none of them can be spared.
 */
export function smallestConflict(
  theory: Theory,
  constraints: number,
  all: readonly Pair[],
): { pairs: Pair[]; smallest: boolean; irreducible: boolean } {
  // Pairs that a ranking can decide are part of no conflict, under weighting either.
  const pairs = distinct(demote(constraints, all).left, pairKey).sort(
    (a, b) => a.w.length - b.w.length,
  );
  const opposing = opposers(pairs);
  const order = new Map(pairs.map((pair, index) => [pair, index]));
  let work = 0;

  /** Pairs of which a conflict needs one more, or null if these conflict already. */
  function objections(chosen: Pair[], room: number): readonly Pair[] | null {
    const open = unopposed(chosen).map((column) => opposing.get(column) ?? []);
    work += SOLVING * chosen.length;
    if (open.length > 0) return open.reduce((a, b) => (b.length < a.length ? b : a));
    const values = theory.solve(constraints, chosen);
    work += SOLVING * constraints * chosen.length + (room > 0 ? pairs.length : 0);
    return values && (room > 0 ? pairs.filter((pair) => !theory.holds(pair, values)) : []);
  }

  function extend(chosen: Pair[], room: number): Pair[] | undefined {
    const next = objections(chosen, room);
    if (!next) return chosen;
    for (const pair of room > 0 ? next : []) {
      if (work++ > MOST_WORK) return undefined;
      // A set is met only from its earliest member.
      if ((order.get(pair) as number) < (order.get(chosen[0]) as number)) continue;
      const found = extend([...chosen, pair], room - 1);
      if (found) return found;
    }
    return undefined;
  }

  let size = 0;
  while (work <= MOST_WORK) {
    size++;
    for (const pair of pairs) {
      const found = work <= MOST_WORK && extend([pair], size - 1);
      if (found)
        return {
          pairs: found.sort((a, b) => a.winner - b.winner),
          smallest: true,
          irreducible: true,
        };
    }
  }
  const suspects = theory.suspects(constraints, pairs);
  const trimmed = suspects.length <= MOST_TRIMMED;
  const some = trimmed ? irreducible(suspects, (set) => !theory.solve(constraints, set)) : suspects;
  return {
    pairs: some.sort((a, b) => a.winner - b.winner),
    smallest: some.length === size,
    irreducible: trimmed,
  };
}

/** A part of the items that still fails, and from which none can be dropped (Junker 2004). */
export function irreducible<Item>(items: readonly Item[], fails: (set: Item[]) => boolean): Item[] {
  function reduce(kept: Item[], from: Item[], changed: boolean): Item[] {
    if (changed && fails(kept)) return [];
    if (from.length <= 1) return from;
    const [early, late] = [from.slice(0, from.length >> 1), from.slice(from.length >> 1)];
    const fromLate = reduce([...kept, ...early], late, true);
    return [...reduce([...kept, ...fromLate], early, fromLate.length > 0), ...fromLate];
  }
  return reduce([], [...items], false);
}
