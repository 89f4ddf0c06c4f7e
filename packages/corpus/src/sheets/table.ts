import type { Diagnostic } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import { Log, type Problem, quote } from "../problems.js";
import { isError, truthOf } from "./marks.js";
import { errorProblem, numberProblem, type ParseNumber } from "./numbers.js";
import { cellAt, headerKey, type Row } from "./sheet.js";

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
  /** The index of a column that must exist. */
  indexOf(column: ColumnName): number;
  /** A column as text, in Unicode form NFC. */
  text(column: ColumnName): string[];
  /** As `text`, for values that sort rows into kinds. "Fast" beside "fast" is refused. */
  levels(column: ColumnName): string[];
  /** A column as numbers; TRUE is 1. Blank and NA are refused unless they are given a value. */
  numbers(column: ColumnName, options?: NumberOptions): number[];
  /** Whether a column was meant as numbers: most of its filled cells are. */
  isNumeric(column: ColumnName): boolean;
  /** A table of these rows alone. */
  select(rows: readonly number[]): Table;
  /** Throws an error that names the place of each problem. */
  refuse(problems: readonly TableProblem[]): never;
}

export interface NumberOptions {
  /** The value of a cell that is blank, NA or NaN. */
  missing?: number;
  /** The value of a blank cell alone. */
  blank?: number;
  min?: number;
  max?: number;
  /** Whether they are counts, among which 1.234 may be a thousand and more. */
  counts?: boolean;
}

export interface TableProblem {
  row?: number;
  column?: ColumnName;
  cause: string;
  cure?: string;
}

export function accessors(top: Row, body: readonly Row[], parse: ParseNumber, log: Log): Table {
  const header = top.cells;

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

  function text(column: ColumnName): string[] {
    const index = indexOf(column);
    return body.map((row) => {
      const cell = cellAt(row, index);
      if (cell[0] === "#" && isError(cell) && !isMissing(cell))
        refuseAll([errorProblem(row, index, header[index])]);
      return cell.normalize();
    });
  }

  function levels(column: ColumnName): string[] {
    const cells = text(column);
    const spellings = new Map<string, string>();
    for (const cell of new Set(cells)) {
      const lower = cell.toLowerCase();
      // Capitals within a word, as in kaTA, are a notation.
      if (isMissing(cell) || (cell.slice(1) !== lower.slice(1) && cell !== cell.toUpperCase()))
        continue;
      const other = spellings.get(lower) ?? cell;
      spellings.set(lower, other);
      if (other === cell) continue;
      const cause = `${quote(cell)} and ${quote(other)} differ only in capitals.`;
      log.doubt(locate({ row: cells.indexOf(cell), column, cause, cure: "Spell them alike." }));
    }
    log.settle();
    return cells;
  }

  return {
    header,
    rows: body.map(({ cells }) => cells),
    get assumptions(): string[] {
      return [...log.assumptions];
    },
    warnings: log.warnings,
    find,
    indexOf,
    select: (rows: readonly number[]): Table =>
      accessors(
        top,
        rows.map((row) => body[row]),
        parse,
        log,
      ),
    text,
    levels,
    numbers(
      column: ColumnName,
      { missing, blank, min = -Infinity, max = Infinity, counts }: NumberOptions = {},
    ): number[] {
      const index = indexOf(column);
      const problems: Problem[] = [];
      const values = body.map((row, at) => {
        const cell = cellAt(row, index);
        if (missing !== undefined && isMissing(cell, true)) return missing;
        if (blank !== undefined && cell === "") return blank;
        const value = truthOf(cell) ?? parse(cell, counts);
        if (problems.length > 100) return 0;
        if (value === undefined || Number.isNaN(value)) {
          problems.push(numberProblem(row, index, header[index], value, "Write a number."));
        } else if (value < min || value > max) {
          const bound = value < min ? `below ${min}` : `above ${max}`;
          problems.push(locate({ row: at, column, cause: `${quote(cell)} is ${bound}.` }));
        }
        return value ?? 0;
      });
      return problems.length > 0 ? refuseAll(problems) : values;
    },
    isNumeric(column: ColumnName): boolean {
      const index = indexOf(column);
      const cells = body.map((row) => cellAt(row, index)).filter((cell) => !isMissing(cell, true));
      const numeric = cells.filter(
        (cell) => truthOf(cell) !== undefined || !Number.isNaN(parse(cell)),
      );
      return numeric.length > cells.length / 2;
    },
    refuse: (problems: readonly TableProblem[]): never =>
      refuseAll(problems.slice(0, 100).map(locate)),
  };
}

/** The ways in which R, pandas and spreadsheets write a value that is missing. In text, "na" is a form. */
export function isMissing(cell: string, amongNumbers = false): boolean {
  return /^(?:|NA|#?N\/A|n\/a|NaN)$/.test(cell) || (amongNumbers && /^nan?$/i.test(cell));
}
