import { type Pronunciation, parsePronunciation } from "./pronunciation.js";
import { inputError } from "./read.js";

/** Words with their ARPAbet or IPA. A word that comes twice has two variants. */
export type OwnEntries = Iterable<readonly [word: string, pronunciation: string]>;

export interface Entry {
  word: string;
  /** The dictionary's variants in its order; never empty. */
  pronunciations: Pronunciation[];
}

export interface Dictionary {
  /** Every variant, the usual one first; none if the word is not there. Case is ignored. */
  lookUp(word: string): Pronunciation[];
  /** Looks up each distinct word, keeping their order and spelling. */
  transcribe(words: Iterable<string>): { found: Entry[]; notFound: string[] };
  /** Every word once, in lower case, the user's first. */
  entries(): Generator<Entry>;
}

/**
 * CMUdict, read on first use. The user's entries replace the dictionary's for their words.
 *
 * @example
 * const [happy] = (await loadDictionary()).lookUp("happy");
 */
export async function loadDictionary(own: OwnEntries = []): Promise<Dictionary> {
  const { dictionary } = await import("cmu-pronouncing-dictionary");
  return createDictionary(dictionary, own);
}

/** A dictionary over a record in CMUdict's form, where variants are `word(2)`, `word(3)`, … */
export function createDictionary(
  listed: Readonly<Record<string, string>>,
  own: OwnEntries = [],
): Dictionary {
  const added = readOwnEntries(own);

  function variants(key: string): Pronunciation[] {
    const found: Pronunciation[] = [];
    for (let name = key; Object.hasOwn(listed, name); name = `${key}(${found.length + 1})`) {
      found.push(parsePronunciation(listed[name]));
    }
    return found;
  }

  function lookUp(word: string): Pronunciation[] {
    if (/^[a-z']*$/.test(word)) return added.get(word) ?? variants(word);
    const key = keyOf(word);
    // CMUdict is plain ASCII: naïve is under naive.
    return added.get(key) ?? variants(key.normalize("NFD").replace(/\p{M}/gu, ""));
  }

  return {
    lookUp,
    transcribe(words: Iterable<string>): { found: Entry[]; notFound: string[] } {
      const all = Array.from(new Set(words), (word) => ({ word, pronunciations: lookUp(word) }));
      return {
        found: all.filter(({ pronunciations }) => pronunciations.length > 0),
        notFound: all.filter(({ pronunciations }) => !pronunciations[0]).map(({ word }) => word),
      };
    },
    *entries(): Generator<Entry> {
      for (const [word, pronunciations] of added) yield { word, pronunciations };
      for (const word of Object.keys(listed)) {
        if (!word.endsWith(")") && !added.has(word)) yield { word, pronunciations: variants(word) };
      }
    },
  };
}

function keyOf(word: string): string {
  return word.trim().toLowerCase().replaceAll("’", "'").normalize();
}

function readOwnEntries(own: OwnEntries): Map<string, Pronunciation[]> {
  const added = new Map<string, Pronunciation[]>();
  for (const [word, text] of own) {
    const key = keyOf(word).replace(/\(\d+\)$/, "");
    try {
      added.set(key, [...(added.get(key) ?? []), parsePronunciation(text)]);
    } catch (error) {
      throw inputError(`The pronunciation of "${word}": ${(error as Error).message}`);
    }
  }
  return added;
}
