import type { Dataset, Diagnostic } from "@harmonia/core";
import { isJson } from "./json.js";
import { isPraat } from "./praat/read.js";
import { Log } from "./problems.js";
import { holdsTableaux, type ReadOptions, readTableaux } from "./read.js";
import { isWide } from "./sheets/read-table.js";
import { chooseSheet, openSource } from "./sheets/source.js";
import { otsoftGrid } from "./write/grids.js";

export interface FileGrid {
  /** A rectangle of text. Row 1 of the file is at index 0, so a problem points at its cell. */
  grid: string[][];
  sheet?: string;
  /** A text file's separator. Pass it to `tableauxFromGrid`, for it bears on what 1.234 means. */
  separator?: string;
  /** All of a workbook's sheets. */
  sheets: string[];
  /** What bears on any result and can no longer be seen in the cells, such as the encoding. */
  warnings: Diagnostic[];
}

/** More than an editor could show. */
const MOST_CELLS = 20_000_000;

/** A file's cells, mistakes and all, for editing. Praat and JSON files come in OTSoft's layout. */
export async function readGrid(bytes: Uint8Array, options: ReadOptions = {}): Promise<FileGrid> {
  const log = new Log(options.name);
  const source = await openSource(bytes, options, log);
  const { text = "", sheets = [] } = source;
  if (isPraat(text) || isJson(text)) {
    const { data, warnings } = await readTableaux(bytes, options);
    return { grid: tableauxToGrid(data), sheets: [], warnings };
  }
  const sheet = chooseSheet(source, options, log, [holdsTableaux, isWide]);
  const grid: string[][] = [];
  let width = 0;
  for (const { number, cells } of sheet.rows()) {
    width = Math.max(width, cells.length);
    if (number * width > MOST_CELLS)
      log.refuse({ cause: `It has over ${MOST_CELLS} cells, too many to edit.` });
    grid[number - 1] = cells;
  }
  return {
    grid: Array.from(grid, (cells = []) =>
      Array.from({ length: width }, (_, at) => cells[at] ?? ""),
    ),
    sheet: sheet.name,
    separator: sheet.separator,
    sheets: sheets.map(({ name = "" }) => name),
    warnings: log.warnings,
  };
}

/** Tableaux as cells that `tableauxFromGrid` reads. */
export function tableauxToGrid(data: Dataset): string[][] {
  // A sheet with no positive mark is read as negated. Raising every mark alike changes no result.
  const least = data.violations.reduce((lowest, marks) => Math.min(lowest, marks), 0);
  const raise = data.violations.some((marks) => marks > 0) ? 0 : -least;
  return Array.from(otsoftGrid(data, true), (cells, row) =>
    cells.map((cell, at) =>
      String(
        raise && row > 1 && at >= cells.length - data.constraints.length ? +cell + raise : cell,
      ),
    ),
  );
}
