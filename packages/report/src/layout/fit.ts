import type { Grid } from "./grid.js";
import { longest, wrap } from "./text.js";

/** The characters of small type that fit across a printed page. */
export const PAGE_WIDTH = 96;

/** The space between two columns, in characters. */
export const GUTTER = 2;

const MOST_LINES_TOGETHER = 25;

export function totalWidth(widths: number[]): number {
  return widths.reduce((sum, width) => sum + width + GUTTER, -GUTTER);
}

/** Narrows the widest columns until all fit. Words, numbers and candidates are never broken. */
export function fitWidths({ boxed, columns, head, body }: Grid, available: number): number[] {
  let widths = columns.map(({ width }) => width);
  if (totalWidth(widths) <= available) return widths;
  const least = columns.map(({ align }, at) => {
    const prose = !boxed && align === "left";
    const pieces = [
      ...head.flatMap((row) => row[at].split(" ")),
      ...body.flatMap((row) => (prose ? row[at].split(" ") : row[at])),
    ];
    return longest(pieces);
  });
  for (let most = available; most > 0 && totalWidth(widths) > available; most--) {
    widths = widths.map((width, at) => Math.max(least[at], Math.min(width, most)));
  }
  return widths;
}

/**
 * A grid that cannot be narrowed enough, as several that each repeat its labels: the first column,
 * or a tableau's first two. `room` is the width that so many columns may take.
 */
export function splitColumns(grid: Grid, room: (columns: number) => number): Grid[] {
  const part = (kept: number[]): Grid => ({
    ...grid,
    columns: kept.map((at, place) =>
      grid.boxed && place === 2 ? { ...grid.columns[at], rule: "double" } : grid.columns[at],
    ),
    head: grid.head.map((row) => kept.map((at) => row[at])),
    body: grid.body.map((row) => kept.map((at) => row[at])),
    isShaded: (row: number, column: number): boolean => grid.isShaded(row, kept[column]),
  });
  const all = [...grid.columns.keys()];
  if (totalWidth(fitWidths(grid, room(all.length))) <= room(all.length)) return [grid];
  const labels = all.slice(0, grid.boxed ? 2 : 1);
  const parts = [[...labels]];
  for (const at of all.slice(labels.length)) {
    const last = parts[parts.length - 1];
    const wider = [...last, at];
    const fits = totalWidth(wider.map((each) => grid.columns[each].width)) <= room(wider.length);
    if (fits || last.length === labels.length) last.push(at);
    else parts.push([...labels, at]);
  }
  return parts.map(part);
}

/** In a tableau much too wide for the page, the constraints' names are turned on their side. */
export function turnedColumns({ boxed, columns }: Grid): boolean[] {
  const tooWide = boxed && totalWidth(columns.map(({ width }) => width)) > 1.2 * PAGE_WIDTH;
  return columns.map(({ align }) => tooWide && align === "center");
}

/** The width of each column on a page, once a table is wrapped or a tableau's names are turned. */
export function pageWidths(grid: Grid): number[] {
  if (!grid.boxed) return fitWidths(grid, PAGE_WIDTH);
  const below = [...grid.head.slice(1), ...grid.body];
  return turnedColumns(grid).map((turned, at) =>
    turned ? Math.max(1, longest(below.map((row) => row[at]))) : grid.columns[at].width,
  );
}

/** The size of type at which a grid fits across a page, as a share of the usual size. */
export function shrinkage(grid: Grid): number {
  return Math.min(1, PAGE_WIDTH / totalWidth(pageWidths(grid)));
}

/** A short grid is kept on one page. A long one would leave a gap before it, or not fit at all. */
export function spansPages(grid: Grid): boolean {
  const widths = pageWidths(grid);
  const height = (row: string[]): number =>
    row.reduce((most, text, at) => Math.max(most, wrap(text, widths[at]).length), 1);
  return grid.body.reduce((lines, row) => lines + height(row), 0) > MOST_LINES_TOGETHER;
}
