import { InputError } from "@harmonia/core";

/** The text of a file, or the cells of a spreadsheet. */
export type ListSource = string | readonly (readonly string[])[];

interface Line {
  number: number;
  cells: string[];
}

const HEADING = /^(?:words?|forms?|onsets?|roots?|stems?|items?|outputs?|transcriptions?|ipa)$/i;
/** Beside such a column, one headed "word" has the spelling. */
const TRANSCRIPTION = /^(?:forms?|transcriptions?|ipa)$/i;
const COUNT = /^(?:counts?|freq(?:uency)?|n)$/i;
const MOST_HEADING_LINES = 10;
const NUMBER = /^[\d.,]+(?:e[+-]?\d+)?$/i;

/**
 * Reads a word on each line, with a count after a tab or a comma if it has one, as in the files of
 * the UCLA learner, maxent2 and the UCI calculator.
 *
 * @example
 * readWordList("s t r\t183\nb l\n"); // [{ form: "s t r", count: 183 }, { form: "b l", count: 1 }]
 */
export function readWordList(source: ListSource): { form: string; count: number }[] {
  const lines = linesOf(source);
  const fractions = lines.filter(({ cells }) => cells[1].includes("."));
  if (
    fractions.length > 0 &&
    fractions.every(({ cells }) => /^[1-9]\d{0,2}\.\d{3}$/.test(cells[1]))
  ) {
    const [{ number, cells }] = fractions;
    throw new InputError(
      `Line ${number} has the count ${cells[1]}, which could be a fraction or thousands. Leave out the point, or add a 0 at the end.`,
    );
  }
  return lines.map(({ number, cells: [form, count] }) => {
    // Groups of three are thousands, and any other comma is a decimal mark.
    const value = Number(
      count
        .replace(/^[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/, (all) => all.replaceAll(",", ""))
        .replace(",", "."),
    );
    if (value >= 0 && value < Infinity) return { form, count: count ? value : 1 };
    throw new InputError(
      `Line ${number} has "${count}" where the count of "${form}" should be. Put the word first, and after it a number of 0 or more, or nothing.`,
    );
  });
}

/** Reads a form on each line. Whatever follows a tab or a comma is its label. */
export function readForms(source: ListSource): { form: string; label?: string }[] {
  return linesOf(source).map(({ cells: [form, label] }) => (label ? { form, label } : { form }));
}

/** Each line's form, and then its count or label. */
function linesOf(source: ListSource): Line[] {
  const rows = typeof source === "string" ? split(source) : source;
  const lines = rows
    .map((cells, at) => ({ number: at + 1, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  // A line that says "word" could be one, unless the others are spaced or it heads a table.
  const isSpaced = lines.some(({ cells }) => cells.some((cell) => cell.includes(" ")));
  const isHeading = ({ cells }: Line, at: number): boolean => {
    const filled = cells.filter(Boolean);
    if (at === 0 && isSpaced && HEADING.test(filled[0])) return true;
    // The UCLA learner's scores have up to three such lines.
    if (filled[0] === "word" && filled[1] === "score") return true;
    const namesForms =
      at === 0
        ? filled.some((cell) => HEADING.test(cell))
        : HEADING.test(filled[0]) && COUNT.test(filled[1]);
    return namesForms && filled.length > 1 && !filled.some((cell) => NUMBER.test(cell));
  };
  const last = lines.slice(0, MOST_HEADING_LINES).findLastIndex(isHeading);
  const heading = lines[last]?.cells ?? [];
  const body = lines.slice(last + 1);
  const margin = body.reduce(
    (least, { cells }) => Math.min(least, cells.findIndex(Boolean)),
    Infinity,
  );
  const named = (...names: RegExp[]): number | undefined =>
    names.map((name) => heading.findIndex((cell) => name.test(cell))).find((at) => at >= 0);
  const form = named(TRANSCRIPTION, HEADING) ?? margin;
  const other = named(COUNT) ?? form + 1;
  return body.map(({ number, cells }) => {
    if (cells[form]) return { number, cells: [cells[form], cells[other] ?? ""] };
    throw new InputError(`Line ${number} has no form. For an empty one, write ∅.`);
  });
}

function split(text: string): string[][] {
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const filled = lines.filter((line) => line.trim());
  if (filled.some((line) => line.trim().includes("\t"))) {
    // Tabs before a word are only an indent, but before a count they stand for a missing word.
    const isIndented = !filled.some((line) => /^\s*\t[\d.\s]+$/.test(line));
    return lines.map((line) => (isIndented ? line.trim() : line).split("\t"));
  }
  const isCommon = (mark: string): boolean =>
    2 * filled.filter((line) => line.includes(mark)).length > filled.length;
  const mark = [";", ","].find(isCommon);
  // A mark is within quotes if an odd number of them follow it.
  const between = mark ? new RegExp(`${mark}(?=(?:[^"]*"[^"]*")*[^"]*$)`) : /[,;](?=\s*[\d.]*\s*$)/;
  return lines.map((line) => line.split(between));
}

function tidy(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/, (_, inner) => inner.replaceAll('""', '"').trim());
}
