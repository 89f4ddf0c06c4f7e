import { matcher } from "../ui/listing.js";

/** Rows of text, which may differ in length. An edit makes a new grid that shares the other rows. */
export type Grid = readonly (readonly string[])[];

export interface Place {
  row: number;
  column: number;
}

/** Both ends are included. */
export interface Area {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export function areaBetween(a: Place, b: Place): Area {
  return {
    top: Math.min(a.row, b.row),
    left: Math.min(a.column, b.column),
    bottom: Math.max(a.row, b.row),
    right: Math.max(a.column, b.column),
  };
}

export function cellAt(grid: Grid, { row, column }: Place): string {
  return grid[row]?.[column] ?? "";
}

export function widthOf(grid: Grid): number {
  return grid.reduce((most, row) => Math.max(most, row.length), 0);
}

/** Writes a block with its corner at a place. The grid grows to hold it. */
export function withBlock(grid: Grid, { row, column }: Place, block: Grid): Grid {
  return Array.from({ length: Math.max(grid.length, row + block.length) }, (_, at) => {
    const [old = [], fresh] = [grid[at], block[at - row]];
    if (!fresh) return old;
    const length = Math.max(old.length, column + fresh.length);
    return Array.from({ length }, (_, index) => fresh[index - column] ?? old[index] ?? "");
  });
}

export function blockIn(grid: Grid, { top, left, bottom, right }: Area): Grid {
  return Array.from({ length: bottom - top + 1 }, (_, row) =>
    Array.from({ length: right - left + 1 }, (_, column) => grid[top + row]?.[left + column] ?? ""),
  );
}

export function cleared(grid: Grid, { top, left, bottom, right }: Area): Grid {
  return grid.map((row, at) =>
    at < top || at > bottom ? row : [...row].fill("", left, right + 1),
  );
}

/** The first place at which two grids differ. */
export function firstDifference(one: Grid, other: Grid): Place | undefined {
  for (let row = 0; row < Math.max(one.length, other.length); row++) {
    const [a = [], b = []] = [one[row], other[row]];
    if (a === b) continue;
    const column = (a.length > b.length ? a : b).findIndex(
      (_, at) => (a[at] ?? "") !== (b[at] ?? ""),
    );
    if (column >= 0) return { row, column };
  }
  return undefined;
}

/** The next cell after a place that holds some text, going round to the top. */
export function find(grid: Grid, text: string, after: Place): Place | undefined {
  const has = matcher(text);
  for (let step = 0; step <= grid.length && grid.length > 0; step++) {
    const row = (after.row + step) % grid.length;
    const column = grid[row].findIndex((cell, at) => (step > 0 || at > after.column) && has(cell));
    if (column >= 0) return { row, column };
  }
  return undefined;
}
