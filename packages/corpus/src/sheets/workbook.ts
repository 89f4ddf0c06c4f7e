import { type CellObject, read, SSF, type WorkBook, type WorkSheet } from "@e965/xlsx";
import { messageOf } from "@harmonia/core/authoring";
import { Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { limits, megabytes } from "../limits.js";
import type { Log } from "../problems.js";
import { isMark } from "./marks.js";
import { gridSheet, type Sheet } from "./sheet.js";

declare const console: { error(): void };

/** The sheets of an xlsx, xls or ods file. */
export async function workbookSheets(bytes: Uint8Array, log: Log): Promise<Sheet[]> {
  let book: WorkBook | undefined;
  // SheetJS prints the number formats that it does not know, and has no option against it.
  const { error: print } = console;
  console.error = (): void => {};
  try {
    if (!isTooLarge(bytes)) {
      book = read(bytes[0] === 0x50 ? unpacked(bytes) : bytes, {
        dense: true,
        cellNF: true,
        cellText: false,
        cellHTML: false,
        sheetStubs: true,
      });
    }
  } catch (error) {
    log.refuse({
      cause: `It cannot be opened as a workbook (${messageOf(error)}).`,
      cure: "Open it in a spreadsheet and save it as xlsx, without a password, or as CSV.",
    });
  } finally {
    console.error = print;
  }
  if (!book) {
    return log.refuse({
      cause: `Unpacked, the workbook is over the limit of ${megabytes(limits.workbookBytes)}.`,
      cure: "Save the sheet as CSV, which may be larger and reads faster.",
    });
  }
  const { SheetNames, Sheets, Workbook } = book;
  const textOf = cellReader(book);
  return SheetNames.map((name, index) => ({
    ...gridSheet(gridOf(Sheets[name], textOf), name),
    hidden: Boolean(Workbook?.Sheets?.[index]?.Hidden),
  }));
}

/** SheetJS's own inflater can loop for ever on a damaged file, so it gets the parts uncompressed. */
function unpacked(zip: Uint8Array): Uint8Array {
  return zipSync(unzipSync(zip), { level: 0 });
}

/** A zip file can lie about its sizes, so after a look at them its bytes are counted too. */
function isTooLarge(bytes: Uint8Array): boolean {
  if (bytes[0] !== 0x50) return bytes.length > limits.workbookBytes;
  let stated = 0;
  unzipSync(bytes, {
    filter: ({ originalSize }): boolean => {
      stated += originalSize;
      return false;
    },
  });
  // Deflate cannot do better than about 1,032 to 1.
  if (stated > limits.workbookBytes || bytes.length * 1032 < limits.workbookBytes) {
    return stated > limits.workbookBytes;
  }
  let counted = 0;
  const unzip = new Unzip((file) => {
    file.ondata = (error, chunk): void => {
      if (error) throw error;
      counted += chunk.length;
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length && counted <= limits.workbookBytes; at += 2 ** 15) {
    unzip.push(bytes.subarray(at, at + 2 ** 15));
  }
  return counted > limits.workbookBytes;
}

function cellsOf(sheet: WorkSheet | undefined): (CellObject | undefined)[][] {
  return sheet?.["!data"] ?? [];
}

/** Merged text stands in each of its rows. A merged number may be each cell's or be shared by all. */
function gridOf(sheet: WorkSheet | undefined, textOf: (cell?: CellObject) => string): string[][] {
  const grid = Array.from(cellsOf(sheet), (row = []) => row.map(textOf));
  for (const { s: first, e: last } of sheet?.["!merges"] ?? []) {
    const text = grid[first.r]?.[first.c] ?? "";
    if (isMark(text) && text !== "0") grid[first.r][first.c] = "#MERGED!";
    for (const row of grid.slice(first.r + 1, last.r + 1)) {
      if (!isMark(text) && first.c === last.c) row[first.c] = text;
    }
  }
  return grid;
}

const ERRORS = new Map([
  [0x07, "#DIV/0!"],
  [0x17, "#REF!"],
  [0x1d, "#NAME?"],
  [0x24, "#NUM!"],
  [0x2a, "#N/A"],
]);

/** Numbers keep every digit. Dates, errors and uncalculated formulas become text, never a number. */
function cellReader({ Sheets, Workbook, bookType }: WorkBook): (cell?: CellObject) => string {
  // Programs that cannot calculate save 0 for every formula, and ask for calculation on opening.
  const { CalcPr } = (Workbook ?? {}) as { CalcPr?: { fullCalcOnLoad?: string } };
  const uncalculated =
    /^(?:1|true)$/.test(CalcPr?.fullCalcOnLoad ?? "") &&
    Object.values(Sheets).every((sheet) =>
      cellsOf(sheet).every((row) => row.every((cell) => !cell?.f || !cell.v)),
    );
  return (cell?: CellObject): string => {
    if (!cell) return "";
    if (cell.t === "e") return ERRORS.get(cell.v as number) ?? "#VALUE!";
    const empty = cell.t === "z" || cell.v === undefined;
    // In ods, that is how a formula's result of "" is saved.
    if (cell.f && (uncalculated || (empty && bookType !== "ods"))) return "#UNCALCULATED!";
    if (empty) return "";
    if (cell.t === "b") return cell.v ? "TRUE" : "FALSE";
    if (typeof cell.v !== "number" || !cell.z || !SSF.is_date(cell.z)) return String(cell.v);
    const format = cell.v < 1 ? "hh:mm:ss.000" : "yyyy-mm-dd hh:mm:ss.000";
    return SSF.format(format, cell.v, Workbook?.WBProps).replace(/( 00:00:00)?\.000$/, "");
  };
}
