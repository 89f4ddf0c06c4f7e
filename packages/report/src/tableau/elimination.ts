import type { ConstraintColumn } from "./columns.js";

/** How one candidate fares under a ranking. */
export interface Fate {
  /** Column → the most violations that would have survived there. */
  fatal: Map<number, number>;
  /** The first column that no longer matters to it. */
  shadedFrom?: number;
}

/**
 * Works through columns that are in ranking order; those of equal weight are a stratum. `canWin`
 * says which candidates the grammar ever produces, since a stratum may leave the choice open.
 */
export function eliminate(columns: ConstraintColumn[], canWin: boolean[]): Fate[] {
  const winners = [...canWin.keys()].filter((row) => canWin[row]);
  const fates = canWin.map(
    (wins, row): Fate => (wins ? { fatal: new Map() } : fall(columns, row, winners)),
  );
  if (winners.length === 1 && fates.length > 1) {
    const decided = fates.reduce((last, { shadedFrom = 0 }) => Math.max(last, shadedFrom), 0);
    fates[winners[0]].shadedFrom = decided;
  }
  return fates;
}

/** A loser falls in the first stratum where no winner is still level with it. */
function fall(columns: ConstraintColumn[], loser: number, winners: number[]): Fate {
  const fatal = new Map<number, number>();
  let rivals = winners;
  for (let start = 0, end = 0; start < columns.length; start = end) {
    while (end < columns.length && columns[end].weight === columns[start].weight) end++;
    const stratum = columns.slice(start, end).map(({ counts }) => counts);
    const level = rivals.filter((rival) =>
      stratum.every((counts) => counts[rival] === counts[loser]),
    );
    if (level.length > 0) {
      rivals = level;
      continue;
    }
    // Failing one rival that is nowhere worse, it falls to different ones under different orders.
    const better = rivals.find((rival) =>
      stratum.every((counts) => counts[rival] <= counts[loser]),
    );
    const victors = better === undefined ? rivals : [better];
    stratum.forEach((counts, at) => {
      const allowed = victors.reduce((least, rival) => Math.min(least, counts[rival]), Infinity);
      if (counts[loser] > allowed) fatal.set(start + at, allowed);
    });
    return { fatal, shadedFrom: end };
  }
  return { fatal };
}
