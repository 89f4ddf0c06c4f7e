import { InputError } from "@harmonia/core";
import { BREAKS, STRESSES, type Syllable } from "../syllable.js";

export interface CodedVerse {
  lines: Syllable[][];
  /** How many lines had a comment that says to leave them out. */
  excluded: number;
  /** The numbers of lines left out because their stresses and junctures do not pair up. */
  uneven: string[];
}

const ROWS = ["syllables", "stress", "juncture", "comment"];
const LEAVE_OUT = /\b(?:exclude|excluded|omit|omitted)\b/i;

const cellsOf = (row: string): string[] => row.split("\t").map((cell) => cell.trim());
const kindOf = (cells: readonly string[]): string => cells[1]?.toLowerCase();

/** Whether some text has Hayes's rows, whatever separates their cells. */
export function isCodedVerse(text: string): boolean {
  return /^"?\d+"?[\t,;][ "]*juncture[ "]*[\t,;]/im.test(text);
}

/**
 * Reads Hayes's coding, which has a row for each of a line's syllables, stress, juncture and
 * comment. A row has the line's number, its own kind, the line, and then a cell for each syllable.
 *
 * @example
 * readCodedVerse("1\tstress\tAt six\t1\t4\n1\tjuncture\tAt six\t2\t5").lines[0][1].stress; // 4
 */
export function readCodedVerse(text: string, name = "The coded verse"): CodedVerse {
  const lines: { label: string; rows: Map<string, string[]> }[] = [];
  text.split(/\r\n?|\n/).forEach((row, at) => {
    const cells = cellsOf(row);
    const [label, kind] = [cells[0], kindOf(cells)];
    if (!ROWS.includes(kind)) {
      if (!/^\d+$/.test(label)) return;
      throw new InputError(`${name}, row ${at + 1}: the second cell must be ${ROWS.join(" or ")}.`);
    }
    const last = lines.at(-1);
    if (last?.label !== label || last.rows.has(kind)) lines.push({ label, rows: new Map() });
    lines.at(-1)?.rows.set(kind, cells.slice(3, cells.findLastIndex(Boolean) + 1));
  });
  const kept = lines.filter(({ rows }) => !LEAVE_OUT.test(rows.get("comment")?.join(" ") ?? ""));
  const read = kept.map(({ label, rows }) => syllablesOf(rows, `${name}, verse line ${label}`));
  return {
    lines: read.filter(({ length }) => length > 0),
    excluded: lines.length - kept.length,
    uneven: kept.filter((_, at) => read[at].length === 0).map(({ label }) => label),
  };
}

function syllablesOf(rows: ReadonlyMap<string, string[]>, where: string): Syllable[] {
  const levels = (kind: string, most: number): number[] =>
    (rows.get(kind) ?? []).map((cell) => {
      const level = Number(cell);
      if (Number.isInteger(level) && level >= 1 && level <= most) return level;
      throw new InputError(`${where}: a ${kind} is a number from 1 to ${most}, not "${cell}".`);
    });
  const [stresses, breaks] = [levels("stress", STRESSES), levels("juncture", BREAKS)];
  if (stresses.length !== breaks.length) return [];
  const texts = rows.get("syllables") ?? [];
  return stresses.map((stress, at) => ({ text: texts[at] ?? "", stress, break: breaks[at] }));
}
