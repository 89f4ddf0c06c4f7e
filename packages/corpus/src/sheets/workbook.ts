import { type CellObject, read, SSF, type WorkBook, type WorkSheet } from "@e965/xlsx";
import { messageOf } from "@harmonia/core/authoring";
import { Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import { limits, megabytes } from "../limits.js";
import type { Log } from "../problems.js";
import { dropTrailingBlanks, type Row, type Sheet, trim } from "./sheet.js";

/** The sheets of an xlsx, xls or ods file. */
export async function workbookSheets(bytes: Uint8Array, log: Log): Promise<Sheet[]> {
  let book: WorkBook | undefined;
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
  }
  if (!book) {
    return log.refuse({
      cause: `Unpacked, the workbook is over the limit of ${megabytes(limits.workbookBytes)}.`,
      cure: "Save the sheet as CSV, which may be larger and reads faster.",
    });
  }
  const { SheetNames, Sheets, Workbook } = book;
  return SheetNames.map((name, index) => ({
    name,
    hidden: Boolean(Workbook?.Sheets?.[index]?.Hidden),
    rows: (): Iterable<Row> => rowsOf(Sheets[name]),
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

function* rowsOf(sheet: WorkSheet | undefined): Iterable<Row> {
  const data: (CellObject[] | undefined)[] = sheet?.["!data"] ?? [];
  for (const [index, row] of data.entries()) {
    const cells = row ? dropTrailingBlanks(Array.from(row, textOf)) : [];
    if (cells.length > 0) yield { number: index + 1, cells };
  }
}

const ERRORS = new Map([
  [0x07, "#DIV/0!"],
  [0x17, "#REF!"],
  [0x1d, "#NAME?"],
  [0x24, "#NUM!"],
  [0x2a, "#N/A"],
]);

/** Numbers keep every digit. Dates, errors and unevaluated formulas become text, never a number. */
function textOf(cell: CellObject | undefined): string {
  if (!cell) return "";
  if (cell.t === "e") return ERRORS.get(cell.v as number) ?? "#VALUE!";
  if (cell.t === "z" || cell.v === undefined) return cell.f ? `=${cell.f}` : "";
  if (cell.t === "b") return cell.v ? "TRUE" : "FALSE";
  if (cell.t === "n" && cell.z && SSF.is_date(cell.z)) return SSF.format("yyyy-mm-dd", cell.v);
  return trim(String(cell.v));
}
