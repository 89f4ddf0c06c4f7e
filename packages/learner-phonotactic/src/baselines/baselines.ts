import { type Strings, stringAt } from "../automaton/strings.js";
import type { Lexicon } from "../words/lexicon.js";
import { Trie } from "../words/trie.js";

/** A simple model that a grammar ought to beat. */
export interface Baseline {
  name: string;
  /** Whether its scores are log probabilities, which sum to 1 over all strings. */
  probabilistic: boolean;
  /** Higher is better. Symbols are places in the inventory, and may be past its end. */
  score(form: ArrayLike<number>): number;
}

const EDGE = -1;
/** Stands for any vowel, where the tier bigram first decides whether one comes next. */
const VOWEL = -2;

/** Counts of what follows each context. Both are symbols or places, or else the two numbers above. */
class Counts {
  private readonly pairs: number[][] = [];
  private readonly totals: number[] = [];

  add(context: number, outcome: number, count: number): void {
    this.pairs[context - VOWEL] ??= [];
    this.pairs[context - VOWEL][outcome - VOWEL] = this.of(context, outcome) + count;
    this.totals[context - VOWEL] = this.total(context) + count;
  }

  of(context: number, outcome: number): number {
    return this.pairs[context - VOWEL]?.[outcome - VOWEL] ?? 0;
  }

  total(context: number): number {
    return this.totals[context - VOWEL] ?? 0;
  }

  /** With one added to the count of each of so many outcomes. */
  logShare(context: number, outcome: number, outcomes: number): number {
    return Math.log((this.of(context, outcome) + 1) / (this.total(context) + outcomes));
  }
}

/** A symbol of a form, or its end, with the symbol and the vowel before it. */
interface Step {
  symbol: number;
  last: number;
  lastVowel: number;
  at: number;
}

function stepsOf(form: ArrayLike<number>, isVowel: (symbol: number) => boolean): Step[] {
  const steps: Step[] = [];
  for (let at = 0, last = EDGE, lastVowel = EDGE; at <= form.length; at++) {
    const symbol = at < form.length ? form[at] : EDGE;
    steps.push({ symbol, last, lastVowel, at });
    last = symbol;
    if (isVowel(symbol)) lastVowel = symbol;
  }
  return steps;
}

/** The usual baselines, trained on a word list. */
export function baselines(words: Strings & Pick<Lexicon, "inventory">): Baseline[] {
  const isVowel = (symbol: number): boolean => words.inventory[symbol]?.syllabic === true;
  const [single, pairs, vowelOrNot, vowels, placed] = [0, 1, 2, 3, 4].map(() => new Counts());
  const attested = new Set<number>();
  words.counts.forEach((count, word) => {
    if (count === 0) return;
    for (const { symbol, last, lastVowel, at } of stepsOf(stringAt(words, word), isVowel)) {
      attested.add(symbol);
      single.add(0, symbol, count);
      pairs.add(last, symbol, count);
      vowelOrNot.add(last, isVowel(symbol) ? VOWEL : symbol, count);
      if (isVowel(symbol)) vowels.add(lastVowel, symbol, count);
      if (symbol !== EDGE) placed.add(at, symbol, count);
    }
  });
  const vowelCount = [...attested].filter(isVowel).length;
  const trie = new Trie(words);
  const summed =
    (term: (step: Step) => number) =>
    (form: ArrayLike<number>): number =>
      stepsOf(form, isVowel).reduce((sum, step) => sum + term(step), 0);
  const unigram = summed(({ symbol }) => single.logShare(0, symbol, attested.size));
  const bigram = summed(({ symbol, last }) => pairs.logShare(last, symbol, attested.size));
  const tierBigram = summed(
    ({ symbol, last, lastVowel }) =>
      vowelOrNot.logShare(last, isVowel(symbol) ? VOWEL : symbol, attested.size - vowelCount + 1) +
      (isVowel(symbol) ? vowels.logShare(lastVowel, symbol, vowelCount) : 0),
  );
  // Vitevitch and Luce (2004): the sum of each segment's share of its position.
  const positional = summed(({ symbol, at }) => placed.of(at, symbol) / (placed.total(at) || 1));
  const gaps = summed(({ symbol, last }) => +(pairs.of(last, symbol) === 0));
  return [
    { name: "unigram", probabilistic: true, score: unigram },
    { name: "bigram", probabilistic: true, score: bigram },
    ...(vowelCount > 0 ? [{ name: "tier bigram", probabilistic: true, score: tierBigram }] : []),
    { name: "positional", probabilistic: false, score: positional },
    { name: "neighbours", probabilistic: false, score: (form): number => trie.neighbours(form) },
    {
      name: "attested bigrams",
      probabilistic: false,
      score: (form): number => +(gaps(form) === 0),
    },
  ];
}
