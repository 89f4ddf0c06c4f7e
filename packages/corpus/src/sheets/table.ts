import { type Diagnostic, listNames } from "@harmonia/core";
import { Log, type Problem, quote } from "../problems.js";
import { isMark } from "./marks.js";
import { numberParser, numberProblem } from "./numbers.js";
import {
  alignHeader,
  cellAt,
  headerKey,
  headOf,
  type Row,
  rowsAfter,
  type Sheet,
  type SourceOptions,
} from "./sheet.js";
import { chooseSheet, openSource } from "./source.js";

/** A column's name, whose letter case and punctuation may differ, or its index from 0. */
export type ColumnName = string | number;

/** A plain table. Rows are indexed from 0 below the header; errors give the file's own numbers. */
export interface Table {
  readonly header: readonly string[];
  /** Trimmed text, each row as long as the header. */
  readonly rows: readonly (readonly string[])[];
  readonly assumptions: readonly string[];
  readonly warnings: readonly Diagnostic[];
  /** The index of the first of these columns that the table has. */
  find(...names: string[]): number | undefined;
  /** A column as text, in Unicode form NFC. */
  text(column: ColumnName): string[];
  /** A column as numbers; TRUE is 1. Blank and NA are refused unless `missing` gives their value. */
  numbers(column: ColumnName, options?: { missing?: number; min?: number }): number[];
  /** Whether a column was meant as numbers: most of its filled cells are. */
  isNumeric(column: ColumnName): boolean;
  /** Throws an error that names the place of each problem. */
  refuse(problems: readonly TableProblem[]): never;
}

export interface TableProblem {
  row?: number;
  column?: ColumnName;
  cause: string;
  cure?: string;
}

export interface TableOptions extends SourceOptions {
  /** False if the first row is data. The columns are then named "1", "2" and so on. */
  header?: boolean;
}

/** Reads any table with a header, from text or a workbook. */
export async function readTable(bytes: Uint8Array, options: TableOptions = {}): Promise<Table> {
  const log = new Log(options.name);
  const source = await openSource(bytes, options, log);
  const isWide = (sheet: Sheet): boolean => headOf(sheet).some(({ cells }) => cells.length > 1);
  return tableOf(chooseSheet(source, options, log, isWide), options, log);
}

/** The header is the first row that is about as full as those below it; any above are titles. */
export function findHeader(sheet: Sheet): Row {
  const head = headOf(sheet);
  const filled = head.map(({ cells }) => cells.filter(Boolean).length);
  const usual = filled.toSorted((a, b) => a - b)[Math.floor(filled.length * 0.75)];
  let index = filled.findIndex((count) => count >= Math.max(Math.min(2, usual), usual * 0.6));
  const isWords = (at: number): boolean => at < head.length && !head[at].cells.some(isMark);
  while (filled[index] < usual && filled[index + 1] >= usual && isWords(index + 1)) index++;
  return alignHeader(head[index], head.slice(index + 1));
}

export function tableOf(sheet: Sheet, options: TableOptions, log: Log): Table {
  const top = findHeader(sheet);
  if (headOf(sheet, 1)[0].number < top.number) log.assume(`The table begins at row ${top.number}.`);
  const headed = options.header !== false;
  const body = [...rowsAfter(sheet, headed ? top.number : top.number - 1)].filter(
    ({ cells }) => !headed || cells.length < 2 || cells.some((cell, at) => cell !== top.cells[at]),
  );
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
  const parse = numberParser(sheet, log, options.decimal);

  function find(...names: string[]): number | undefined {
    for (const name of names) {
      for (const key of [(text: string): string => text.normalize(), headerKey]) {
        const matches = header.flatMap((each, index) => (key(each) === key(name) ? [index] : []));
        if (matches.length === 1) return matches[0];
        if (matches.length > 1) {
          refuseAll([
            { row: top.number, cause: `Two columns are named "${name}".`, cure: "Rename one." },
          ]);
        }
      }
    }
    return undefined;
  }

  function indexOf(column: ColumnName): number {
    if (typeof column === "number") return column;
    const cure = `Its columns are ${listNames(header, 30)}.`;
    return find(column) ?? refuseAll([{ cause: `It has no column "${column}".`, cure }]);
  }

  /** Each refusal has a log of its own, so that a caller may catch one and go on. */
  function refuseAll(problems: readonly Problem[]): never {
    const own = new Log(log.file);
    own.sheet = log.sheet;
    for (const problem of problems.slice(0, -1)) own.fault(problem);
    return own.refuse(problems[problems.length - 1]);
  }

  function locate({ row, column, ...problem }: TableProblem): Problem {
    const index = column === undefined ? undefined : indexOf(column);
    const line = row === undefined ? undefined : body[row];
    if (index === undefined) return { row: line?.number, ...problem };
    const cell = line?.cells[index];
    return { row: line?.number, column: index + 1, header: header[index], cell, ...problem };
  }

  return {
    header,
    rows: body.map(({ cells }) => cells),
    get assumptions(): string[] {
      return [...log.assumptions];
    },
    warnings: log.warnings,
    find,
    text(column: ColumnName): string[] {
      const index = indexOf(column);
      return body.map((row) => cellAt(row, index).normalize());
    },
    numbers(column: ColumnName, { missing, min = -Infinity } = {}): number[] {
      const index = indexOf(column);
      const problems: Problem[] = [];
      const values = body.map((row, at) => {
        const cell = cellAt(row, index);
        if (missing !== undefined && isMissing(cell)) return missing;
        const value = TRUTH.get(cell) ?? parse(cell);
        if (problems.length > 100) return 0;
        if (value === undefined || Number.isNaN(value)) {
          problems.push(numberProblem(row, index, header[index], value, "Write a number."));
        } else if (value < min) {
          problems.push(locate({ row: at, column, cause: `${quote(cell)} is below ${min}.` }));
        }
        return value ?? 0;
      });
      return problems.length > 0 ? refuseAll(problems) : values;
    },
    isNumeric(column: ColumnName): boolean {
      const index = indexOf(column);
      const cells = body.map((row) => cellAt(row, index)).filter((cell) => !isMissing(cell));
      const numeric = cells.filter((cell) => TRUTH.has(cell) || !Number.isNaN(parse(cell)));
      return numeric.length > cells.length / 2;
    },
    refuse: (problems: readonly TableProblem[]): never => refuseAll(problems.map(locate)),
  };
}

const TRUTH = new Map(
  ["TRUE", "True", "true", "FALSE", "False", "false"].map((word, index) => [word, +(index < 3)]),
);

/** The ways in which R, pandas and spreadsheets write a value that is missing. */
export function isMissing(cell: string): boolean {
  return cell === "" || /^(?:NA|#?N\/A|NaN)$/i.test(cell);
}
