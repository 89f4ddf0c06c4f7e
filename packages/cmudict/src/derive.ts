import { PREFIXES, RESPELLINGS, SUFFIXES } from "./affixes.js";
import type { Dictionary } from "./dictionary.js";
import { type Pronunciation, parsePronunciation } from "./pronunciation.js";

/** Enough for un-favour-ab-ly. Each further step makes a chance match likelier. */
const MOST_STEPS = 3;
/** CMUdict's shorter entries are mostly letters and abbreviations. */
const SHORTEST_STEM = 3;

/** The ARPAbet of a word, if it can be found. */
type Find = (word: string) => string | undefined;

/**
 * A word's first pronunciation in the dictionary or, if it is not there, one made from words that
 * are: by American spelling (favourable), regular affixes (unclouded) or hyphens (well-bred).
 * Undefined if there is no such way.
 *
 * @example
 * derivePronunciation("civilised", await loadDictionary())?.ipa; // "ˈsɪ.vəˌlaɪzd"
 */
export function derivePronunciation(
  word: string,
  dictionary: Pick<Dictionary, "lookUp">,
): Pronunciation | undefined {
  let find: Find = (each) => dictionary.lookUp(each)[0]?.arpabet;
  const spelling = word.trim().toLowerCase().replaceAll("’", "'");
  // The shortest derivation wins.
  for (let steps = 0; steps <= MOST_STEPS; steps++) {
    const arpabet = find(spelling);
    if (arpabet) return parsePronunciation(arpabet);
    const simpler = find;
    find = (each: string): string | undefined =>
      simpler(each) ??
      respelled(each, simpler) ??
      suffixed(each, simpler) ??
      prefixed(each, simpler) ??
      hyphenated(each, simpler) ??
      fromLongerWord(each, dictionary);
  }
}

function respelled(word: string, find: Find): string | undefined {
  for (const [british, american] of RESPELLINGS) {
    const found = british.test(word) && find(word.replace(british, american));
    if (found) return found;
  }
}

function suffixed(word: string, find: Find): string | undefined {
  for (const [spelling, attach] of SUFFIXES) {
    const match = spelling.exec(word);
    if (!match) continue;
    for (const stem of stemSpellings(word.slice(0, match.index), match[0])) {
      const found = stem.length >= SHORTEST_STEM && find(stem);
      if (found) return attach(found);
    }
  }
}

/** How the stem is spelled by itself, the likeliest first. A suffix may have changed its end. */
function stemSpellings(base: string, suffix: string): string[] {
  if (suffix === "s") return base.endsWith("ie") ? [`${base.slice(0, -2)}y`, base] : [base];
  if (/[^aeiou]i$/.test(base)) return [`${base.slice(0, -1)}y`, `${base}e`, base];
  if (!/^(?:[aeiy]|'d)/.test(suffix)) return [base];
  // Hopping is from hop, and hoping from hope.
  if (/([^aeiouflsz])\1$/.test(base)) return [base.slice(0, -1), base];
  const lostE = /(?:^(?:[^aeiou]|qu)*[aeiou][^aeiouwxy]|[cguv]|[^aeiourl]l|[aeiou][sz])$/.test(
    base,
  );
  return lostE && !base.endsWith("ng") ? [`${base}e`, base] : [base, `${base}e`];
}

function prefixed(word: string, find: Find): string | undefined {
  for (const [spelling, phones] of PREFIXES) {
    const stem = word.replace(spelling, "");
    const found = stem !== word && stem.length > SHORTEST_STEM && find(stem);
    if (found) return `${phones} ${found}`;
  }
}

/** CMUdict has some adjectives only inside an adverb or a negative: unceremonious. */
function fromLongerWord(word: string, dictionary: Pick<Dictionary, "lookUp">): string | undefined {
  if (word.length <= SHORTEST_STEM + 1) return;
  const [adverb] = dictionary.lookUp(`${word}ly`);
  if (adverb) return adverb.arpabet.replace(word.endsWith("l") ? / IY\d$/ : / L IY\d$/, "");
  const [negative] = ["un", "in"].flatMap((prefix) => dictionary.lookUp(prefix + word));
  return /^[AI]H\d N (.*1.*)/.exec(negative?.arpabet ?? "")?.[1];
}

/** The last part keeps the main stress, as in "she is well-bred". Many nouns stress the first. */
function hyphenated(word: string, find: Find): string | undefined {
  if (!word.includes("-")) return;
  const parts = word.split("-").map(find);
  if (!parts.every((part) => part !== undefined)) return;
  return parts
    .map((part, at) => (at < parts.length - 1 ? part.replaceAll("1", "2") : part))
    .join(" ");
}
