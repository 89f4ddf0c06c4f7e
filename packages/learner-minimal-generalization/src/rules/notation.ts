import { membersOf, type NaturalClass, setOf, smallestClasses } from "@harmonia/phonology";
import { cached } from "../cached.js";
import { reversed, type Word } from "../words/alphabet.js";
import type { PairLexicon } from "../words/lexicon.js";
import type { Swap } from "./change.js";
import type { Rule } from "./family.js";
import { ANYTHING, EDGE, type Tail, type Tails } from "./tails.js";

/** A class with more members than this is easier to read as features. */
const MOST_LISTED = 8;

/** Makes a function that writes a rule as `ɪ → ʌ / {l, ɹ} __ ŋ #`. */
export function ruleWriter({ alphabet }: PairLexicon, tails: Tails): (rule: Rule) => string {
  const inventory = [...alphabet.segments];
  const labels = new Map<Tail, string>();
  let smallest: ((members: bigint) => NaturalClass) | undefined;

  function label(tail: Tail): string {
    const members = setOf(inventory, (segment) =>
      tails.covers(tail, tails.ofSegment(inventory.indexOf(segment) + 1, true)),
    );
    const listed = membersOf(members).map((at) => alphabet.reader.spell(inventory[at]));
    if (listed.length <= MOST_LISTED) return `{${listed.sort().join(", ")}}`;
    smallest ??= smallestClasses(alphabet.chart, inventory);
    return smallest(members).label;
  }

  const spelt = (word: Word): string[] => (word ? [alphabet.write(word, true)] : []);
  const swap = ({ from, to }: Swap): string =>
    `${alphabet.write(from, true)} → ${alphabet.write(to, true)}`;
  /** From the change outwards. An affix stands between the context and the edge of the word. */
  const side = (segments: Word, tail: Tail, affix: Word): string[] => [
    ...spelt(segments),
    ...(tail === ANYTHING || tail === EDGE ? [] : [cached(labels, tail, () => label(tail))]),
    ...(tails.endsWord(tail) ? [...spelt(affix), "#"] : []),
  ];

  return ({ family, change, context }) => {
    const { prefix, suffix, ...main } = family.changes[change];
    const left = side(reversed(context.left), context.leftTail, prefix.from).reverse();
    const right = side(context.right, context.rightTail, suffix.from);
    return [
      `${swap(main)} / ${[...left, "__", ...right].join(" ")}`,
      ...(prefix.from === prefix.to ? [] : [`${swap(prefix)} / # __`]),
      ...(suffix.from === suffix.to ? [] : [`${swap(suffix)} / __ #`]),
    ].join(", with ");
  };
}
