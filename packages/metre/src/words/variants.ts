import type { Pronunciation } from "@harmonia/cmudict";
import { type Change, STRESS } from "../syllable.js";
import { countSpelledSyllables } from "./spelling.js";

/** One way to say a word: a stress from 1 to 3 for each syllable. */
export interface Variant {
  stresses: number[];
  change?: Change;
}

/** CMUdict's 0, 1 and 2. */
const LEVELS = [STRESS.none, STRESS.main, STRESS.secondary];
/** Fire, hour and smile have one syllable in verse, though the dictionary may hear two. */
const ONE_VOWEL = /(?:[iy]re|our|[iy]le|[aeo]il)(?:'?[sd]|ed|ly|less)?$|[iy]ring$|ouring$/;

/** Adjectives whose -ed is as often a syllable as not. */
const SOUNDED_ED = /^(?:un)?(?:bless|curs|accurs|wing|learn|ag|belov|horn|peak|strip)ed$/;
/** Older verse has na-ti-on and pa-ti-ence. */
const TWO_SYLLABLE_ENDING = /[cgstnl][ie](?:on|ous|en[ct]e?|an?|al|or)s?$/;
/** Endings that never have the stress. */
const WEAK_END = /(?:[^aeiou]les?|ing|ous|ly|ness|less|eth|[ie]an?|[td]ed)$/;

export function stressesOf({ syllables }: Pronunciation): number[] {
  return syllables.map(({ stress, nucleus, coda }, at) => {
    // CMUdict gives the end of "city" and "meadow" a secondary stress in some entries only.
    const open = at === syllables.length - 1 && coda.length === 0 && /IY|OW/.test(nucleus);
    return open && stress === 2 && syllables[at - 1]?.stress === 1 ? STRESS.none : LEVELS[stress];
  });
}

/** The syllables that verse may drop, each with the name of the licence. */
export function droppable(word: string, { syllables }: Pronunciation): [number, Change][] {
  return syllables.flatMap(({ stress, onset, nucleus, coda }, at): [number, Change][] => {
    if (stress !== 0 || at === 0) return [];
    const [previous, next] = [syllables[at - 1], syllables.at(at + 1)];
    const between = [...previous.coda, ...onset].join(" ");
    const after = [...coda, ...(next?.onset ?? [])].join(" ");
    if (next && after === "" && nucleus !== "ER") return [[at, "glide"]];
    if (between === "" && previous.stress > 0 && previous.nucleus !== "ER") return [[at, "hiatus"]];
    if (next && /^[RLNM]?$/.test(after)) return [[at, "syncope"]];
    if (!next && /e(?:st|th)$/.test(word)) return [[at, "contraction"]];
    const sounds = `${between}-${nucleus === "ER" ? "R" : coda[0]}`;
    if (previous.stress > 0 && /^(?:[VZL]-N|V-[RL]|DH-R|R-T)$/.test(sounds)) return [[at, "slur"]];
    return next?.stress === 0 ? [[at, "slur"]] : [];
  });
}

/** The usual way to say a word, and then the others that verse allows. */
export function variantsOf(word: string, listed: readonly Pronunciation[]): Variant[] {
  const spelled = countSpelledSyllables(word);
  const forms = listed.map((each) => {
    const stresses = stressesOf(each);
    const drops = droppable(word, each);
    const extra = drops.find(([, change]) => change === "hiatus");
    const isOneVowel = extra && ONE_VOWEL.test(word) && stresses.length > spelled;
    return isOneVowel
      ? { stresses: stresses.toSpliced(extra[0], 1), drops: [] }
      : { stresses, drops };
  });
  // The dictionary's order says little about verse, so the form nearest the spelling is the usual.
  const distance = (stresses: number[]): number => Math.abs(stresses.length - spelled);
  forms.sort((a, b) => distance(a.stresses) - distance(b.stresses));
  const [{ stresses: usual }] = forms;
  const variants = forms.map(({ stresses }, at): Variant => {
    if (stresses.length < usual.length) return { stresses, change: "short-form" };
    return { stresses, change: at > 0 ? "variant" : undefined };
  });
  for (const { stresses, drops } of forms) {
    for (const [at, change] of drops)
      variants.push({ stresses: stresses.toSpliced(at, 1), change });
  }
  if (SOUNDED_ED.test(word))
    variants.push({ stresses: [...usual, STRESS.none], change: "variant" });
  const hasSilentEd = /[^etd]ed(?:ly|ness)?$/.test(word) && listed.some(endsInConsonants);
  if (hasSilentEd || (TWO_SYLLABLE_ENDING.test(word) && usual.at(-2) === STRESS.main)) {
    variants.push({ stresses: [...usual, STRESS.none], change: "sounded-ending" });
  }
  const isContracted = /'(?!s?$)/.test(word);
  if ((spelled > usual.length && !isContracted) || /(?:[iy]re|our)(?:'?[sd])?$/.test(word)) {
    variants.push({
      stresses: usual.toSpliced(usual.indexOf(STRESS.main) + 1, 0, STRESS.none),
      change: "diaeresis",
    });
  }
  return distinct(variants);
}

/** An unknown word may be stressed on any of its last three syllables, and differ by a syllable. */
export function guessVariants(word: string): Variant[] {
  const count = countSpelledSyllables(word);
  const stressed = (length: number, main: number): number[] =>
    Array.from({ length }, (_, at) =>
      at === main
        ? STRESS.main
        : at < main && (main - at) % 2 === 0
          ? STRESS.secondary
          : STRESS.none,
    );
  const patterns = (length: number, change?: Change): Variant[] =>
    [3, 2, 1]
      .filter((fromEnd) => fromEnd <= length && (fromEnd > 1 || length < 2 || !WEAK_END.test(word)))
      .map((fromEnd) => ({
        stresses: stressed(length, length - fromEnd),
        change: change ?? (fromEnd === 1 && length > 1 ? "variant" : undefined),
      }));
  const mayShrink = /[iyeu][aeou].|.[aeiou][^aeiou]+[aeiou][lnr][aeiouy]|[aiouy]e[dsn]?$/.test(
    word,
  );
  const mayGrow = /[iy][aeou]|e[aou]|[aou]e|[^aeiou]e[sd]?$/.test(word);
  return [
    ...patterns(count),
    ...(mayShrink ? patterns(count - 1, "glide") : []),
    ...(mayGrow ? patterns(count + 1, "sounded-ending") : []),
  ];
}

function endsInConsonants({ arpabet }: Pronunciation): boolean {
  return !/[AI]H0 D(?: L IY0| N [AI]H0 S)?$/.test(arpabet);
}

export function distinct(variants: readonly Variant[]): Variant[] {
  const keys = variants.map(({ stresses }) => stresses.join(""));
  return variants.filter((_, at) => keys[at] !== "" && keys.indexOf(keys[at]) === at);
}
