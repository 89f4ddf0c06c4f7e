import { BREAK, type Readings, STRESS, type Syllable } from "../syllable.js";
import type { Word } from "./pronounce.js";
import { splitSpelling } from "./spelling.js";
import { type Token, tokensOf } from "./tokens.js";
import type { Variant } from "./variants.js";

export interface ReadLine {
  words: Readings[];
  /** Each word as typed, with how its pronunciation was found. */
  sources: { word: string; source: Word["source"]; isFunctionWord: boolean }[];
}

/** Makes a function that gives every way to say each word of a line. */
export function lineReader(pronounce: (spelling: string) => Word): (line: string) => ReadLine {
  const known = new Map<string, Readings>();

  function readingsOf(token: Token, word: Word, beforeVowel: boolean): Readings {
    const { prefix, suffix, afterHyphen } = token;
    const key = `${prefix} ${token.word} ${suffix} ${token.break} ${afterHyphen} ${beforeVowel}`;
    let readings = known.get(key);
    if (!readings) {
      const variants = [...word.variants, ...(beforeVowel ? elided(token, word) : [])];
      readings = variants.map((variant) => syllablesOf(token, word, variant));
      known.set(key, readings);
    }
    return readings;
  }

  return (line: string): ReadLine => {
    const tokens = tokensOf(line);
    const read: ReadLine = { words: [], sources: [] };
    let leaning: Syllable | undefined;
    tokens.forEach((token, at) => {
      const word = pronounce(token.word);
      const beforeVowel = !token.break && /^[aeiou]/i.test(tokens[at + 1].word);
      const readings = readingsOf(token, word, beforeVowel);
      const isFunctionWord = word.kind !== undefined;
      read.sources.push({ word: token.word, source: word.source, isFunctionWord });
      if (!leaning && beforeVowel && /^(?:the|to)$/i.test(token.word)) [[leaning]] = readings;
      else {
        read.words.push(leaning ? joined(leaning, readings) : readings);
        leaning = undefined;
      }
    });
    return read;
  };
}

/** The last vowel of "many" may run into that of "a". */
function elided({ word }: Token, { variants: [{ stresses }] }: Word): Variant[] {
  const ends = stresses.length > 1 && stresses.at(-1) === STRESS.none && /(?:y|ow|ue)$/i.test(word);
  return ends ? [{ stresses: stresses.slice(0, -1), change: "elision" }] : [];
}

/** "The earth" has two syllables, or one. */
function joined(first: Syllable, readings: Readings): Readings {
  const [[next, ...rest]] = readings;
  return [
    ...readings.map((reading) => [first, ...reading]),
    [{ ...next, text: `${first.text}‿${next.text}`, change: "elision" }, ...rest],
  ];
}

function syllablesOf(token: Token, word: Word, { stresses, change }: Variant): Syllable[] {
  const after = token.break ?? (word.kind ? BREAK.close : BREAK.word);
  const kind = word.kind ?? (token.afterHyphen ? "compound" : undefined);
  const last = stresses.length - 1;
  return splitSpelling(token.word, stresses.length).map((piece, at) => ({
    text: (at === 0 ? token.prefix : "") + piece + (at === last ? token.suffix : ""),
    stress: stresses[at] === STRESS.main && after >= BREAK.pause ? STRESS.phrasal : stresses[at],
    break: at === last ? after : BREAK.none,
    kind,
    change: at === 0 ? change : undefined,
  }));
}
