import { mention } from "@harmonia/core/authoring";
import { type Log, type Problem, quote } from "../problems.js";
import type { Row, Sheet, SourceOptions } from "./sheet.js";

type DecimalMark = NonNullable<SourceOptions["decimal"]>;

/** A cell's value. It is NaN if the cell is not a number, and undefined if it could be two. */
export type ParseNumber = (cell: string, isCount?: boolean) => number | undefined;

const PLAIN = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const EITHER = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const GROUPED = {
  point: /^[+-]?[1-9]\d{0,2}(?:[,\s'’]\d{3})+(?:\.\d+)?$/,
  comma: /^[+-]?[1-9]\d{0,2}(?:[.\s'’]\d{3})+(?:,\d+)?$/,
};

const POINT = `A point before three digits is read as a decimal point. If it marks thousands, add ${mention("decimal", "comma")}.`;

/** Reads a sheet's numbers. Only 1,000 and 1.000 depend on how its other numbers are written. */
export function numberParser(
  sheet: Sheet,
  isNumberCell: (row: Row, column: number) => boolean,
  log: Log,
  given?: DecimalMark,
): ParseNumber {
  let shown: { mark?: DecimalMark } | undefined;

  function markFor(cell: string, isCount: boolean): DecimalMark | undefined {
    if (given && (sheet.separator || cell.includes(","))) return given;
    // A workbook's true numbers reach us with points, and say nothing of its typed ones.
    if (!sheet.separator) return cell.includes(".") ? "point" : undefined;
    shown ??= { mark: shownMark(sheet, isNumberCell) };
    if (shown.mark || !cell.includes(".") || sheet.separator === ";") return shown.mark;
    // Where commas separate cells, they are not decimal. Elsewhere, 1.200 is no way to write 1.2.
    if (sheet.separator === ",") return "point";
    if (isCount || cell.endsWith("0")) return undefined;
    log.warn("decimal-point", POINT);
    return "point";
  }

  function parse(cell: string, isCount = false): number | undefined {
    const either = EITHER.test(cell);
    if (!either && PLAIN.test(cell)) return Number(cell);
    if (/^[−–]/.test(cell)) return parse(`-${cell.slice(1)}`);
    if (/\d\s?%$/.test(cell)) {
      const percent = parse(cell.slice(0, -1).trim());
      return percent && Number((percent / 100).toPrecision(15));
    }
    const mark = either ? markFor(cell, isCount) : ownMark(cell);
    if (mark === undefined) return either ? undefined : Number.NaN;
    const [decimal, grouping] = mark === "point" ? [".", /[,\s'’]/g] : [",", /[.\s'’]/g];
    if (mark === "comma" && cell.includes(",")) log.assume("A comma is the decimal mark.");
    if (GROUPED[mark].test(cell)) log.assume("Digits are grouped in thousands.");
    return Number(cell.replace(grouping, "").replace(decimal, "."));
  }

  return (cell: string, isCount?: boolean): number | undefined => {
    const value = cell.length > 400 ? Number.NaN : parse(cell, isCount);
    return value === undefined || Number.isFinite(value) ? value : Number.NaN;
  };
}

const [POINT_CODE, ZERO_CODE] = [46, 48];
/** Up to this many digits make a whole number that a double holds exactly. */
const EXACT_DIGITS = 15;

/**
 * The value of digits with at most one point, as most cells are, or 0 for a blank. Otherwise −1.
 * The cell may be a part of a longer text.
 */
export function plainNumber(text: string, from = 0, to = text.length): number {
  let digits = 0;
  // 10 to the number of decimals, or 0 before the point.
  let scale = 0;
  for (let at = from; at < to; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO_CODE && code <= ZERO_CODE + 9) {
      digits = 10 * digits + (code - ZERO_CODE);
      scale *= 10;
    } else if (code === POINT_CODE && scale === 0 && at > from) scale = 1;
    else return -1;
  }
  // Three decimals may be thousands.
  if (scale === 1000 || to - from > 2 * EXACT_DIGITS) return -1;
  return to - from > EXACT_DIGITS ? Number(text.slice(from, to)) : digits / (scale || 1);
}

/** The decimal mark under which alone a cell is a number. */
function ownMark(cell: string): DecimalMark | undefined {
  if (PLAIN.test(cell) || GROUPED.point.test(cell)) return "point";
  return PLAIN.test(cell.replace(",", ".")) || GROUPED.comma.test(cell) ? "comma" : undefined;
}

/** The decimal mark that the sheet's unambiguous numbers show, if they agree. */
function shownMark(
  sheet: Sheet,
  isNumberCell: (row: Row, column: number) => boolean,
): DecimalMark | undefined {
  let comma = false;
  for (const row of sheet.rows()) {
    for (let column = 0; column < row.cells.length; column++) {
      const cell = row.cells[column];
      if (cell.length < 3 || !/[.,]\d/.test(cell) || EITHER.test(cell)) continue;
      const mark = isNumberCell(row, column) && ownMark(cell);
      if (mark === "point") return comma ? undefined : mark;
      comma ||= mark === "comma";
    }
  }
  return comma ? "comma" : undefined;
}

/** Why a cell was not read as a number, given what the parser made of it. */
export function numberProblem(
  row: Row,
  column: number,
  header: string | undefined,
  value: number | undefined,
  cure: string,
): Problem {
  const cell = row.cells[column] ?? "";
  const place = { row: row.number, column: column + 1, header, cell };
  if (value === undefined) {
    const [whole, fraction] = [cell.replace(/[.,]/, ""), cell.replace(",", ".")];
    return {
      ...place,
      cause: `${quote(cell)} is ambiguous: it is ${whole} if the mark separates thousands, and ${fraction.replace(/\.?0+$/, "")} if it is a decimal mark.`,
      cure: `Say which mark is decimal, with ${mention("decimal", "point")} or ${mention("decimal", "comma")}.`,
    };
  }
  const cause = cell === "" ? "The cell is blank." : `${quote(cell)} is not a number.`;
  return { ...place, cause, cure: CURES.find(([pattern]) => pattern.test(cell))?.[1] ?? cure };
}

/** Why an error value was not read as a form or a label. */
export function errorProblem(row: Row, column: number, header?: string): Problem {
  const cause = `${quote(row.cells[column])} is not a value.`;
  return { ...numberProblem(row, column, header, Number.NaN, ERROR), cause };
}

const ERROR = "It is a spreadsheet's error value: mend the formula and save again.";

const CURES: [RegExp, string][] = [
  [/^#MERGED!$/, "The cell is merged with another: unmerge them, and give each its own number."],
  [
    /^=|^#UNCALCULATED!$/,
    "It is a formula that was never calculated: open the file in a spreadsheet, recalculate it and save it.",
  ],
  [/^#[A-Z/0]+[!?]?$|^#+$/, ERROR],
  [
    /^\d{1,4}[-/.](?:\d\d?[-/.]\d{1,4}|[a-z]{3})/i,
    "A spreadsheet may have made it a date: format the column as numbers and retype it.",
  ],
  [/^\d+\/\d+$/, "Write a fraction as a decimal."],
  [/^[Oo]$/, "It is the letter O: write the digit 0."],
  [/^[lI]$/, "It is a letter: write the digit 1."],
];
