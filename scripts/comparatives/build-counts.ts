// Rebuilds the shipped table of counts. docs/comparatives/corpus.md says where to get each folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { derivePronunciation, loadDictionary } from "@harmonia/cmudict";
import { createCounter, mergeCounts } from "@harmonia/comparatives";
import { sources } from "../../packages/comparatives/src/sources.js";
import { readers } from "./texts.js";
import { wordNetLicence, writeDataModule } from "./write-module.js";

const [nltk, sotu, spurgeon, wordNet, gutenberg] = process.argv.slice(2);
if (!gutenberg) throw new Error("Usage: build-counts.ts NLTK SOTU TDAVID WORDNET BOOKS");

const counted = [];
for (const { id } of sources) {
  const counter = await createCounter();
  const { format, texts } = readers[id];
  for (const text of texts({ nltk, sotu, spurgeon, gutenberg }))
    await counter.add(text, { format });
  const rows = new Map(counter.rows().map((row) => [row.adjective, row]));
  counted.push({ id, words: counter.words(), rows });
  console.log(id, counter.words(), "words");
}

const dictionary = await loadDictionary();
const header = ["adjective,pronunciation,plain", ...sources.map(({ id }) => `${id}_er,${id}_more`)];
const lines = [header.join()];
for (const total of mergeCounts(counted.flatMap(({ rows }) => [...rows.values()]))) {
  const { adjective, er, more, plain } = total;
  if (er + more === 0) continue;
  const pairs = counted.flatMap(({ rows }) => {
    const row = rows.get(adjective);
    return [row?.er || "", row?.more || ""];
  });
  lines.push(
    [adjective, derivePronunciation(adjective, dictionary)?.arpabet, plain, ...pairs].join(),
  );
}

const cmuReadMe = readFileSync(join(nltk, "cmudict/README"), "utf8");
const notice = [
  "Counts of English comparatives in:",
  sources.map(({ title, credit, licence }) => `- ${title}. ${credit}. ${licence}.`).join("\n"),
  "Adjectives in untagged text were recognised with lists derived from WordNet.",
  wordNetLicence(wordNet),
  "The pronunciations are from the CMU Pronouncing Dictionary, or derived from its entries.",
  /^Copyright.*/m.exec(cmuReadMe)?.[0],
  cmuReadMe.slice(cmuReadMe.indexOf("Redistribution and use")),
];
writeDataModule("counts", notice.join("\n\n"), {
  words: counted.map(({ words }) => words).join(),
  table: lines.join("\n"),
});
