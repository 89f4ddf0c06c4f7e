import { InputError } from "@harmonia/core";
import type { MetricalConstraint } from "../grammar/grammar.js";
import { readMetricalGrammar } from "../grammar/notation.js";
import { SYLLABLE_TAGS } from "../grammar/tags.js";
import { BREAKS, CHANGES, STRESSES, WORD_KINDS } from "../syllable.js";

/** After Halle and Keyser (1971), Kiparsky (1975, 1977), and Hayes, Wilson and Shisko (2012). */
const METRICAL = `
Any stress in W: W -unstressed
Main stress in W: W stressed
Phrasal stress in W: W stress4
Rise from S: W above-previous
Rise from S within a phrase: W above-previous -after-pause
Rise from S within a word: W above-previous -word-initial
Rise from S before a pause: W above-previous before-pause
Fall from W: W above-next -initial
Fall from W within a phrase: W above-next -after-pause
Peak in W: W peak
Peak in W within a phrase: W peak -after-pause
Late stress in W: W stressed late
Stress in a tail: tail -unstressed
Word in a tail: tail monosyllable
Stress maximum, anywhere: W above-previous above-next
Stress maximum, within a phrase: W above-previous above-next -after-pause -before-pause
Stress maximum, in a polysyllable: W above-previous above-next -monosyllable
`;

/** The constraints that a poet's grammar has by default. */
export function poetConstraints(): MetricalConstraint[] {
  return readMetricalGrammar(METRICAL).constraints;
}

const tagsOf = (term: string): string[] => term.replace(/^-/, "").split("|");
const UNSEEN: readonly string[] = [...WORD_KINDS, ...CHANGES, "function-word"];

/**
 * Constraints that are blind to the metre, and stand for the language. They include each metrical
 * constraint without its position, so that what is merely rare in English is not put down to metre.
 */
export function controlsFor(constraints: readonly MetricalConstraint[]): MetricalConstraint[] {
  const levels = (tag: string, count: number): string[] =>
    Array.from({ length: count }, (_, at) => `${tag}${at + 1}`);
  const pairs = (firsts: string[], seconds: string[]): string[][] =>
    firsts.flatMap((first) => seconds.map((second) => [first, second]));
  const [stresses, breaks] = [levels("stress", STRESSES), levels("break", BREAKS)];
  const all = [
    ...pairs(stresses, breaks).slice(1),
    ...pairs(["above-next", "below-next"], ["word-final", "-word-final"]),
    ...pairs(["final"], [...stresses.slice(1), ...breaks.slice(0, -1)]),
    ...pairs(["initial"], stresses.slice(1)),
    ...constraints.map(withoutPosition).filter((terms) => terms.length > 0),
  ];
  const named = new Map(all.map((terms) => [terms.toSorted().join(" "), terms]));
  return Array.from(named, ([name, terms]) => ({ name: `(language) ${name}`, terms, weight: 0 }));
}

function withoutPosition({ name, terms }: MetricalConstraint): string[] {
  const unseen = terms.flatMap(tagsOf).find((tag) => UNSEEN.includes(tag));
  if (unseen) {
    throw new InputError(
      `The constraint "${name}" has "${unseen}", but a poet's grammar sees only stresses and breaks.`,
    );
  }
  const kept = terms.filter((term) => tagsOf(term).every((tag) => SYLLABLE_TAGS.has(tag)));
  if (kept.length < terms.length) return kept;
  throw new InputError(`The constraint "${name}" needs a position, such as S or W.`);
}
