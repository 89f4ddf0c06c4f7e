import type { Condition } from "../pairs/pair.js";

/** Consistent conditions, indexed so that each question about them takes one pass. */
export interface Premises {
  add(condition: Condition): void;
  /**
   * For each column, above 0 if one of `columns` must dominate it. Those are the columns that RCD
   * cannot rank while `columns` are withheld.
   */
  dominatedBy(columns: readonly number[]): Int32Array;
}

export function premises(constraints: number, given: readonly Condition[] = []): Premises {
  const losing: (readonly number[])[] = [];
  const decides = Array.from({ length: constraints }, (): number[] => []);
  const blockers = new Int32Array(constraints);

  function add({ w, l }: Condition): void {
    for (const column of w) decides[column].push(losing.length);
    for (const column of l) blockers[column]++;
    losing.push(l);
  }

  function dominatedBy(columns: readonly number[]): Int32Array {
    const blocked = blockers.slice();
    const decided = new Uint8Array(losing.length);
    const rankable: number[] = [];
    for (let column = 0; column < constraints; column++) {
      if (blocked[column] === 0) rankable.push(column);
    }
    for (const column of rankable) {
      if (columns.includes(column)) continue;
      for (const condition of decides[column]) {
        if (decided[condition]) continue;
        decided[condition] = 1;
        for (const freed of losing[condition]) if (--blocked[freed] === 0) rankable.push(freed);
      }
    }
    return blocked;
  }

  for (const condition of given) add(condition);
  return { add, dominatedBy };
}

/** Whether one column dominates another in every ranking that meets the conditions. */
export function necessaryDominations(
  constraints: number,
  conditions: readonly Condition[],
): (higher: number, lower: number) => boolean {
  const { dominatedBy } = premises(constraints, conditions);
  const words = Math.ceil(constraints / 32);
  const bits = new Int32Array(constraints * words);
  // A typology keeps one of these for each language, so it holds bits and nothing else.
  for (const higher of new Set(conditions.flatMap(({ w }) => w))) {
    dominatedBy([higher]).forEach((blocked, lower) => {
      if (blocked > 0) bits[higher * words + (lower >> 5)] |= 1 << (lower & 31);
    });
  }
  return (higher: number, lower: number): boolean =>
    (bits[higher * words + (lower >> 5)] & (1 << (lower & 31))) !== 0;
}

export function nonZero(values: Int32Array): number[] {
  return [...values.keys()].filter((at) => values[at] !== 0);
}
