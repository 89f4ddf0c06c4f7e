import type { Dataset } from "@harmonia/core";
import { rowsOf } from "@harmonia/core/authoring";
import {
  isInformative,
  type Pair,
  pairOf,
  type Region,
  violationKey,
} from "@harmonia/learner-ranking/theory";

/** A candidate that never wins. */
export interface Loser {
  row: number;
  /** Beaten by one rival under every grammar, by one rival or another, or under the fixed rankings. */
  kind: "simple" | "collective" | "apriori";
  /** The row of that one rival. */
  by?: number;
}

/**
 * Each contender is a group of rows with the same violations, which some grammar makes the winners.
 * `allowed` are the grammars of the `whole` that have the a-priori rankings.
 */
export function findContenders(
  data: Dataset,
  tableau: number,
  whole: Region,
  allowed: Region,
): { contenders: number[][]; losers: Loser[] } {
  const losers: Loser[] = [];
  const unbounded: number[][] = [];
  for (const rows of profiles(data, tableau)) {
    const by = unbounded.find(([rival]) => !isInformative(pairOf(data, rival, rows[0])))?.[0];
    if (by === undefined) unbounded.push(rows);
    else for (const row of rows) losers.push({ row, kind: "simple", by });
  }

  const beat = ([row]: number[], rivals: number[][]): Pair[] =>
    rivals.filter(([rival]) => rival !== row).map(([rival]) => pairOf(data, row, rival));
  const winning = unbounded.filter((rows) => {
    const pairs = beat(rows, unbounded);
    if (allowed.narrowed(pairs)) return true;
    const kind = allowed !== whole && whole.narrowed(pairs) ? "apriori" : "collective";
    for (const row of rows) losers.push({ row, kind });
    return false;
  });
  return {
    contenders: winning.sort((a, b) => a[0] - b[0]),
    losers: losers.sort((a, b) => a.row - b.row),
  };
}

/** The rows, grouped by their violations. The fewest come first, so a bound precedes all it bounds. */
function profiles(data: Dataset, tableau: number): number[][] {
  const groups = new Map<string, { rows: number[]; total: number }>();
  for (const row of rowsOf(data, tableau)) {
    const key = violationKey(data, row);
    const marks = data.violations.subarray(data.rowStart[row], data.rowStart[row + 1]);
    const group = groups.get(key) ?? { rows: [], total: marks.reduce((a, b) => a + b, 0) };
    group.rows.push(row);
    groups.set(key, group);
  }
  return [...groups.values()].sort((a, b) => a.total - b.total).map(({ rows }) => rows);
}
