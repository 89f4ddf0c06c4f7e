import type { Cell } from "@harmonia/report";

/** A column with no more characters than this in any cell, such as one of verse, reads best unbroken. */
const ONE_LINE = 56;

export function hasSentences(width: number, rows: Cell[][]): boolean {
  return width > 3 && rows.flat().some((cell) => typeof cell === "string" && cell.length > 40);
}

/**
 * Tells the styles about each cell of such a table. A phone shows a row as a list, with the column's
 * heading beside each cell, and a wide screen wraps only the last column and the long ones.
 */
export function markSentenceCells(root?: HTMLElement): void {
  if (!root?.matches(".sentences")) return;
  const [headings, cells] = [root.querySelectorAll("th"), [...root.querySelectorAll("td")]];
  const long = cells.filter((cell) => cell.textContent.length > ONE_LINE);
  const wrapped = new Set([headings.length - 1, ...long.map((cell) => cell.cellIndex)]);
  for (const cell of cells) {
    cell.dataset.heading = headings[cell.cellIndex].textContent;
    cell.classList.toggle("unbroken", !wrapped.has(cell.cellIndex));
  }
}
