import { limits } from "../limits.js";
import { Log, quote } from "../problems.js";
import { isMark, isText } from "./marks.js";
import { numberParser } from "./numbers.js";
import {
  alignHeader,
  headOf,
  type Row,
  rowsAfter,
  type Sheet,
  type SourceOptions,
} from "./sheet.js";
import { chooseSheet, openSource } from "./source.js";
import { accessors, type Table } from "./table.js";

export interface TableOptions extends SourceOptions {
  /** False if the first row is data. The columns are then named "1", "2" and so on. */
  header?: boolean;
}

/**
 * Reads any table with a header, from text or a workbook.
 * @example (await readTable(bytes)).numbers("rating")
 */
export async function readTable(bytes: Uint8Array, options: TableOptions = {}): Promise<Table> {
  const log = new Log(options.name, options.asWritten);
  const source = await openSource(bytes, options, log);
  return tableOf(chooseSheet(source, options, log, [isWide]), options, log);
}

export function isWide(sheet: Sheet): boolean {
  return headOf(sheet).some(({ cells }) => cells.length > 1);
}

/** The header is the first row that is about as full as those below it; any above are titles. */
export function findHeader(sheet: Sheet): Row {
  const head = headOf(sheet);
  const filled = head.map(({ cells }) => cells.filter(Boolean).length);
  const usual = filled.toSorted((a, b) => a - b)[Math.floor(filled.length * 0.75)];
  let index = filled.findIndex((count) => count >= Math.max(Math.min(2, usual), usual * 0.6));
  const isWords = (at: number): boolean => at < head.length && !head[at].cells.some(isMark);
  while (filled[index] < usual && filled[index + 1] >= usual && isWords(index + 1)) index++;
  // A header that is plainly of numbers cannot be that of a column of names.
  const ofNumbers = /^(?:mu|μ|mean|estimate|weights?)$/i.test(head[index].cells[0]);
  return alignHeader(head[index], head.slice(index + 1), ofNumbers);
}

export function tableOf(sheet: Sheet, options: TableOptions, log: Log): Table {
  const top = findHeader(sheet);
  if (headOf(sheet, 1)[0].number < top.number) log.assume(`The table begins at row ${top.number}.`);
  const headed = options.header !== false;
  const body: Row[] = [];
  for (const row of rowsAfter(sheet, headed ? top.number : top.number - 1)) {
    const { cells } = row;
    if (headed && cells.length > 1 && cells.every((cell, at) => cell === top.cells[at])) continue;
    if (body.push(row) * top.cells.length > limits.tableCells) {
      log.refuse({
        row: row.number,
        cause: `A plain table may have up to ${limits.tableCells} cells.`,
        cure: "Remove the columns that are not needed, or merge equal rows and count them.",
      });
    }
  }
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const header = headed
    ? top.cells.map((name) => name.normalize())
    : Array.from({ length: width }, (_, index) => String(index + 1));
  for (const { number, cells } of body) {
    if (cells.length > header.length) {
      log.fault({
        row: number,
        column: cells.length,
        cell: cells.at(-1),
        cause: `${quote(cells[cells.length - 1])} is in a column that has no header.`,
        cure: "Name the column, or put quotes round a cell that holds the separator.",
      });
    }
    while (cells.length < header.length) cells.push("");
  }
  log.settle();
  const sample = body.slice(0, 80);
  const wordy = header.map(
    (_, at) => sample.filter(({ cells }) => isText(cells[at])).length > sample.length / 2,
  );
  const isNumberCell = (row: Row, column: number): boolean =>
    row.number >= body[0].number && !wordy[column];
  return accessors(
    { ...top, cells: header },
    body,
    numberParser(sheet, isNumberCell, log, options.decimal),
    log,
  );
}
