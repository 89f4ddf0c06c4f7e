import { findHeadings } from "./headings.js";

export interface VerseLine {
  text: string;
  /** Where it stands in its file, from 1. */
  number: number;
  /** Lines with the same number here are in one stanza. */
  stanza: number;
  /** The scansion that the user has fixed, as `s` and `w`. */
  scansion?: string;
  /** The metre that the user has fixed for this line, such as "iambic". */
  metre?: string;
}

/** Lines that are taken to share a metre. */
export interface Poem {
  title?: string;
  lines: VerseLine[];
}

export interface Verse {
  /** What messages call it, such as its file's name. */
  name?: string;
  poems: Poem[];
  /** Titles and other lines with words that were not taken as verse. */
  skipped: { text: string; number: number }[];
}

const FIXED = /(?:\[([sw][sw |.]*)\]|\t([sw][sw|.]+))$/i;
const LINE_NUMBER =
  /^\d+[.:)]?(?:\t|\s\s)|^\d+[.:)]\s|(?:\t|\s\s|(?<=[,.;:!?])\s)[[(]?\d+[\])]?$|\[\d+\]/g;
/** Printers turn over only a line that fills the page's width. */
const SHORTEST_TURNED = 50;

/**
 * Divides plain text into poems, stanzas and lines. A title, a number or two blank lines begin a
 * new poem. A line may end in its scansion, in square brackets or after a tab.
 *
 * @example
 * readVerse("Dawn\n\nThe ferry leaves at six [wswsws]\nAnd no one is aboard").poems[0].title; // "Dawn"
 */
export function readVerse(text: string, name?: string): Verse {
  const typed = text.split(/\r\n?|[\n\f\v\u2028\u2029]/);
  const rows = withoutNumbers(typed.map((line) => line.trim()));
  const headings = findHeadings(rows.map((row) => (FIXED.test(row) ? `${row},` : row)));
  const capitalised = rows.filter((row) => /^\P{L}*\p{Lu}/u.test(row)).length;
  const turnsOver = capitalised > 2 * rows.filter((row) => /^\p{Ll}/u.test(row)).length;

  const verse: Verse = { name, poems: [], skipped: [] };
  let poem: Poem = { lines: [] };
  let stanza = 0;
  rows.forEach((row, at) => {
    if (row === "") stanza++;
    if (headings[at] || (row === "" && rows[at - 1] === "" && !isSpaced(rows, at))) {
      if (poem.lines.length > 0) poem = { lines: [] };
      if (/[\p{L}\d]/u.test(row)) poem.title ??= row.replace(/^#+\s*/, "");
      if (/\p{L}/u.test(row)) verse.skipped.push({ text: row, number: at + 1 });
    }
    if (row === "" || headings[at]) return;
    const above = poem.lines.at(-1);
    const isTurned = turnsOver && /^\s+\p{Ll}/u.test(typed[at]) && above?.stanza === stanza;
    if (above && isTurned && rows[at - 1].length >= SHORTEST_TURNED) {
      Object.assign(above, withScansion(`${above.text} ${row}`));
      return;
    }
    if (!above) verse.poems.push(poem);
    poem.lines.push({ ...withScansion(row), number: at + 1, stanza });
  });
  return verse;
}

/** In text with a blank line after every line, two blank lines only divide stanzas. */
function isSpaced(rows: readonly string[], at: number): boolean {
  return rows[at - 3] === "" && rows[at - 2] !== "" && rows[at + 2] === "";
}

function withoutNumbers(rows: readonly string[]): string[] {
  // A bare number may be a word of the verse, unless most lines begin with one.
  const filled = rows.filter(Boolean);
  const numbered =
    filled.filter((row) => /^\d+\s/.test(row)).length > Math.max(1, filled.length / 2);
  return rows.map((row) => {
    const bare = row.replace(LINE_NUMBER, "").replace(numbered ? /^\d+\s/ : /^\d+ (?=\p{Lu})/u, "");
    return bare.trim() || row;
  });
}

function withScansion(row: string): Pick<VerseLine, "text" | "scansion"> {
  const match = FIXED.exec(row);
  if (!match) return { text: row };
  return { text: row.slice(0, match.index).trim(), scansion: readScansion(match[1] ?? match[2]) };
}

/** Marks between feet are left out. */
export function readScansion(typed: string): string {
  return typed.toLowerCase().replace(/[\s|.]/g, "");
}
