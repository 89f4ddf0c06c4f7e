import type { Grid } from "./cells.js";

const texts = new WeakMap<Grid, { separator: string; text: string }>();

/** The cells as the text of a file. Between commas, a point is always a decimal point. */
export function delimited(grid: Grid, separator = ","): string {
  const known = texts.get(grid);
  if (known?.separator === separator) return known.text;
  const quoted = (cell: string): string =>
    cell.includes(separator) || /["\t\n\r]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
  const text = grid.map((row) => row.map(quoted).join(separator)).join("\n");
  texts.set(grid, { separator, text });
  return text;
}
