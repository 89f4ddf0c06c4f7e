import type { Domination } from "@harmonia/learner-kit";
import { type Condition, distinct, isInformative } from "../pairs/pair.js";
import { demote } from "./demotion.js";
import { nonZero, premises } from "./entailment.js";

/** At least one of `w` dominates all of `l`, and therefore all of `implied` too. */
export interface Argument<Source> extends Condition {
  implied: number[];
  /** The conditions from which the argument follows, with the help of the other arguments. */
  sources: Source[];
}

/**
 * Consistent conditions in their smallest equivalent form: what OTSoft calls the Skeletal Basis,
 * or with `implied` the Most Informative Basis. Null past `limit` arguments.
 *
 * Fusional Reduction is exponential at worst. This is not: withholding a condition's `w` from
 * RCD shows all that they must dominate, and which of them could do the dominating.
 */
export function skeletalBasis<Source extends Condition>(
  constraints: number,
  conditions: readonly Source[],
  limit = Infinity,
): Argument<Source>[] | null {
  const needed = dropEntailed(constraints, conditions.filter(isInformative), limit);
  if (!needed) return null;
  const { dominatedBy } = premises(constraints, needed);
  const strongest = needed.map((source) => {
    const below = dominatedBy(source.w);
    const [w, l] = [source.w.filter((column) => below[column] === 0), nonZero(below)];
    return { source, key: w.join(), w, l, span: new Set([...w, ...l]) };
  });
  const basis = distinct(strongest, ({ key }) => key);
  return basis
    .map(({ key, w, l: all, span }) => {
      const inner = basis.filter(
        (other) => other.key !== key && other.w.every((at) => span.has(at)),
      );
      const follows = new Set(inner.flatMap((other) => other.l));
      const l = all.filter((column) => !follows.has(column));
      const alike = strongest.filter((other) => other.key === key).map(({ source }) => source);
      const sources = new Set(
        l.flatMap((at) => alike.find((source) => source.l.includes(at)) ?? []),
      );
      return { w, l, implied: all.filter((column) => follows.has(column)), sources: [...sources] };
    })
    .filter(isInformative)
    .sort(
      (a, b) => a.w.length - b.w.length || b.implied.length - a.implied.length || a.w[0] - b.w[0],
    );
}

/** Keeps a condition unless those kept before it entail it. Likely premises are met first. */
function dropEntailed<Source extends Condition>(
  constraints: number,
  conditions: readonly Source[],
  limit: number,
): Source[] | null {
  const { depth } = demote(constraints, conditions);
  const top = ({ w }: Source): number =>
    w.reduce((least, at) => Math.min(least, depth[at]), Infinity);
  const ordered = conditions
    .map((source) => ({ source, level: top(source) }))
    .sort((a, b) => b.level - a.level || a.source.w.length - b.source.w.length);
  const kept: Source[] = [];
  const known = premises(constraints);
  for (const { source } of ordered) {
    const below = known.dominatedBy(source.w);
    if (source.l.every((column) => below[column] > 0)) continue;
    if (kept.push(source) > limit) return null;
    known.add(source);
  }
  return kept;
}

/** The edges of a Hasse diagram, given all that each node is above: those that no path implies. */
export function coveringEdges(below: readonly (readonly number[])[]): Domination[] {
  const indirectFrom = new Int32Array(below.length).fill(-1);
  return below.flatMap((lowers, higher) => {
    // A node has more below it than any of those have, so each is met after all that lead to it.
    const covered = lowers
      .toSorted((a, b) => below[b].length - below[a].length)
      .filter((lower) => {
        if (indirectFrom[lower] === higher) return false;
        for (const further of below[lower]) indirectFrom[further] = higher;
        return true;
      });
    return covered.sort((a, b) => a - b).map((lower) => ({ higher, lower }));
  });
}
