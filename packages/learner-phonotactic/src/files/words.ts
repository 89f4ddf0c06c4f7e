import { InputError } from "@harmonia/core";

/** The text of a file, or the cells of a spreadsheet. */
export type ListSource = string | readonly (readonly string[])[];

interface Line {
  number: number;
  cells: string[];
}

const HEADING = /^(?:words?|forms?|onsets?|roots?|stems?|items?|outputs?|transcriptions?|ipa)$/i;
const NUMBER = /^[\d.,]+(?:e[+-]?\d+)?$/i;

/**
 * Reads a word on each line, with a count after a tab or a comma if it has one, as in the files of
 * the UCLA learner, maxent2 and the UCI calculator.
 *
 * @example
 * readWordList("s t r\t183\nb l\n"); // [{ form: "s t r", count: 183 }, { form: "b l", count: 1 }]
 */
export function readWordList(source: ListSource): { form: string; count: number }[] {
  return linesOf(source).map(({ number, cells: [form, count = ""] }) => {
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

function linesOf(source: ListSource): Line[] {
  const rows = typeof source === "string" ? split(source) : source;
  const filled = rows
    .map((cells, at) => ({ number: at + 1, cells: cells.map(tidy) }))
    .filter(({ cells }) => cells.some(Boolean));
  const margin = filled.reduce(
    (least, { cells }) => Math.min(least, cells.findIndex(Boolean)),
    Infinity,
  );
  const lines =
    margin > 0 ? filled.map((line) => ({ ...line, cells: line.cells.slice(margin) })) : filled;
  // A line that says "word" could be one, unless the others are spaced or it heads a second column.
  const isSpaced = lines.some(({ cells }) => cells[0].includes(" "));
  const isHeading = ({ cells: [first, second] }: Line): boolean =>
    HEADING.test(first) && (isSpaced || (!!second && !NUMBER.test(second)));
  const first = lines.findIndex((line) => !isHeading(line));
  const body = first < 0 ? [] : lines.slice(first);
  const blank = body.find(({ cells }) => !cells[0]);
  if (blank)
    throw new InputError(
      `Line ${blank.number} has no form in its first column. For an empty one, write ∅.`,
    );
  return body;
}

function split(text: string): string[][] {
  const lines = text.replace(/^\ufeff/, "").split(/\r\n?|\n/);
  const filled = lines.filter((line) => line.trim());
  const isCommon = (mark: string): boolean =>
    2 * filled.filter((line) => line.includes(mark)).length > filled.length;
  // Spaces and tabs before a word are only an indent.
  const hasTabs = filled.some((line) => line.trim().includes("\t"));
  const mark = hasTabs ? "\t" : ([";", ","].find(isCommon) ?? /[,;](?=\s*[\d.]*\s*$)/);
  return lines.map((line) =>
    (hasTabs && /^\s*\t[\d.\s]+$/.test(line) ? line : line.trim()).split(mark),
  );
}

function tidy(cell: string): string {
  return cell.trim().replace(/^"(.*)"$/, (_, inner) => inner.replaceAll('""', '"').trim());
}
