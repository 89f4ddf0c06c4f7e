import type { Cell, Table } from "./document.js";

/** Numbers at full precision, and null as an empty field. Leave the header out to append rows. */
export function toCsv(
  { columns, rows }: Pick<Table, "columns" | "rows">,
  { header = true } = {},
): string {
  const all = header ? [columns.map((column) => column.header), ...rows] : rows;
  return all.map((row) => `${row.map(field).join(",")}\n`).join("");
}

function field(cell: Cell): string {
  if (typeof cell !== "string") return cell === null || Number.isNaN(cell) ? "" : String(cell);
  // A spreadsheet would run -er or =1+1 as a formula, quoted or not.
  const text = /^[=+\-@\t\r]/.test(cell) && !Number.isFinite(Number(cell)) ? `'${cell}` : cell;
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
