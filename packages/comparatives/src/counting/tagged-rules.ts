import { UNCOUNTED } from "./closed-classes.js";
import type { Lexicon } from "./lexicon.js";
import { OTHER_DEGREES, type Use, type Window } from "./token.js";

/** In tagged text: a comparative adjective, or an adjective directly after adverbial "more". */
export function taggedUse(at: Window, { stems }: Lexicon): Use | undefined {
  const { word, part, lemma } = at(0);
  if (!part || part === "adverb" || UNCOUNTED.has(word) || !/^\p{L}[\p{L}-]*$/u.test(word)) return;
  const before = at(-1);
  if (part === "comparative" || stems.has(word)) {
    const adjective = lemma && lemma !== word && word.endsWith("er") ? lemma : stems.get(word);
    return adjective && before.word !== "more" ? { adjective, form: "er" } : undefined;
  }
  if (before.part !== "adverb" || !OTHER_DEGREES.has(before.word)) {
    return { adjective: word, form: "plain" };
  }
  return before.word === "more" ? { adjective: word, form: "more" } : undefined;
}
