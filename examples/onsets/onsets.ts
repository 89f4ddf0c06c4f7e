// biome-ignore-all lint/correctness/noUndeclaredDependencies: run from the checkout, on its source
// Learns English onsets from CMUdict, and scores the grammar on speakers' ratings of wug words.
// Run it from the repository's root: npx tsx examples/onsets/onsets.ts [FILE]
// With a FILE, it also writes the counts there, as in onsets.txt.
import { readFile, writeFile } from "node:fs/promises";
import { loadDictionary, phoneToIpa } from "@harmonia/cmudict";
import { compile, tableau } from "@harmonia/core";
import { readTable } from "@harmonia/corpus";
import { fitMaxEnt } from "@harmonia/learner-batch";
import { ratingsBlocks, toTerminal, weightsTable } from "@harmonia/report";
import { scoreRatings } from "@harmonia/stats";
import constraints, { consonants } from "./constraints.js";

// GEN: every string of up to three consonants.
const longer = (onsets: string[]): string[] =>
  onsets.flatMap((onset) => consonants.map((next) => `${onset} ${next}`));
const candidates = ["∅", ...consonants, ...longer(consonants), ...longer(longer(consonants))];

// Each word counts once, by its first pronunciation.
const observed = new Map(candidates.map((onset) => [onset, 0]));
for (const { pronunciations } of (await loadDictionary()).entries()) {
  const phones = pronunciations[0].syllables[0]?.onset;
  if (!phones || phones.length > 3) continue;
  const onset = phones.map((phone) => phoneToIpa(phone)).join(" ") || "∅";
  observed.set(onset, (observed.get(onset) ?? 0) + 1);
}

const data = compile([tableau({ input: "onset", candidates, observed })], constraints);
const { grammar } = fitMaxEnt(data, { sigma: 10 });

const table = await readTable(await readFile(new URL("ratings.csv", import.meta.url)));
const [items, outputs] = [table.text("item"), table.text("output")];
const ratings = table
  .numbers("rating")
  .map((rating, row) => ({ item: items[row], output: outputs[row], rating }));
process.stdout.write(
  toTerminal([weightsTable(grammar), ...ratingsBlocks(scoreRatings(data, grammar, ratings))]),
);

if (process.argv[2]) {
  const rows = [...observed].map(
    ([onset, count], row) => `${row === 0 ? "onset" : ""}\t${onset}\t${count}\n`,
  );
  await writeFile(process.argv[2], `Input\tOutput\tFrequency\n${rows.join("")}`);
}
