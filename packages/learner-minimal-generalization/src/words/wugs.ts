import { InputError } from "@harmonia/core";
import { type Segment, type Segmenter, segmenter, writeForm } from "@harmonia/phonology";
import { cached } from "../cached.js";
import type { Word } from "./alphabet.js";
import { attempt, isMissing, type LeftOut, type PairLexicon } from "./lexicon.js";

/** A stem to inflect, or a stem and a form to score. */
export interface Wug {
  input: string;
  output?: string;
  /** Speakers' mean rating of the form. It has no effect on any score. */
  rating?: number;
  /** How many speakers gave the form. It is used only in tableaux. */
  count?: number;
}

/** A new word, read as the lexicon's words were. */
interface ReadWug {
  stem: Word;
  form?: Word;
  /** Whether stress was guessed or dropped, to agree with the lexicon. */
  restressed: boolean;
  /** Writes a form in the way that the stem was typed. */
  write(form: Word): string;
}

type Item = Wug & ReadWug;

/** The wugs that can be read, in their order and by their stems, and those that cannot. */
export function segmentWugs(
  lexicon: PairLexicon,
  wugs: Iterable<string | Wug>,
): { read: Item[]; byStem: Map<Word, Item[]>; leftOut: LeftOut[] } {
  const readWug = wugReader(lexicon);
  const [read, byStem, leftOut] = [[] as Item[], new Map<Word, Item[]>(), [] as LeftOut[]];
  for (const given of wugs) {
    const wug: Wug = typeof given === "string" ? { input: given } : given;
    const { input, output } = wug;
    attempt({ input, output }, leftOut, () => {
      if (isMissing(input)) throw new InputError("The stem is missing.");
      const item = { ...wug, ...readWug(input, output) };
      read.push(item);
      cached(byStem, item.stem, () => []).push(item);
    });
  }
  return { read, byStem, leftOut };
}

const stressOf = ({ symbol }: Segment): string => /^[ˈˌ]/.exec(symbol)?.[0] ?? "";
const unstressed = (segment: Segment): Segment =>
  stressOf(segment) ? (segment.plain ?? segment) : segment;

/** Wugs are often typed with less care than a lexicon: with no spaces, or with no stress. */
function wugReader(lexicon: PairLexicon): (input: string, output?: string) => ReadWug {
  const { alphabet, spaced } = lexicon;
  const { chart } = alphabet;
  const hasStress = alphabet.segments.some(stressOf);
  const units = alphabet.segments
    .map((segment) => alphabet.reader.spell(segment).replace(/^[ˈˌ]/, ""))
    .filter((unit) => unit.length > 1);
  let joined: Segmenter | undefined;
  let patterns: Map<number, string[]> | undefined;

  function split(text: string): Segment[] {
    if (!spaced || /\S\s+\S/.test(text)) return alphabet.reader.read(text).segments;
    joined ??= segmenter(chart, { segments: units });
    return joined.read(text).segments;
  }

  function stressed(segments: Segment[], pattern: readonly string[]): Segment[] {
    let syllable = 0;
    return segments.map((each) =>
      each.syllabic ? (chart.find((pattern[syllable++] ?? "") + each.symbol) ?? each) : each,
    );
  }

  return (input, output) => {
    const typed = split(input);
    const isMarked = typed.some(stressOf);
    let pattern: string[] = [];
    if (hasStress && !isMarked) {
      patterns ??= usualStress(lexicon);
      pattern = patterns.get(typed.filter(({ syllabic }) => syllabic).length) ?? [];
    }
    const adds = pattern.some(Boolean);
    const encode = (segments: Segment[]): Word => {
      if (!hasStress) return alphabet.encode(segments.map(unstressed));
      return alphabet.encode(segments.some(stressOf) ? segments : stressed(segments, pattern));
    };
    const stem = encode(typed);
    const hasSpaces = spaced && /\s/.test(input.trim());
    const marksOnsets = isMarked && !hasSpaces && alphabet.write(stem, false) !== input.normalize();
    return {
      stem,
      form: output === undefined ? undefined : encode(split(output)),
      restressed: (adds && pattern.length > 1) || (isMarked && !hasStress),
      write(form: Word): string {
        if (marksOnsets) {
          return writeForm(alphabet.reader, { segments: alphabet.decode(form), breaks: [] });
        }
        const text = alphabet.write(form, hasSpaces);
        return adds ? text.replace(/[ˈˌ]/g, "") : text;
      },
    };
  };
}

/** For each number of syllables, the commonest stress of the stems that have so many. */
function usualStress({ alphabet, entries }: PairLexicon): Map<number, string[]> {
  const counts = new Map<string, number>();
  for (const { stem } of entries) {
    const vowels = alphabet.decode(stem).filter(({ syllabic }) => syllabic);
    const key = vowels.map(stressOf).join();
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  const rarestFirst = [...counts].sort((a, b) => a[1] - b[1]).map(([key]) => key.split(","));
  return new Map(rarestFirst.map((pattern) => [pattern.length, pattern]));
}
