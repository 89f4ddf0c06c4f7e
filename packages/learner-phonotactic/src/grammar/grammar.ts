import { arpabetChart, type Chart, ipaChart, readChart, writeChart } from "@harmonia/phonology";
import type { Automaton } from "../automaton/automaton.js";
import { countByLength, longestOf, type Strings, stringAt } from "../automaton/strings.js";
import { StringSums } from "../automaton/sums.js";
import type { Normalisation } from "../fit/likelihood.js";
import { type Lexicon, spell } from "../words/lexicon.js";

/** The tier of all segments, by the name that other phonotactic learners give it. */
export const DEFAULT_TIER = "default";

export interface PhonotacticConstraint {
  name: string;
  /** The class of the segments that it sees, or "default" for all. */
  tier: string;
  weight: number;
  /** In the notation of the analysis file. Left out where that is its name. */
  rule?: string;
}

/** Weighted constraints over all strings of an inventory. It is plain JSON. */
export interface PhonotacticGrammar {
  kind: "phonotactic";
  version: 1;
  constraints: PhonotacticConstraint[];
  /** Lines of an analysis file that the rules rest on, such as names for classes. */
  definitions?: string;
  /** "ipa", "arpabet", or the text of a chart. */
  chart: string;
  inventory: string[];
  normalisation: Normalisation;
  /** What it knows from a word list. Without one, it has harmonies but no probabilities. */
  learned?: {
    /** Length → the count of words that long. */
    lengths: number[];
    /** Length → ln Σ exp(harmony) over all strings that long. */
    logZ: number[];
    /** With spaces between their segments. */
    words: string[];
    /** Each word's count. Left out where all are 1. */
    counts?: number[];
  };
}

const BUILT_IN = new Map([
  ["ipa", ipaChart],
  ["arpabet", arpabetChart],
]);

export function chartOf({ chart }: Pick<PhonotacticGrammar, "chart">): Chart {
  return BUILT_IN.get(chart)?.() ?? readChart(chart);
}

export function savedChart(chart: Chart): string {
  return [...BUILT_IN].find(([, make]) => make() === chart)?.[0] ?? writeChart(chart);
}

/** Sums are kept for this many lengths past the longest word, by when they grow at a steady rate. */
const SPARE_LENGTHS = 8;

/** The grammar that has this word list and these constraints, as an automaton and its weights have them. */
export function grammarOf(
  lexicon: Lexicon,
  constraints: PhonotacticConstraint[],
  { automaton, weights }: { automaton: Automaton; weights: ArrayLike<number> },
  { normalisation, definitions }: Pick<PhonotacticGrammar, "normalisation" | "definitions">,
): PhonotacticGrammar {
  const sums = new StringSums(automaton, longestOf(lexicon) + SPARE_LENGTHS);
  sums.weigh(weights);
  const present = [...lexicon.counts.keys()].filter((at) => lexicon.counts[at] > 0);
  const counts = present.map((at) => lexicon.counts[at]);
  return {
    kind: "phonotactic",
    version: 1,
    constraints,
    ...(definitions && { definitions }),
    chart: savedChart(lexicon.chart),
    inventory: [...lexicon.spellings],
    normalisation,
    learned: {
      lengths: [...countByLength(lexicon)],
      logZ: [...sums.logZ],
      words: present.map((at) => spell(lexicon.spellings, stringAt(lexicon, at))),
      ...(counts.some((count) => count !== 1) && { counts }),
    },
  };
}

/** A grammar's word list, as places in its inventory. */
export function wordsOf({ inventory, learned }: PhonotacticGrammar): Strings {
  const { words = [], counts = words.map(() => 1) } = learned ?? {};
  const places = new Map(inventory.map((symbol, at) => [symbol, at]));
  // Straight into flat arrays, since an array for each word of English takes three times as long.
  const symbols = new Uint16Array(words.reduce((sum, { length }) => sum + length, 0));
  const start = new Int32Array(words.length + 1);
  let size = 0;
  words.forEach((word, at) => {
    for (let from = 0, to = 0; from < word.length; from = to + 1) {
      for (to = from; to < word.length && word[to] !== " "; ) to++;
      symbols[size++] = places.get(word.slice(from, to)) ?? inventory.length;
    }
    start[at + 1] = size;
  });
  return { symbols: symbols.subarray(0, size), start, counts: new Float64Array(counts) };
}
