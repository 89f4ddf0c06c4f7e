import { findMatches } from "../automaton/matches.js";
import type { Pattern } from "../automaton/patterns.js";
import { packStrings } from "../automaton/strings.js";
import type { Word } from "../words/lexicon.js";
import { Trie } from "../words/trie.js";
import { type PhonotacticGrammar, wordsOf } from "./grammar.js";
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
  /** The classes take in any foreign segments, so they are resolved again when one is met. */
  let resolved: { symbols: number; patterns: Pattern[] } | undefined;

  /** String → constraint → its violations there, if it has any. */
  function countsOf(strings: readonly number[][]): Map<number, number>[] {
    const symbols = reader.inventory.length;
    if (resolved?.symbols !== symbols) {
      resolved = { symbols, patterns: patternsOf(grammar, reader.chart, reader.inventory) };
    }
    const { patterns } = resolved;
    const counts = strings.map(() => new Map<number, number>());
    findMatches(symbols, patterns, packStrings(strings)).forEach((matches, at) => {
      for (const string of matches) increment(counts[string], patterns[at].constraint);
    });
    return counts;
  }

  function violationsOf(string: number[], counts: Map<number, number>): Violation[] {
    const violations = Array.from(counts, ([at, count]): Violation => {
      const { name, weight } = constraints[at];
      return { constraint: name, count, penalty: count * weight };
    });
    for (const symbol of new Set(string.filter((each) => each >= known))) {
      const count = string.filter((each) => each === symbol).length;
      const constraint = `*{${reader.spellings[symbol]}}, which no word has`;
      violations.push({ constraint, count, penalty: count * foreign });
    }
    return violations.filter(({ penalty }) => penalty !== 0).sort((a, b) => b.penalty - a.penalty);
  }

  return (forms: readonly Word[]): FormScore[] => {
    const strings = forms.map(reader.read);
    const counts = countsOf(strings);
    return strings.map((string, at): FormScore => {
      const violations = violationsOf(string, counts[at]);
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

function increment(counts: Map<number, number>, key: number): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
