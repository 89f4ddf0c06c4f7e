import { limits } from "../limits.js";
import type { Log } from "../problems.js";
import { isMark } from "./marks.js";
import { headOf, type Row, type Sheet } from "./sheet.js";
import { splitRows } from "./split.js";

/** In order of preference. */
const SEPARATORS = new Map([
  ["\t", "tabs"],
  [";", "semicolons"],
  [",", "commas"],
  ["|", "vertical bars"],
  [" ", "spaces"],
]);

export function textSheet(text: string, log: Log): Sheet {
  if (hasTooManyRows(text)) {
    log.refuse({ cause: `It is over the limit of ${limits.candidates} rows.`, cure: "Split it." });
  }
  const separator = /^"?sep=([\t;,|])"?[\r\n]/i.exec(text)?.[1] ?? findSeparator(text);
  log.assume(`Cells are separated by ${SEPARATORS.get(separator)}.`);
  const keep = (row: Row): boolean => {
    if (row.cells.length > limits.columns) {
      log.refuse({ row: row.number, cause: `The limit is ${limits.columns} columns.` });
    }
    return !isRule(row);
  };
  return {
    separator,
    rows: (numbersFrom?: number): Iterable<Row> => splitRows(text, separator, keep, numbersFrom),
  };
}

/** Counting lines takes a moment, where reading up to the limit would take many seconds. */
function hasTooManyRows(text: string): boolean {
  if (text.length < 2 * limits.candidates) return false;
  const end = text.includes("\n") ? "\n" : "\r";
  let rows = 0;
  for (let at = 0, next = text.indexOf(end); next >= 0; next = text.indexOf(end, at)) {
    if (next - at > 1 && ++rows > limits.candidates) return true;
    at = next + 1;
  }
  return false;
}

/** Names hold commas and numbers may too, so the test is which separator sets numbers free. */
function findSeparator(text: string): string {
  const sample = text.slice(0, 2 ** 20);
  const trial = (separator: string): { separator: string; rows: number; marks: number } => {
    const split = headOf({ rows: (): Iterable<Row> => splitRows(sample, separator) }, 40).filter(
      ({ cells }) => cells.length > 1,
    );
    const marks = split.reduce((sum, { cells }) => sum + cells.filter(isMark).length, 0);
    return { separator, rows: split.length, marks };
  };
  const lines = headOf({ rows: (): Iterable<Row> => splitRows(sample, "\0") }, 40).length;
  const tabs = trial("\t");
  if (tabs.rows === lines) return "\t";
  const trials = [tabs, ...[";", ",", "|"].map(trial)];
  const most = Math.max(...trials.map(({ rows }) => rows));
  const [best] = trials
    .filter(({ rows }) => rows >= 0.6 * most)
    .sort((a, b) => b.marks - a.marks || b.rows - a.rows);
  if (most > lines / 2) return best.separator;
  const spaces = trial(" ");
  return spaces.marks > best.marks && spaces.marks >= lines / 2 ? " " : best.separator;
}

/** A line of dashes under a header, or the fence round a table pasted from Markdown. */
function isRule({ number, cells }: Row): boolean {
  // The last cell is never blank, and in nearly every row it opens with a digit.
  const opening = cells[cells.length - 1][0];
  if (opening !== "-" && opening !== ":" && opening !== "=" && opening !== "`") return false;
  if (!cells.every((cell) => cell === "" || /^(?::?-+:?|={3,}|```\w*)$/.test(cell))) return false;
  // Further down, one dash alone may be an empty candidate.
  return number === 2 || cells.join("") !== "-";
}
