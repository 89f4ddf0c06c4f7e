import type { Machine } from "../automaton/machine.js";
import { patternMachines } from "../automaton/patterns.js";
import { packStrings, type Strings } from "../automaton/strings.js";
import type { Word } from "../words/lexicon.js";
import { Trie } from "../words/trie.js";
import type { PhonotacticGrammar } from "./grammar.js";
import { logConstant } from "./probability.js";
import { formReader } from "./reader.js";
import { patternsOf } from "./resolve.js";

export interface Violation {
  constraint: string;
  count: number;
  /** The count times the weight. */
  penalty: number;
}

export interface FormScore {
  /** As it was given. */
  form: string;
  /** Minus the sum of the penalties. */
  harmony: number;
  /** Null for a grammar that has no word list. */
  logProbability: number | null;
  /** How many words of the list differ from it by one segment. */
  neighbours: number | null;
  /** The prediction of speakers' ratings. Higher is better. */
  score: number;
  /** The heaviest first. */
  violations: Violation[];
}

/**
 * Makes a function that scores forms. The score is the log probability plus ln(1 + neighbours), as
 * speakers are swayed both by a form's sequences and by the words that it recalls (Bailey and Hahn
 * 2001). For a grammar with no word list, it is the harmony.
 *
 * @example
 * const score = phonotacticScorer(await englishGrammar());
 * score(["blɪk", "bnɪk"]).map(({ score }) => score); // the first is higher
 */
export function phonotacticScorer(
  grammar: PhonotacticGrammar,
): (forms: readonly Word[]) => FormScore[] {
  const { constraints, learned } = grammar;
  const reader = formReader(grammar);
  const known = grammar.inventory.length;
  const constant = learned && logConstant(learned, grammar.normalisation);
  // A segment that no word has is taken to be as rare as one in the whole list.
  const foreign = Math.log(
    1 + (learned?.lengths.reduce((sum, count, length) => sum + count * length, 0) ?? 0),
  );
  const trie = learned && new Trie(wordsOf(grammar));
  let compiled: { symbols: number; machines: Machine[] } | undefined;

  function violationsOf(string: number[], machines: Machine[]): Violation[] {
    const counts = new Map<number, number>();
    const add = (key: number): void => void counts.set(key, (counts.get(key) ?? 0) + 1);
    for (const { next, markStart, marks, symbols: boundary } of machines) {
      for (let at = 0, arc = boundary; at <= string.length + 1; at++) {
        for (let mark = markStart[arc]; mark < markStart[arc + 1]; mark++) add(marks[mark]);
        arc = next[arc] * (boundary + 1) + (at < string.length ? string[at] : boundary);
      }
    }
    if (learned) for (const symbol of string) if (symbol >= known) add(-symbol);
    return Array.from(counts, ([key, count]) => ({
      constraint:
        key >= 0 ? constraints[key].name : `*{${reader.spellings[-key]}}, which no word has`,
      count,
      penalty: count * (key >= 0 ? constraints[key].weight : foreign),
    }))
      .filter(({ penalty }) => penalty !== 0)
      .sort((a, b) => b.penalty - a.penalty);
  }

  return (forms: readonly Word[]): FormScore[] => {
    const strings = forms.map(reader.read);
    const symbols = reader.inventory.length;
    if (compiled?.symbols !== symbols) {
      compiled = {
        symbols,
        machines: patternMachines(symbols, patternsOf(grammar, reader.chart, reader.inventory)),
      };
    }
    const { machines } = compiled;
    return strings.map((string, at): FormScore => {
      const violations = violationsOf(string, machines);
      const harmony = violations.reduce((sum, { penalty }) => sum - penalty, 0);
      const logProbability = constant ? harmony + constant(string.length) : null;
      const neighbours = trie?.neighbours(string) ?? null;
      const form = forms[at];
      return {
        form: typeof form === "string" ? form : form.map(({ symbol }) => symbol).join(" "),
        harmony,
        logProbability,
        neighbours,
        score: (logProbability ?? harmony) + Math.log(1 + (neighbours ?? 0)),
        violations,
      };
    });
  };
}

/** A grammar's word list, as places in its inventory. */
export function wordsOf({ inventory, learned }: PhonotacticGrammar): Strings {
  const { words = [], counts } = learned ?? {};
  const places = new Map(inventory.map((symbol, at) => [symbol, at]));
  const placeOf = (symbol: string): number => places.get(symbol) ?? inventory.length;
  return packStrings(
    words.map((word) => (word ? word.split(" ").map(placeOf) : [])),
    counts,
  );
}
