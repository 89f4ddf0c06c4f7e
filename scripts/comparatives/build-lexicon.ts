// Rebuilds the counter's word lists from the `dict` folder of WordNet 3.1.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { erSpellings } from "../../packages/comparatives/src/spelling.js";
import { wordNetLicence, writeDataModule } from "./write-module.js";

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Usage: build-lexicon.ts WORDNET_DICT");
const lines = (file: string): string[] => readFileSync(join(folder, file), "utf8").split("\n");

/** By part of speech: uses in WordNet's tagged texts, plus a little for each sense. */
type Uses = Record<"noun" | "verb" | "adjective" | "adverb", number>;
const PARTS = ["noun", "verb", "adjective", "adverb", "adjective"] as const;
const uses = new Map<string, Uses>();
for (const line of lines("index.sense")) {
  const [, word, type, count] = /^([a-z][a-z-]+)%(\d)\S* \d+ \d+ (\d+)/.exec(line) ?? [];
  if (!word) continue;
  const entry = uses.get(word) ?? { noun: 0, verb: 0, adjective: 0, adverb: 0 };
  entry[PARTS[Number(type) - 1]] += Number(count) + 0.25;
  uses.set(word, entry);
}

// WordNet counts "wanted" under "want", so each participle gets a share of its verb's uses.
const PARTICIPLE_SHARE = 0.1;
const IRREGULAR =
  /^(?:said|made|left|given|done|taken|held|heard|known|gone|lost|kept|sent|found|paid|written|built|spent|cut|set|worn|broken|drawn|grown|born)$/;
for (const [word, entry] of uses) {
  const base = /^(.+)(?:ed|ing)$/.exec(word)?.[1];
  const verbs = base ? [base, `${base}e`, base.slice(0, -1), base.replace(/i$/, "y")] : [];
  entry.verb += PARTICIPLE_SHARE * Math.max(0, ...verbs.map((verb) => uses.get(verb)?.verb ?? 0));
  if (IRREGULAR.test(word)) entry.verb = Infinity;
}

// WordNet lists Roman numerals as adjectives.
const listed = [...uses].filter(
  ([word, { adjective }]) => adjective > 0 && !/^[clx]*[ivx]*$/.test(word),
);
const isMostly = ({ noun, verb, adjective, adverb }: Uses): boolean =>
  adjective >= 0.6 * (noun + verb + adverb);

/** WordNet counts "cleaner" under "clean", so a noun is weighed against a share of the stem's uses. */
const COMPARATIVE_SHARE = 0.03;
const rivals = listed.flatMap(([stem, { adjective }]) =>
  erSpellings(stem).map((form) => {
    const own = uses.get(form);
    return { form, adjective, rival: own ? own.noun + own.verb - own.adjective : 0 };
  }),
);
const lookalikes = rivals.filter(({ adjective, rival }) => rival >= adjective);
const homographs = rivals.filter(
  ({ adjective, rival }) => rival < adjective && rival > COMPARATIVE_SHARE * adjective,
);

const wrapped = (words: string[]): string =>
  `\n${[...new Set(words)]
    .sort()
    .join(" ")
    .replace(/(.{1,98})(?: |$)/g, "$1\n")}`;
const kept = (mostly: boolean): string[] =>
  listed.filter(([, entry]) => isMostly(entry) === mostly).map(([word]) => word);

writeDataModule("lexicon", `These lists are derived from WordNet.\n\n${wordNetLicence(folder)}`, {
  adjectives: wrapped(kept(true)),
  ambiguous: wrapped(kept(false)),
  homographs: wrapped(homographs.map(({ form }) => form)),
  lookalikes: wrapped(lookalikes.map(({ form }) => form)),
});
