import type { Grid } from "./cells.js";

/** A spreadsheet quotes a cell that has a line break. Any other quote may be a stress mark. */
const CELL = /(?:"((?:[^"\t]|"")*)"|([^\t\n]*))(\t|\n|$)/g;

/** As a spreadsheet puts cells on the clipboard. */
export function toClipboard(block: Grid): string {
  const written = (cell: string): string =>
    cell.startsWith('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
  const line = (row: readonly string[]): string =>
    row.map((cell) => written(cell.replace(/[\t\r\n]+/g, " "))).join("\t");
  // The last line end keeps a blank last row from vanishing.
  return block.map((row) => `${line(row)}\n`).join("");
}

/** A cell here has one line, so a line break within one becomes a space. */
export function fromClipboard(text: string): Grid {
  const rows: string[][] = [[]];
  const lines = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  for (const [, quoted, plain, end] of lines.matchAll(CELL)) {
    rows[rows.length - 1].push(plain ?? quoted.replaceAll('""', '"').replace(/ *\n */g, " "));
    if (!end) break;
    if (end === "\n") rows.push([]);
  }
  return rows;
}

/** Whether text that would paste as one column may be a whole file: Praat's, JSON or CSV. */
export function looksLikeFile(text: string): boolean {
  if (/^\s*(?:File type = |\{\s*")/.test(text)) return true;
  const lines = text.trim().split(/[\r\n]+/, 20);
  return !text.includes("\t") && lines.length > 1 && lines.every((line) => /[,;]/.test(line));
}
