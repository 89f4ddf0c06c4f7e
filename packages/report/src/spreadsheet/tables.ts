import { checkSize, type Sheet, type SheetCell } from "@harmonia/office";
import type { Block, Table } from "../document.js";
import { toGrid } from "../layout/grid.js";
import { visible } from "../layout/text.js";

/** Columns are made wide enough for this many rows. */
const MEASURED_ROWS = 200;

export function heading(value: string, overNumbers = false): SheetCell {
  return { value, style: overNumbers ? "numberHeading" : "heading" };
}

/** A table with all its rows, and its numbers at full precision. */
export function tableSheet(table: Table): Sheet {
  const { caption, columns, rows } = table;
  checkSize(rows.length + 1, columns.length);
  const measured = toGrid(table, MEASURED_ROWS).columns;
  return {
    name: caption ?? columns.map(({ header }) => header).join(", "),
    widths: measured.map(({ width }) => Math.max(width, 9)),
    frozen: { rows: 1, columns: 0 },
    rows: [
      columns.map(({ header }, at) => heading(header, measured[at].align === "right")),
      ...rows,
    ],
  };
}

/** Everything that is neither table nor figure, a line a row. */
export function notesSheet(title: string, blocks: readonly Block[]): Sheet {
  const rows = blocks.flatMap((block): SheetCell[][] => {
    if (block.kind === "heading") return [[], [heading(block.text)]];
    if (block.kind === "paragraph") return [[block.text]];
    if (block.kind === "notes") return block.items.map((item) => [item]);
    if (block.kind !== "tableau") return [];
    const { head, body } = toGrid(block);
    return [[], ...head.map((cells) => cells.map((cell) => heading(cell))), ...body];
  });
  const columns = rows.reduce((most, { length }) => Math.max(most, length), 1);
  checkSize(rows.length + 1, columns);
  return {
    name: "Notes",
    widths: new Array(columns).fill(12),
    frozen: { rows: 0, columns: 0 },
    rows: [[heading(title)], ...rows],
  };
}

/** Excel wants short names, distinct in any case, without certain characters. */
export function withLegalNames(sheets: Sheet[]): Sheet[] {
  const taken = new Set(["history"]);
  return sheets.map((sheet) => {
    const cleaned = visible(sheet.name)
      .replace(/[\\/?*[\]:' ]+/g, " ")
      .trim();
    const cut = cleaned.length > 27 ? cleaned.slice(0, 28).replace(/[ ,]+\S*$|.$/u, "") : cleaned;
    const stem = visible(cut) || "Table";
    let name = stem;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${stem} ${copy}`;
    taken.add(name.toLowerCase());
    return { ...sheet, name };
  });
}

/** A sheet's rows with their text as every other format shows it. */
export function* visibleRows({ rows }: Sheet): Generator<SheetCell[]> {
  const shown = (cell: SheetCell): SheetCell => {
    if (typeof cell === "string") return visible(cell);
    return typeof cell === "object" && typeof cell?.value === "string"
      ? { ...cell, value: visible(cell.value) }
      : cell;
  };
  for (const row of rows) yield row.map(shown);
}
