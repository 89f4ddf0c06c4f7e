/** The letters of one vowel, from `start` up to `end`. */
interface Nucleus {
  start: number;
  end: number;
}

/** The u of "queen" and "guard" is no vowel, and nor is the y of "yes" and "beyond". */
const VOWELS =
  /(?:[aeio]|(?<!q)(?!(?<=g)u[aeiy])u)+(?:y(?!o)|w(?![aeiouh]))?|y(?![aeou])|(?<=[^aeiou'])y/g;
const SILENT_E =
  /(?<=[aeiouy].*)(?:(?<![^aeiouylrw]l|[^aeiouyr']r)(?:e$|(?<![td])e(?=d$)|(?<![scxzg]|[cs]h)e(?='?s$))|(?<=[aeiouy][^aeiouy])e(?=(?:ly|less|ful|ness|ment|some|fore|of|by)s?$))/g;
const TWO_VOWELS =
  /(?<![cgst])i[aou]|u[ao]|eo(?!p)|[aeouy]ing|[iu]e(?=t|n[ct]|st$)|(?<=[aeiou].+)ea$/g;
const ONSET = /(?:[bcfgp][lr]|[dt]r|[cpstw]h|[gq]u|[^x'])$/;

/** One letter for one, so that places in the result are places in the word. */
export function plainLetters(word: string): string {
  return word.replace(/[^a-z']/g, (letter) => {
    const lower = letter.toLowerCase().normalize("NFD")[0];
    return "æœø".includes(lower) ? "e" : lower;
  });
}

/** Unlike `matchAll`, this does not copy the pattern, which costs more than the search. */
function spans(letters: string, pattern: RegExp): Nucleus[] {
  const found: Nucleus[] = [];
  for (let match = pattern.exec(letters); match; match = pattern.exec(letters)) {
    found.push({ start: match.index, end: pattern.lastIndex });
  }
  return found;
}

/** The vowels that the spelling suggests or, given `count`, that many. */
function nucleiOf(word: string, count?: number): Nucleus[] {
  const letters = plainLetters(word);
  const places = (pattern: RegExp): number[] => spans(letters, pattern).map(({ start }) => start);
  const nuclei = spans(letters, VOWELS);
  const tooMany = (): boolean => nuclei.length > (count ?? 1);
  const tooFew = (): boolean => nuclei.length < (count ?? Infinity);
  const divide = (place: number): void => {
    const at = nuclei.findIndex(({ start, end }) => start < place && place < end);
    if (at < 0 || !tooFew()) return;
    nuclei.splice(at, 1, { ...nuclei[at], end: place }, { ...nuclei[at], start: place });
  };

  for (const place of places(SILENT_E).reverse()) {
    const at = nuclei.findIndex(({ start }) => start === place);
    if (at > 0 && tooMany() && !/[éèë]/i.test(word[place])) nuclei.splice(at, 1);
  }
  for (const place of places(TWO_VOWELS)) divide(place + 1);
  if (count === undefined) return nuclei;
  while (tooMany()) {
    const weak = nuclei.findIndex(({ start, end }, at) => at > 0 && end - start === 1);
    nuclei.splice(weak > 0 ? weak : nuclei.length - 1, 1);
  }
  for (const { end } of nuclei.toReversed()) divide(end - 1);
  return nuclei;
}

export function countSpelledSyllables(word: string): number {
  return Math.max(1, nucleiOf(word).length);
}

/** A word's spelling in `count` pieces. They are for the eye, and no constraint sees them. */
export function splitSpelling(word: string, count: number): string[] {
  if (count === 1) return [word];
  const nuclei = nucleiOf(word, count);
  const cuts = nuclei.slice(1).map(({ start }, at) => {
    const consonants = plainLetters(word.slice(nuclei[at].end, start));
    if (/[^l]l$/.test(consonants) && /^e[sd]?$/i.test(word.slice(start))) return start - 2;
    return start - (ONSET.exec(consonants)?.[0].length ?? 0);
  });
  // The last syllable of "rhythm" has no vowel letter.
  while (cuts.length < count - 1) cuts.push(Math.max(word.length - 1, cuts.at(-1) ?? 0));
  return [0, ...cuts].map((cut, at) => word.slice(cut, cuts[at]));
}
