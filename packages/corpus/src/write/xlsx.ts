import { InputError } from "@harmonia/core";
import { checkSize, toXlsx } from "@harmonia/office";
import { limits, megabytes } from "../limits.js";
import type { Grid } from "./grids.js";

/** The least that a filled cell takes in a sheet's XML. */
const CELL_BYTES = { number: 24, text: 80 };

/** Columns are made wide enough for this many rows. */
const MEASURED_ROWS = 500;

/** Refuses a workbook that would be too large to read back. */
export function gridToXlsx(grid: Grid): Uint8Array {
  const rows: (string | number)[][] = [];
  const widths: number[] = [];
  let bytes = 0;
  for (const cells of grid) {
    checkSize(rows.push(cells), cells.length);
    cells.forEach((cell, at) => {
      if (cell !== "") bytes += CELL_BYTES[typeof cell === "number" ? "number" : "text"];
      widths[at] = Math.max(widths[at] ?? 0, rows.length > MEASURED_ROWS ? 0 : `${cell}`.length);
    });
    if (bytes > limits.workbookBytes) {
      throw new InputError(
        `Unpacked, the workbook would be over the limit of ${megabytes(limits.workbookBytes)}. Write text instead.`,
      );
    }
  }
  return toXlsx([{ name: "Tableaux", widths, frozen: { rows: 0, columns: 0 }, rows }]);
}
