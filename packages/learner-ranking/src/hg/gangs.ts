import { demote, highest, optimalityTheory } from "../ot/demotion.js";
import { selfDefeating } from "../ot/opposition.js";
import { type Evidence, type NamedPair, namesOf } from "../pairs/evidence.js";
import { isInformative, type Pair } from "../pairs/pair.js";
import { irreducible } from "../search/conflict.js";

/** Violations of lighter constraints that together outweigh a constraint at least as heavy. */
export interface Gang {
  /** One constraint alone gangs up with itself, through several violations. */
  constraints: string[];
  against: string[];
  /** A comparison that the gang wins. */
  pair: NamedPair;
}

const FIRST_PAIRS = 3000;

/**
 * The gangs that OT cannot imitate, under weights that fit the pairs. Each comes from a set of pairs
 * with no ranking, and is set aside with its like until the rest have one or `limit` are found.
 */
export function findGangs(
  { data, namePair }: Evidence,
  pairs: readonly Pair[],
  weights: readonly number[],
  limit: number,
): Gang[] {
  const size = data.constraints.length;
  const unrankable = (set: readonly Pair[]): boolean => !optimalityTheory.solve(size, set);
  const isGang = (pair: Pair): boolean => !optimalityTheory.holds(pair, weights);
  const gangs: Gang[] = [];
  const likenesses: ((other: Pair) => boolean)[] = [];
  const stuck = (some: readonly Pair[], known: typeof likenesses): readonly Pair[] =>
    demote(
      size,
      some.filter((pair) => !known.some((isLike) => isLike(pair))),
    ).left;
  // Each gang costs a pass over the pairs, and in large data the first few often hold enough.
  for (const count of [FIRST_PAIRS, pairs.length]) {
    if (gangs.length === limit) break;
    let left = stuck(pairs.slice(0, count).filter(isInformative), likenesses);
    while (left.length > 0 && gangs.length < limit) {
      const pair = irreducible(selfDefeating(left), unrankable).find(isGang) as Pair;
      const [gang, against] = gangIn(pair, weights);
      gangs.push({
        constraints: namesOf(data, gang),
        against: namesOf(data, against),
        pair: namePair(pair),
      });
      const isLike = (other: Pair): boolean =>
        other.l.includes(against[0]) &&
        gang.every((column) => other.w.includes(column)) &&
        gangIn(other, weights).join(";") === [gang, against].join(";");
      likenesses.push(isLike);
      left = stuck(left, [isLike]);
    }
  }
  return gangs;
}

/** The fewest winner-preferrers that outweigh the loser's side, and those that they overrule. */
function gangIn({ w, l, wBy, lBy }: Pair, weights: readonly number[]): [number[], number[]] {
  let deficit = l.reduce((sum, column, at) => sum + weights[column] * lBy[at], 0);
  const gang: number[] = [];
  const forces = w.map((column, at) => ({ column, force: weights[column] * wBy[at] }));
  for (const { column, force } of forces.sort((a, b) => b.force - a.force)) {
    if (deficit > -1e-9) gang.push(column);
    deficit -= force;
  }
  const top = highest(w, weights);
  return [gang.sort((a, b) => a - b), l.filter((column) => weights[column] >= top)];
}
