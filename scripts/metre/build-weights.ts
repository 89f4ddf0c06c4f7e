// Refits the default weights: npx tsx scripts/metre/build-weights.ts litlab.tsv
import { readFileSync, writeFileSync } from "node:fs";
import { loadDictionary } from "@harmonia/cmudict";
import { readLitlab } from "./corpora.js";
import { trainFromScratch } from "./training.js";

const TARGET = "packages/metre/src/grammar/english.ts";

const { constraints } = trainFromScratch(readLitlab(process.argv[2]), await loadDictionary());
const lines = readFileSync(TARGET, "utf8")
  .split("\n")
  .map((line) => {
    const found = constraints.find(({ name }) => line.startsWith(`${name}:`));
    return found ? `${line.split(" = ")[0]} = ${found.weight.toFixed(2)}` : line;
  });
writeFileSync(TARGET, lines.join("\n"));
