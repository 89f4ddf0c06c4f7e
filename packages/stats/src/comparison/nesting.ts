import { buildDesign, findDependence, gram } from "@harmonia/maxent";
import type { Selection, Source } from "./sources.js";

/** Two sets, by their places in the list, of which the larger can do all that the smaller can. */
export interface Nesting {
  smaller: number;
  larger: number;
  /** True if the larger has the smaller's own constraints, and not just their parts. */
  adds: boolean;
}

/** `ranks` are the sets' numbers of independent weights. The empty set is paired only with the first. */
export function findNesting(sets: readonly Selection[], ranks: readonly number[]): Nesting[] {
  const members = identifyConstraints(sets);
  return sets.flatMap((set, smaller) => {
    const rivals = [...sets.keys()].filter(
      (at) =>
        (set.columns.length > 0 || at === 0) &&
        set.source.layout?.parses === sets[at].source.layout?.parses,
    );
    const adding = rivals.filter(
      (at) =>
        set.columns.length < sets[at].columns.length &&
        [...members[smaller]].every((member) => members[at].has(member)),
    );
    // A subset of a file that does as much as the whole file would only repeat the whole's test.
    const repeats = (at: number): boolean =>
      adding.some((other) => sets[other].source === sets[at].source && ranks[other] === ranks[at]);
    const splitting = rivals.filter(
      (at) => ranks[smaller] < ranks[at] && !repeats(at) && spans(sets[at], set),
    );
    return [
      ...adding.map((larger) => ({ smaller, larger, adds: true })),
      ...splitting.map((larger) => ({ smaller, larger, adds: false })),
    ];
  });
}

/** Each set's constraints, as numbers that are equal where the violations are, whatever the names. */
function identifyConstraints(sets: readonly Selection[]): Set<number>[] {
  const numbers = new Map<string, number>();
  function numberColumns({ data, layout }: Source): number[] {
    if (!layout) return [...data.constraints.keys()];
    const columns = data.constraints.map((): number[] => []);
    layout.rows.forEach((row, place) => {
      for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++) {
        columns[data.column[cell]].push(place, data.violations[cell]);
      }
    });
    return columns.map((cells) => {
      const key = cells.join();
      if (!numbers.has(key)) numbers.set(key, numbers.size);
      return numbers.get(key) as number;
    });
  }
  const sources = new Set(sets.map(({ source }) => source));
  const numbered = new Map([...sources].map((source) => [source, numberColumns(source)]));
  return sets.map(
    ({ source, columns }) => new Set(columns.map((at) => numbered.get(source)?.[at] as number)),
  );
}

/** True if each of the smaller set's constraints acts as some sum of multiples of the larger's. */
function spans(larger: Selection, smaller: Selection): boolean {
  const [ours, theirs] = [larger.source, smaller.source];
  const theirRow = ours.data.rowSurface.map((_, row) => (ours === theirs ? row : -1));
  ours.layout?.rows.forEach((row, place) => {
    theirRow[row] = theirs.layout?.rows[place] as number;
  });
  // The two sources side by side, the larger's columns first.
  const shift = ours.data.constraints.length;
  const rowStart = new Int32Array(theirRow.length + 1);
  const column = new Int32Array(ours.data.column.length + theirs.data.column.length);
  const violations = new Float64Array(column.length);
  let cells = 0;
  function copy({ data }: Source, row: number, by: number): void {
    for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++) {
      column[cells] = data.column[cell] + by;
      violations[cells++] = data.violations[cell];
    }
  }
  theirRow.forEach((other, row) => {
    copy(ours, row, 0);
    if (other >= 0) copy(theirs, other, shift);
    rowStart[row + 1] = cells;
  });
  const width = shift + theirs.data.constraints.length;
  const design = buildDesign({ ...ours.data, rowStart, column, violations }, width);
  const columns = [...larger.columns, ...smaller.columns.map((at) => at + shift)].filter(
    (at) => design.scale[at] > 0,
  );
  const { independent } = findDependence(gram(design, columns), columns, design.scale);
  return independent.every((at) => at < shift);
}
