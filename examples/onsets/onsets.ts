// biome-ignore-all lint/correctness/noUndeclaredDependencies: run from the checkout, on its source
// Counts English onsets in CMUdict, learns their grammar, and scores it on ratings of wug words.
// Run it from the repository's root: npx tsx examples/onsets/onsets.ts [FILE]
// With a FILE, it also writes the counts there, as in examples/data/english-onsets.txt.
import { readFile, writeFile } from "node:fs/promises";
import { loadDictionary, phoneToIpa } from "@harmonia/cmudict";
import { readTable } from "@harmonia/corpus";
import { createLexicon, learnPhonotactics, phonotacticScorer } from "@harmonia/learner-phonotactic";
import { correlate } from "@harmonia/stats";

// Each word counts once, by its first pronunciation.
const counts = new Map<string, number>();
for (const { pronunciations } of (await loadDictionary()).entries()) {
  const onset = pronunciations[0].syllables[0]?.onset.map((phone) => phoneToIpa(phone)).join(" ");
  if (onset) counts.set(onset, (counts.get(onset) ?? 0) + 1);
}
const onsets = Array.from(counts, ([form, count]) => ({ form, count })).sort(
  (a, b) => b.count - a.count,
);
if (process.argv[2])
  await writeFile(process.argv[2], onsets.map(({ form, count }) => `${form}\t${count}\n`).join(""));

const { grammar } = learnPhonotactics(createLexicon(onsets));
const ratings = await readTable(await readFile("examples/onsets/ratings.csv"));
const scores = phonotacticScorer(grammar)(ratings.text("output")).map(({ score }) => score);
const found = correlate(scores, ratings.numbers("rating"));
console.log(
  `${grammar.constraints.length} constraints; Pearson's r is ${found?.pearson.toFixed(3)}.`,
);
