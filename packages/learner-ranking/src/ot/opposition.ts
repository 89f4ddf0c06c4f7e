import type { Pair } from "../pairs/pair.js";

/** For each column, the pairs in which it prefers the loser. */
export function opposers(pairs: readonly Pair[]): Map<number, Pair[]> {
  const byColumn = new Map<number, Pair[]>();
  for (const pair of pairs) {
    for (const column of pair.l) {
      if (!byColumn.has(column)) byColumn.set(column, []);
      byColumn.get(column)?.push(pair);
    }
  }
  return byColumn;
}

/** The columns that prefer a winner and no loser. With none, the pairs have no ranking. */
export function unopposed(pairs: readonly Pair[]): number[] {
  const open: number[] = [];
  for (const { w } of pairs) {
    for (const column of w) if (!pairs.some(({ l }) => l.includes(column))) open.push(column);
  }
  return open;
}

/** From pairs on which RCD is stuck, a few that have no ranking: at most one more than the columns. */
export function selfDefeating(stuck: readonly Pair[]): Pair[] {
  let simplest = stuck[0];
  const simplestAgainst: Pair[] = [];
  for (const pair of stuck) {
    const { length } = pair.w;
    if (length < simplest.w.length) simplest = pair;
    for (const column of pair.l) {
      if (!(simplestAgainst[column]?.w.length <= length)) simplestAgainst[column] = pair;
    }
  }
  const chosen = [simplest];
  const opposed = new Set(chosen[0].l);
  for (const { w } of chosen) {
    for (const column of w) {
      if (opposed.has(column)) continue;
      const answer = simplestAgainst[column];
      chosen.push(answer);
      for (const each of answer.l) opposed.add(each);
    }
  }
  return chosen;
}
