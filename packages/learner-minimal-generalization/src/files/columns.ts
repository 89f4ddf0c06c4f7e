import { InputError } from "@harmonia/core";
import { listNames, mention } from "@harmonia/core/authoring";
import { isMissing } from "../words/lexicon.js";

export type Grid = readonly (readonly string[])[];

/** The headers of the two columns, or their numbers from 1. Left out: judged from the table. */
export interface Columns {
  input?: string;
  output?: string;
}

interface Found {
  rows: Grid;
  input: number;
  output?: number;
  label?: number;
  rating?: number;
  count?: number;
  assumptions: string[];
}

const INPUT =
  /^(?:input|stem|lemma|base|root|wug|present|infinitive|singular|sg|nominative|verb|noun|word|source|(?:word)?form ?1)s?\b/;
const OUTPUT =
  /^(?:output|past|preterite?|participle|plural|pl|genitive|inflected|inflection|derived|target|(?:word)?form(?: ?2)?)s?\b/;
const SPELLING = /\b(?:orth\w*|spelling|gloss|label)\b/;
const TRANSCRIPTION = /\b(?:ipa|transcription)\b/;
const NOT_FORMS = /\b(?:type\d*|class|tag|notes?|id|index|freq\w*|count|rating)\b/;
const NUMBER = /^[-−+]?\d[\d.,]*(?:e[-+]?\d+)?$/i;

/** The header is looked for in the first rows, and what a column holds is judged from a few more. */
const MOST_TITLE_ROWS = 10;
const SAMPLED_ROWS = 200;

const words = (header: string): string =>
  header
    .toLowerCase()
    .replace(/[\s._-]+/g, " ")
    .trim();

/** Finds the rows of a table, below any title and header, and the columns that hold the forms. */
export function findTable(grid: Grid, wanted: Columns): Found {
  const filled = grid.filter((cells) => cells.some(Boolean) && !/^#\s+\w\w/.test(cells[0]));
  const head = filled.slice(0, SAMPLED_ROWS);
  const named = [wanted.input, wanted.output].flatMap((name) =>
    name === undefined || /^\d+$/.test(name) ? [] : [words(name)],
  );
  const headers = head
    .slice(0, MOST_TITLE_ROWS)
    .map((cells, at) => isHeader(cells, head.slice(at + 1), named));
  // Of a header in two rows, the lower names the columns.
  const top = headers.findIndex((is, at) => is && !headers[at + 1]);
  const header = (filled[top] ?? []).map(words);
  const rows = filled.slice(top + 1).filter((cells) => !isSame(cells, filled[top]));
  const sample = rows.slice(0, SAMPLED_ROWS);
  const width = Math.max(header.length, ...sample.map((cells) => cells.length));
  const all = Array.from({ length: width }, (_, at) => at);
  const isUsed = (at: number): boolean => !!header[at] || sample.some((cells) => cells[at]);
  const numeric = all.filter((at) => isNumeric(sample, at));
  const texts = all.filter((at) => isUsed(at) && !numeric.includes(at));
  const headed = (pattern: RegExp, among: number[]): number[] =>
    among.filter((at) => pattern.test(header[at] ?? ""));
  const forms = texts.filter(
    (at) => headed(SPELLING, [at]).length + headed(NOT_FORMS, [at]).length === 0,
  );

  function choose(option: keyof Columns, pattern: RegExp, taken?: number): number | undefined {
    const name = wanted[option];
    if (name === undefined) {
      const free = forms.filter((at) => at !== taken);
      const fitting = headed(pattern, free);
      return headed(TRANSCRIPTION, fitting)[0] ?? fitting[0];
    }
    const at = /^\d+$/.test(name) ? Number(name) - 1 : header.indexOf(words(name));
    if (at >= 0 && at < width) return at;
    const known =
      top < 0 ? `It has ${width} columns.` : `Its columns are ${listNames(filled[top], 30)}.`;
    throw new InputError(`It has no column "${name}" for ${mention(option)}. ${known}`);
  }

  const knownInput = choose("input", INPUT);
  const knownOutput = choose("output", OUTPUT, knownInput);
  const others = (forms.length > 0 ? forms : texts).filter(
    (at) => at !== knownInput && at !== knownOutput,
  );
  const input = knownInput ?? others.shift() ?? 0;
  const output = knownOutput ?? others.shift();
  const call = (at?: number): string =>
    top < 0 ? `column ${(at ?? 0) + 1}` : `"${filled[top][at ?? 0]}"`;
  const choice = `The stems were read from ${call(input)} and their forms from ${call(output)}.`;
  return {
    rows,
    input,
    output,
    label: headed(
      SPELLING,
      texts.filter((at) => at !== input && at !== output),
    ).at(-1),
    rating:
      top < 0
        ? numeric.find((at) => at > (output ?? width))
        : headed(/^(?:mean |human )?rating/, all)[0],
    count: headed(/^(?:counts?|frequency|responses|production)\b/, all)[0],
    assumptions: [
      ...(top >= 0 && texts.length <= 2 && knownInput === undefined
        ? [`The row ${listNames(filled[top].filter(Boolean))} was read as a header.`]
        : []),
      ...(texts.length > 2 && output !== undefined && !(wanted.input && wanted.output)
        ? [choice]
        : []),
    ],
  };
}

function isSame(cells: readonly string[], header?: readonly string[]): boolean {
  return !!header && cells.every((cell, at) => cell === header[at]);
}

function isNumeric(rows: Grid, column: number): boolean {
  const cells = rows.map((row) => row[column]).filter(Boolean);
  return 2 * cells.filter((cell) => NUMBER.test(cell)).length > cells.length;
}

/** "past" could be a form, so one usual name does not make a header. */
function isHeader(cells: readonly string[], below: Grid, named: readonly string[]): boolean {
  const names = cells.filter(Boolean).map(words);
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  if (named.length > 0 && named.every((name) => names.includes(name))) return true;
  if (names.length === 1) {
    const isList = below.every((row) => row.filter(Boolean).length === 1);
    return isList && /^(?:input|stem|wug|lemma|word|verb|noun)s?$/.test(names[0]);
  }
  if (has(INPUT) && has(OUTPUT)) return true;
  const headsNumbers = (cell: string, at: number): boolean =>
    /^\p{L}/u.test(cell) && !isMissing(cell) && isNumeric(below, at);
  if (cells.some(headsNumbers)) return true;
  // Among forms with spaces between their segments, long unbroken words are not forms.
  const isSpaced = (row: readonly string[]): boolean =>
    row.some((cell) => /^\S{1,3} \S{1,3} /.test(cell));
  return 2 * below.filter(isSpaced).length > below.length && !isSpaced(cells) && has(/[a-z]{4}/);
}
