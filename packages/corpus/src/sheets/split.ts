import { limits } from "../limits.js";
import { isMark } from "./marks.js";
import { NumberRun } from "./number-run.js";
import { dropTrailingBlanks, type Row, trim } from "./sheet.js";

const [TAB, LF, CR, SPACE, QUOTE, TILDE] = [9, 10, 13, 32, 34, 126];

/** Most cells of a tableau are one digit, and these strings need not be made anew. */
const SINGLE = Array.from({ length: 128 }, (_, code) => String.fromCharCode(code).trim());

/**
 * Splits delimited text. A CSV library will not do, because an opening quote may be an ordinary
 * letter (X-SAMPA marks stress with it) in a file that also quotes cells: papaparse then either
 * swallows the rows after it or reads no quotes at all. It also takes one kind of line end a file.
 * A space separates by the run.
 */
export function* splitRows(
  text: string,
  separator: string,
  keep?: (row: Row) => boolean,
  numbersFrom = -1,
): Iterable<Row> {
  const run =
    numbersFrom > 0 && separator !== " " ? new NumberRun(separator, text.length) : undefined;
  const cursor: Cursor = { at: 0, widest: 0, numbersFrom, run };
  const code = separator.charCodeAt(0);
  for (let number = 1; cursor.at < text.length; number++) {
    const row = splitRow(text, number, cursor, code);
    if (row.numbers || (row.cells.length > 0 && (!keep || keep(row)))) yield row;
  }
}

interface Cursor {
  at: number;
  /** The most cells of any row so far. */
  widest: number;
  numbersFrom: number;
  run: NumberRun | undefined;
}

function splitRow(text: string, number: number, cursor: Cursor, separator: number): Row {
  const { run, numbersFrom } = cursor;
  // An array that starts empty is given room for 17 cells.
  const cells = new Array<string>(run ? numbersFrom : 0);
  let count = 0;
  let numbers: NumberRun | undefined;
  const end = text.length;
  let at = cursor.at;
  let code: number;
  do {
    const lineEnd = run && count === numbersFrom ? run.read(text, at, numbersFrom) : -1;
    if (run && lineEnd >= 0) {
      if (run.zeros + run.size > 0) numbers = run;
      cursor.widest = Math.max(cursor.widest, run.width);
      code = lineEnd < end ? text.charCodeAt(lineEnd) : LF;
      at = lineEnd + 1;
      break;
    }
    code = at < end ? text.charCodeAt(at) : LF;
    while (code === SPACE || (code === TAB && separator === SPACE)) {
      code = ++at < end ? text.charCodeAt(at) : LF;
    }
    const start = at;
    const first = code;
    const close = code === QUOTE ? closingQuote(text, start, separator, cursor.widest - count) : -1;
    if (close >= 0) at = close;
    // Printable ASCII has nothing to trim.
    let isPlain = true;
    while (code !== separator && code !== LF && code !== CR) {
      if (code <= SPACE || code > TILDE) isPlain = false;
      if (code === TAB && separator === SPACE) code = SPACE;
      else code = ++at < end ? text.charCodeAt(at) : LF;
    }
    let cell = "";
    if (close >= 0) cell = trim(text.slice(start + 1, close).replaceAll('""', '"'));
    else if (at === start + 1 && first < 128) cell = SINGLE[first];
    else cell = isPlain ? text.slice(start, at) : trim(text.slice(start, at));
    if (close < 0 && first === QUOTE) cell = unescaped(cell);
    // One cell past the limit is kept, for the reader to refuse.
    if (count <= limits.columns) cells[count++] = cell;
    else if (cell !== "") cells[limits.columns] = cell;
    at++;
  } while (code === separator);
  cursor.at = code === CR && at < end && text.charCodeAt(at) === LF ? at + 1 : at;
  cursor.widest = Math.max(cursor.widest, count);
  if (count < cells.length) cells.length = count;
  return { number, cells: numbers ? cells : dropTrailingBlanks(cells), numbers };
}

/** R's `write.table` puts a backslash before a quote within quotes. */
function unescaped(cell: string): string {
  const inside = cell.slice(1, -1);
  return cell.endsWith('"') && inside.includes('\\"') ? inside.replaceAll('\\"', '"') : cell;
}

/** Where the quoted cell that opens here closes, or −1 if the quote is part of a form. */
function closingQuote(text: string, open: number, separator: number, room: number): number {
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) close = text.indexOf('"', close + 2);
  if (close < 0) return -1;
  let after = close + 1;
  while (separator !== SPACE && text.charCodeAt(after) === SPACE) after++;
  const next = after < text.length ? text.charCodeAt(after) : LF;
  if (next !== separator && next !== LF && next !== CR) return -1;
  return swallowsCells(text.slice(open + 1, close), separator, room) ? -1 : close;
}

/** Two stray quotes can pair up by chance. What lies between them is then plainly other cells. */
function swallowsCells(inside: string, separator: number, room: number): boolean {
  if (separator === TAB) return inside.includes("\t");
  const lineEnd = inside.search(/[\r\n]/);
  if (lineEnd < 0 || separator === SPACE) return lineEnd >= 0;
  // The rest of the line would have to be a row's worth of cells, ending in marks.
  const cells = inside.slice(0, lineEnd).split(String.fromCharCode(separator)).map(trim);
  const blanks = cells.length - dropTrailingBlanks(cells).length;
  return (
    cells.length <= room && (blanks > 1 || (cells.length > 1 && isMark(cells[cells.length - 1])))
  );
}
