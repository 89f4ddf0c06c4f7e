import {
  type Dictionary,
  derivePronunciation,
  type Pronunciation,
  parsePronunciation,
} from "@harmonia/cmudict";

/** Poets' words that CMUdict lacks. */
const POETIC = new Map(
  Object.entries({
    "o'er": "AO1 R",
    "e'er": "EH1 R",
    "ne'er": "N EH1 R",
    "e'en": "IY1 N",
    "ta'en": "T EY1 N",
    twere: "T W ER1",
    twould: "T W UH1 D",
    saith: "S EH1 TH",
    whereof: "W EH2 R AH1 V",
    whereon: "W EH2 R AA1 N",
    whereto: "W EH2 R T UW1",
    wherewith: "W EH2 R W IH1 TH",
    whereso: "W EH2 R S OW0",
    methinks: "M IH0 TH IH1 NG K S",
    methought: "M IH0 TH AO1 T",
  }),
);

/** Older spellings, and what stands for them today. */
const MODERNISED: readonly (readonly [RegExp, string])[] = [
  [/(?<=[^aeiou])e(?=s?$)/, ""],
  [/ie$/, "y"],
  [/(?<=i)(?:ck|que)(?=s?$)/, "c"],
  [/([^aeiou])\1e?(?=s?$)/, "$1"],
  [/(?<=.)y(?=.)/, "i"],
  [/(?<=[aeiou])u(?=e)/, "v"],
  [/(?<=[cpsh]|[^aeiou]k)'?t$/, "ed"],
  [/(?<=[^aeiou])d$/, "ed"],
  [/^in/, "en"],
  [/^en/, "in"],
  [/(?<=[aeiou][^aeiou])$/, "e"],
];

/** Prefixes that verse adds freely, and their sounds. */
const PREFIXES: readonly (readonly [RegExp, string])[] = [
  [/^o'er/, "AO2 R"],
  [/^out/, "AW2 T"],
  [/^up/, "AH2 P"],
  [/^fore/, "F AO2 R"],
  [/^be/, "B IH0"],
  [/^e[mn]/, "IH0 N"],
  [/^a(?=[^aeiou]{1,3}[aeiou]+[^aeiou]+e?$)/, "AH0"],
];

const SHORTEST_STEM = 3;

/** Stems shorter than this are found in any word by chance. */
const SHORTEST_HALF = 4;

/** For a word that the dictionary lacks: a pronunciation from its old spelling or its parts, or none. */
export function fromParts(word: string, dictionary: Dictionary): Pronunciation[] {
  const find = (spelling: string): string | undefined =>
    POETIC.get(spelling) ?? derivePronunciation(spelling, dictionary)?.arpabet;
  const direct = (spelling: string): string | undefined =>
    spelling.length < SHORTEST_STEM ? undefined : dictionary.lookUp(spelling)[0]?.arpabet;
  const arpabet =
    find(word) ??
    withoutClitic(word, find) ??
    firstOf(MODERNISED, ([old, now]) => old.test(word) && direct(word.replace(old, now))) ??
    firstOf(PREFIXES, ([prefix, sound]) => {
      const stem = word.replace(prefix, "");
      const found = stem !== word && stem.length >= SHORTEST_STEM && find(stem);
      return found && `${sound} ${found}`;
    }) ??
    asCompound(word, direct);
  return arpabet ? [parsePronunciation(arpabet)] : [];
}

type Find = (spelling: string) => string | undefined;

function firstOf<Item>(
  items: Iterable<Item>,
  attempt: (item: Item) => string | false | undefined,
): string | undefined {
  for (const item of items) {
    const found = attempt(item);
    if (found) return found;
  }
}

/** Endings that add no syllable: lov'st, didst, thou'rt, is't. And whate'er. */
function withoutClitic(word: string, find: Find): string | undefined {
  const [, stem, ending] = /^(.{2,}?)('st|(?<=d)st|'[lr]?t|'ll|'d|e'er)$/.exec(word) ?? [];
  if (!stem) return;
  const found = find(stem) ?? find(`${stem}e`);
  if (!found) return;
  return ending === "e'er" ? `${found.replaceAll("1", "2")} EH1 R` : `${found} T`;
}

function asCompound(word: string, find: Find): string | undefined {
  for (let cut = word.length - SHORTEST_HALF; cut >= SHORTEST_STEM; cut--) {
    const [first, second] = [find(word.slice(0, cut)), find(word.slice(cut))];
    // Names in the dictionary would make halves of any long word.
    if (first && second && !/\d.*\d/.test(second)) return `${first} ${second.replace("1", "2")}`;
  }
}
