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
  const fates = canWin.map((): Fate => ({ fatal: new Map() }));
  let alive = [...fates.keys()];
  let end = 0;
  for (let start = 0; start < columns.length && alive.length > 1; start = end) {
    while (end < columns.length && columns[end].weight === columns[start].weight) end++;
    const stratum = columns.slice(start, end);
    // Better on some constraint of the stratum, and worse on none.
    const beats = (rival: number, row: number): boolean =>
      stratum.every(({ counts }) => counts[rival] <= counts[row]) &&
      stratum.some(({ counts }) => counts[rival] < counts[row]);
    const winners = alive.filter((row) => canWin[row]);
    alive = alive.filter((row) => {
      if (canWin[row]) return true;
      const level = (rival: number): boolean =>
        stratum.every(({ counts }) => counts[rival] === counts[row]);
      if (winners.some(level)) return true;
      // Where winners vary, a loser may fall to a different one under each order.
      const rivals = winners.filter((rival) => beats(rival, row)).slice(0, 1);
      stratum.forEach(({ counts }, at) => {
        const allowed = (rivals.length > 0 ? rivals : winners).reduce(
          (least, rival) => Math.min(least, counts[rival]),
          Infinity,
        );
        if (counts[row] > allowed) fates[row].fatal.set(start + at, allowed);
      });
      fates[row].shadedFrom = end;
      return false;
    });
  }
  if (alive.length === 1) fates[alive[0]].shadedFrom = end;
  return fates;
}
