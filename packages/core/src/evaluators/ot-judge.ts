import { decisive, type ReducedTableau, survivorsOf } from "./reduced.js";
import type { Judge } from "./tally.js";

/** A group is compared with no more rivals than this, which keeps the time linear. */
const MOST_RIVALS = 100;
/** Past this many survivors in all its branches, a tree is grown afresh. */
const MOST_KEPT = 1_000_000;

/** The tableau without groups that a rival harmonically bounds, as they win under no ranking. */
export function withoutBounded({ groups, columns }: ReducedTableau): ReducedTableau {
  const totals = groups.map((_, group) =>
    columns.reduce((sum, { marks }) => sum + marks[group], 0),
  );
  const kept: number[] = [];
  for (const group of [...groups.keys()].sort((a, b) => totals[a] - totals[b])) {
    const bounds = (rival: number): boolean =>
      columns.every(({ marks }) => marks[rival] <= marks[group]);
    if (!kept.slice(0, MOST_RIVALS).some(bounds)) kept.push(group);
  }
  return {
    groups: kept.map((group) => groups[group]),
    columns: columns
      .filter((column) => decisive(column, kept))
      .map(({ value, marks }) => ({ value, marks: kept.map((group) => marks[group]) })),
  };
}

/** The groups that are left, the columns that tell them apart, and who is left after each. */
interface Branch {
  survivors: number[];
  deciders: number[];
  next: (Branch | undefined)[];
}

/** The highest constraint that tells the survivors apart thins them out, until one is left. */
export function rankingJudge({ groups, columns }: ReducedTableau): Judge {
  let kept = 0;
  const branchOf = (survivors: number[]): Branch => {
    const deciders = [...columns.keys()].filter((at) => decisive(columns[at], survivors));
    kept += survivors.length + deciders.length;
    return { survivors, deciders, next: deciders.map(() => undefined) };
  };
  const trunk = branchOf([...groups.keys()]);
  return (ranks: Float64Array): number => {
    if (kept > MOST_KEPT) [kept, trunk.next] = [0, trunk.next.map(() => undefined)];
    let branch = trunk;
    while (branch.deciders.length > 0) {
      const { survivors, deciders, next } = branch;
      let top = 0;
      for (let at = 1; at < deciders.length; at++) {
        top += (at - top) * +(ranks[deciders[at]] > ranks[deciders[top]]);
      }
      branch = next[top] ?? branchOf(survivorsOf(columns[deciders[top]], survivors));
      next[top] = branch;
    }
    return branch.survivors[0];
  };
}
