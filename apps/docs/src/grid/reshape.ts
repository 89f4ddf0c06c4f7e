import { type Area, blockIn, type Grid, withBlock } from "./cells.js";

/** With `hasInputs`, a blank input means "the same as above". */
type Reshaping = (grid: Grid, area: Area, hasInputs?: boolean) => Grid;

/** The changes that the editor's menu offers for the selection. */
export const reshapings: Record<string, Reshaping> = {
  "Fill down": filledDown,
  "Insert a row above": (grid, { top }) => grid.toSpliced(top, 0, []),
  "Insert a column to the left": (grid, { left }) =>
    grid.map((row) => (row.length > left ? row.toSpliced(left, 0, "") : row)),
  "Delete the selected rows": withoutRows,
  "Delete the selected columns": (grid, { left, right }) =>
    grid.map((row) => row.toSpliced(left, right - left + 1)),
};

/** Copies the selection's first row into its others. A single row is filled from the one above. */
export function filledDown(grid: Grid, area: Area): Grid {
  const source = Math.max(0, area.top - Number(area.top === area.bottom));
  const [cells] = blockIn(grid, { ...area, top: source, bottom: source });
  const copies = Array.from({ length: area.bottom - source }, () => cells);
  return withBlock(grid, { row: source + 1, column: area.left }, copies);
}

/** The candidates that remain of a tableau keep its input, though the row that named it is gone. */
function withoutRows(grid: Grid, { top, bottom }: Area, hasInputs = false): Grid {
  const rest = grid.toSpliced(top, bottom - top + 1);
  const column = inputColumn(grid);
  const input = grid.slice(Math.max(1, top), bottom + 1).findLast((row) => row[column])?.[column];
  const row = rest.findIndex((cells, at) => at >= top && cells.some(Boolean));
  const isOrphan = hasInputs && row >= 0 && !rest[row][column];
  return input && isOrphan ? withBlock(rest, { row, column }, [[input]]) : rest;
}

/** The column that is headed so, or else the first that is in use. */
function inputColumn(grid: Grid): number {
  const head = grid.slice(0, 50).filter((row) => row.some(Boolean));
  const named = head[0]?.findIndex((cell) => /^input$/i.test(cell.trim())) ?? 0;
  return named >= 0 ? named : Math.min(...head.map((row) => row.findIndex(Boolean)));
}
