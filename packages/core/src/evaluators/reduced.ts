import { type Dataset, rowsOf } from "../data/dataset.js";
import type { Weighting } from "../data/weighting.js";

/** A constraint in one tableau. */
export interface Column {
  /** Its weight or ranking value. */
  value: number;
  /** The violations of each group of rows. */
  marks: number[];
}

/** A tableau without what decides nothing. */
export interface ReducedTableau {
  /** The rows, grouped by their violations. The rows of a group always tie. */
  groups: number[][];
  /** The constraints that tell any groups apart, UR constraints included. */
  columns: Column[];
}

export function reduceTableau(
  data: Dataset,
  weighting: Weighting,
  tableau: number,
): ReducedTableau {
  const { rowStart, rowUr, column, violations } = data;
  const urOf = (row: number): number => (weighting.present[rowUr[row]] ? rowUr[row] : -1);
  const byMarks = new Map<string, number[]>();
  for (const row of rowsOf(data, tableau)) {
    let key = `${urOf(row)}`;
    for (let cell = rowStart[row]; cell < rowStart[row + 1]; cell++) {
      key += ` ${column[cell]} ${violations[cell]}`;
    }
    if (!byMarks.get(key)?.push(row)) byMarks.set(key, [row]);
  }
  const groups = [...byMarks.values()];

  const general = new Map<number, Column>();
  groups.forEach(([row], group) => {
    for (let cell = rowStart[row]; cell < rowStart[row + 1]; cell++) {
      const at = column[cell];
      const own = general.get(at) ?? { value: weighting.weights[at], marks: groups.map(() => 0) };
      own.marks[group] = violations[cell];
      general.set(at, own);
    }
  });
  const lexical = [...new Set(groups.map(([row]) => urOf(row)))]
    .filter((ur) => ur >= 0)
    .map((ur) => ({
      value: weighting.lexical[ur],
      marks: groups.map(([row]) => +(urOf(row) !== ur)),
    }));
  const all = [...groups.keys()];
  return { groups, columns: [...general.values(), ...lexical].filter((own) => decisive(own, all)) };
}

/** Under OT, the groups that are left once a constraint has had its say. */
export function survivorsOf({ marks }: Column, groups: readonly number[]): number[] {
  const fewest = groups.reduce((least, group) => Math.min(least, marks[group]), Infinity);
  return groups.filter((group) => marks[group] === fewest);
}

/** Whether a constraint tells any of these groups apart. */
export function decisive({ marks }: Column, groups: readonly number[]): boolean {
  return groups.some((group) => marks[group] !== marks[groups[0]]);
}
