import { InputError } from "@harmonia/core";
import { MOST_BEATS } from "../grammar/notation.js";
import { allowedShapes, nameMetre } from "../scan/metres.js";
import { englishGrammar } from "../scan/prepare.js";
import type { Scan } from "../scan/scan.js";
import { isVerse, tally } from "../scan/summary.js";
import type { Syllable } from "../syllable.js";
import type { CodedVerse } from "../text/coded.js";

/** One foot, repeated. The last may lack its final w, or be followed by one more. */
export interface BareMetre {
  /** Such as "iambic". */
  foot: string;
  /** Such as "ws". */
  regularFoot: string;
  beats: number;
}

/** A poet's lines in one metre, with one syllable in each position. */
export interface PoetCorpus {
  name: string;
  metre: BareMetre;
  lines: Syllable[][];
  /** The lines that were left out, as being in another metre or having other syllables. */
  omitted: number;
  /** Whether a person marked the stresses and breaks. */
  isCoded: boolean;
}

export const nameOf = ({ foot, beats }: BareMetre): string => nameMetre(foot, beats);

/** The fewest syllables of a line, and the most. */
export function lengthsOf({ regularFoot, beats }: BareMetre): [number, number] {
  const full = regularFoot.repeat(beats);
  return [full.lastIndexOf("s") + 1, full.length + (full.endsWith("s") ? 1 : 0)];
}

function fitting(lines: readonly Syllable[][], metre: BareMetre): Syllable[][] {
  const [least, most] = lengthsOf(metre);
  return lines.filter(({ length }) => length >= least && length <= most);
}

/** The lines of a scan's commonest metre, as they were pronounced in it. */
export function corpusFromScan(name: string, scan: Scan): PoetCorpus {
  const verse = scan.lines.filter(({ poem }) => isVerse(scan.poems[poem]));
  if (verse.length === 0) throw new InputError(`${name} has no verse that is clearly metrical.`);
  const [[commonest]] = tally(verse.map(({ metre }) => metre));
  const own = verse.filter((line) => line.metre === commonest);
  const [{ foot, regularFoot, beats }] = own;
  const metre = { foot, regularFoot, beats };
  const isRegular = (each: string, at: number): boolean =>
    at >= beats ||
    (each.includes("s") && each.length === regularFoot.length) ||
    (at === beats - 1 && regularFoot.startsWith(each) && each.includes("s"));
  const regular = own.filter(({ feet }) => feet.every(isRegular)).map(({ syllables }) => syllables);
  const lines = fitting(regular, metre);
  return { name, metre, lines, omitted: scan.lines.length - lines.length, isCoded: false };
}

/** The coded lines that are as long as `wanted` allows. Left out: iambic, of the commonest length. */
export function corpusFromCoded(name: string, coded: CodedVerse, wanted?: string): PoetCorpus {
  const { metres } = englishGrammar();
  const allowed = allowedShapes(metres, wanted);
  const first = Math.floor(allowed.indexOf(true) / MOST_BEATS);
  const [{ metre, lines }] = allowed
    .slice(first * MOST_BEATS, (first + 1) * MOST_BEATS)
    .flatMap((is, at) => {
      const metre = { foot: metres[first].name, regularFoot: metres[first].feet[0], beats: at + 1 };
      return is ? [{ metre, lines: fitting(coded.lines, metre) }] : [];
    })
    .sort((a, b) => b.lines.length - a.lines.length);
  const omitted = coded.excluded + coded.uneven.length + coded.lines.length - lines.length;
  return { name, metre, lines, omitted, isCoded: true };
}
