import { type Diagnostic, InputError, isInputError } from "@harmonia/core";
import { counted, formatCount, mention } from "@harmonia/core/authoring";
import { type Chart, chartFor } from "@harmonia/phonology";
import { Alphabet, type Word } from "./alphabet.js";

/** A stem and one of its attested forms. A stem with several forms has a pair for each. */
export interface Pair {
  input: string;
  output: string;
  /** What to call it in lists of examples, such as its spelling. */
  label?: string;
}

export interface Entry extends Pair {
  stem: Word;
  form: Word;
}

export interface LeftOut {
  input: string;
  output?: string;
  reason: string;
}

/** Pairs of forms, ready for learning. */
export interface PairLexicon {
  readonly alphabet: Alphabet;
  readonly entries: readonly Entry[];
  /** 1 for each entry. One whose count is 0 is held out of learning. */
  readonly counts: Float64Array;
  /** Sequences that the language repairs wherever a rule makes them. */
  readonly illicit: readonly Word[];
  /** Whether its forms have spaces between their segments. */
  readonly spaced: boolean;
  readonly leftOut: readonly LeftOut[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface PairOptions {
  /** Left out: the built-in chart, for the IPA or for ARPAbet. */
  chart?: Chart;
  /** Sequences to count as one segment, such as `tʃ`. */
  segments?: readonly string[];
  illicit?: readonly string[];
}

const MOST_PAIRS = 200_000;
/** How dictionaries, R and spreadsheets mark a form that is not there. */
const MISSING = /^(?:|[-–—?]+|NA|#?N\/A|n\/a|NaN)$/;

export function isMissing(form: string): boolean {
  return MISSING.test(form);
}

/**
 * Splits pairs into segments. A pair that lacks a form, or has a symbol that the chart lacks, is
 * left out and listed in `leftOut`.
 *
 * @example
 * createPairs([["sɪŋ", "sæŋ"], { input: "wɔk", output: "wɔkt", label: "walked" }]).entries.length; // 2
 */
export function createPairs(
  given: Iterable<Pair | readonly [input: string, output: string]>,
  options: PairOptions = {},
): PairLexicon {
  const pairs = Array.from(
    given,
    (pair): Pair => ("input" in pair ? pair : { input: pair[0], output: pair[1] }),
  );
  if (pairs.length > MOST_PAIRS) {
    throw new InputError(
      `There are ${counted(pairs.length, "pair")}, and the limit is ${formatCount(MOST_PAIRS)}.`,
    );
  }
  const forms = pairs.map(({ output }) => output);
  // Where spaces are the rule, a form without one is a single segment.
  const spaced = 2 * forms.filter((form) => /\S\s+\S/.test(form)).length > forms.length;
  const alphabet = new Alphabet(options.chart ?? chartFor(forms), {
    segments: options.segments,
    spaced,
  });
  const [entries, leftOut] = [[] as Entry[], [] as LeftOut[]];
  for (const { input, output, label } of pairs) {
    const entry = attempt({ input, output }, leftOut, () => {
      if (isMissing(input) || isMissing(output)) throw new InputError("A form is missing.");
      return { input, output, label, stem: alphabet.read(input), form: alphabet.read(output) };
    });
    if (entry) entries.push(entry);
  }
  const unread = leftOut.filter(({ input, output = "" }) => ![input, output].some(isMissing));
  if (unread.length > entries.length) {
    throw new InputError(
      `Most of the pairs cannot be read. ${unread[0].reason} A chart of your own goes in ${mention("features")}.`,
    );
  }
  if (entries.length === 0) throw new InputError("There are no pairs of forms to learn from.");
  const assumed = alphabet.reader.assumptions();
  return {
    alphabet,
    entries,
    counts: new Float64Array(entries.length).fill(1),
    illicit: (options.illicit ?? [])
      .map((input) => attempt({ input }, leftOut, () => alphabet.readSequence(input)) ?? "")
      .filter(Boolean),
    spaced,
    leftOut,
    diagnostics: assumed.map((message) => ({ kind: "segmentation", constraints: [], message })),
  };
}

/** Reads an item, or else records why it was left out. */
export function attempt<Read>(
  item: Omit<LeftOut, "reason">,
  leftOut: LeftOut[],
  read: () => Read,
): Read | undefined {
  try {
    return read();
  } catch (error) {
    if (!isInputError(error)) throw error;
    leftOut.push({ ...item, reason: error.message });
    return undefined;
  }
}

export function nameOf({ input, output, label }: Pair): string {
  return label ?? `${input} → ${output}`;
}
