import { type Diagnostic, InputError } from "@harmonia/core";
import { counted, mention } from "@harmonia/core/authoring";
import { type Chart, chartFor, type Segment, segmenter } from "@harmonia/phonology";
import { packStrings, type Strings } from "../automaton/strings.js";
import { chooseInventory } from "./inventory.js";

/** As typed, or already split. */
export type Word = string | readonly Segment[];

/** A word list, ready for learning. A word's symbols are places in the inventory. */
export interface Lexicon extends Strings {
  readonly chart: Chart;
  readonly inventory: readonly Segment[];
  /** Each segment of the inventory, as the list spells it. */
  readonly spellings: readonly string[];
  /** What was assumed in reading it. */
  readonly diagnostics: readonly Diagnostic[];
}

export interface LexiconOptions {
  /** Left out: the built-in chart, for the IPA or for ARPAbet. */
  chart?: Chart;
  /** Sequences to count as one segment, such as `tʃ`. */
  segments?: readonly string[];
  /** Whether a word counts as often as the list says, or once. Left out: judged from the list. */
  counts?: "given" | "once";
}

/** The time of a sum over all strings grows with the longest word. */
const LONGEST_WORD = 100;
/** A list of more forms than this is of words, whose counts are their frequencies in text. */
const FEW_FORMS = 500;
/** Less than half, since a list of onsets has many forms of one segment. */
const SPACED_SHARE = 0.25;

/**
 * Splits words into segments, and adds up those that repeat.
 *
 * @example
 * createLexicon(["pata", "taki", { form: "kapi", count: 3 }]).inventory.length; // 5
 */
export function createLexicon(
  words: Iterable<Word | { form: Word; count: number }>,
  options: LexiconOptions = {},
): Lexicon {
  const entries = Array.from(words, (word) =>
    typeof word === "object" && "form" in word ? word : { form: word, count: 1 },
  );
  const typed = entries.map(({ form }) => form).filter((form) => typeof form === "string");
  const chart = options.chart ?? chartFor(typed);
  // Where spaces are the rule, a form without one is a single segment.
  const spaced =
    typed.filter((form) => /\S\s+\S/.test(form)).length > SPACED_SHARE * typed.length || undefined;
  const reader = segmenter(chart, { segments: options.segments, spaced });
  const used = new Set<Segment>();
  const distinct = new Map<string, { segments: readonly Segment[]; count: number }>();
  for (const { form, count } of entries) {
    const segments = typeof form === "string" ? reader.read(form).segments : form;
    checkWord(segments, count);
    if (count === 0) continue;
    let key = "";
    for (const segment of segments) key += String.fromCharCode(segment.id);
    const known = distinct.get(key);
    if (known) known.count += count;
    else {
      distinct.set(key, { segments, count });
      for (const segment of segments) used.add(segment);
    }
  }
  if (used.size === 0)
    throw new InputError("The word list is empty, so there is nothing to learn from.");

  const inventory = chooseInventory(chart, used);
  const place: number[] = [];
  for (const [at, { id }] of inventory.entries()) place[id] = at;
  const found = [...distinct.values()];
  const { counts, notes } = chooseCounts(
    found.map(({ count }) => count),
    options.counts,
  );
  return {
    ...packStrings(
      found.map(({ segments }) => segments.map(({ id }) => place[id])),
      counts,
    ),
    chart,
    inventory,
    spellings: inventory.map(reader.spell),
    diagnostics: [
      ...reader
        .assumptions()
        .map((message) => ({ kind: "segmentation", constraints: [], message })),
      ...notes,
    ],
  };
}

function checkWord(segments: readonly Segment[], count: number): void {
  if (count >= 0 && count < Infinity && segments.length <= LONGEST_WORD) return;
  const shown = segments
    .slice(0, 12)
    .map(({ symbol }) => symbol)
    .join(" ");
  throw new InputError(
    segments.length > LONGEST_WORD
      ? `The word that begins "${shown}" has ${segments.length} segments, and the limit is ${LONGEST_WORD}. Put each word on a line of its own.`
      : `The count of "${shown}" is ${count}. It must be 0 or more.`,
  );
}

/** Speakers' judgements follow how many words have a pattern, not how often those words are said. */
function chooseCounts(
  given: number[],
  wanted: LexiconOptions["counts"],
): { counts: number[]; notes: Diagnostic[] } {
  const tokens = given.reduce((sum, count) => sum + count, 0);
  const areFrequencies = given.length > FEW_FORMS && Math.abs(Math.log2(tokens / given.length)) > 1;
  if (wanted === "given" || (!wanted && !areFrequencies)) return { counts: given, notes: [] };
  const message = `The counts of these ${counted(given.length, "word")} look like frequencies in text, so each word was counted once. To use the counts, give ${mention("counts", "given")}.`;
  return {
    counts: given.map(() => 1),
    notes: wanted ? [] : [{ kind: "counted-once", constraints: [], message }],
  };
}

/** A string of symbols as a word list would have it. */
export function spell(spellings: readonly string[], symbols: ArrayLike<number>): string {
  let text = symbols.length > 0 ? spellings[symbols[0]] : "";
  for (let at = 1; at < symbols.length; at++) text += ` ${spellings[symbols[at]]}`;
  return text;
}
