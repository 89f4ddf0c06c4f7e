import { utils, write } from "@e965/xlsx";
import { InputError } from "@harmonia/core";
import { limits, megabytes } from "../limits.js";
import type { Grid } from "./grids.js";

/** The least that a filled cell takes in a sheet's XML. */
const CELL_BYTES = 24;

/** Strings go in as text cells, which a spreadsheet never takes for formulas. */
export function gridToXlsx(grid: Grid): Uint8Array {
  const rows: ReturnType<typeof toCell>[][] = [];
  let filled = 0;
  for (const cells of grid) {
    if (rows.push(cells.map(toCell)) > 2 ** 20 || cells.length > 2 ** 14) {
      throw new InputError(
        "A sheet holds 1,048,576 rows of 16,384 columns at most. Write text instead.",
      );
    }
    for (const cell of cells) filled += +(cell !== "");
    if (filled * CELL_BYTES > limits.workbookBytes) {
      throw new InputError(
        `Unpacked, the workbook would be over the limit of ${megabytes(limits.workbookBytes)}. Write text instead.`,
      );
    }
  }
  const sheet = utils.aoa_to_sheet(rows, { dense: true });
  sheet["!cols"] = rows[0].map((_, column) => ({
    wch:
      2 +
      rows.slice(0, 500).reduce((most, row) => Math.max(most, `${row[column] ?? ""}`.length), 4),
  }));
  // The text format keeps -er a word when its cell is edited, too.
  for (const cell of sheet["!data"]?.flat() ?? []) if (cell?.t === "s") cell.z = "@";
  const book = utils.book_new(sheet, "Tableaux");
  return new Uint8Array(write(book, { type: "array", bookSST: true, compression: true }));
}

/** In a workbook `_x0041_` spells the letter A, unless its underscore is spelt that way too. */
function toCell(cell: string | number): string | number | undefined {
  if (typeof cell === "number") return cell;
  return cell.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_") || undefined;
}
