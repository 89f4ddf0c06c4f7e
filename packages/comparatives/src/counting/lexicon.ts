import { erSpellings } from "../spelling.js";
import {
  FLAT_ADVERBS,
  isContentWord,
  LOOKALIKES,
  UNCOUNTED,
  UNLISTED_ADJECTIVES,
} from "./closed-classes.js";

/** What the counter knows about words before it sees their context. */
export interface Lexicon {
  /** Words that are mostly adjectives. */
  adjectives: ReadonlySet<string>;
  /** Adjectives that are more often something else: light, present. */
  ambiguous: ReadonlySet<string>;
  /** Each -er form's stem. Generating forms, not stripping suffixes, keeps out "water". */
  stems: ReadonlyMap<string, string>;
  /** The -er forms that are often nouns or verbs: stranger, cleaner. */
  homographs: ReadonlySet<string>;
}

let loading: Promise<Lexicon> | undefined;

export function loadLexicon(): Promise<Lexicon> {
  loading ??= import("../data/lexicon.js").then((lists) => {
    const read = (list: string): Set<string> => new Set(list.split(/\s+/).filter(isCounted));
    const [adjectives, ambiguous] = [read(lists.adjectives), read(lists.ambiguous)];
    for (const word of UNLISTED_ADJECTIVES) ambiguous.add(word);
    const stems = new Map<string, string>();
    // Later stems win a shared spelling, so the likelier come last.
    for (const stem of [...ambiguous, ...adjectives, ...FLAT_ADVERBS]) {
      for (const form of erSpellings(stem).filter(isCounted)) stems.set(form, stem);
    }
    // "Number" is not a form of "numb".
    for (const form of [...read(lists.lookalikes), ...LOOKALIKES]) stems.delete(form);
    return { adjectives, ambiguous, stems, homographs: read(lists.homographs) };
  });
  return loading;
}

function isCounted(word: string): boolean {
  return isContentWord(word) && !UNCOUNTED.has(word);
}
