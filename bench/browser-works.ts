// Large pieces of work for the site, each as the fields of a saved workbench file.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { madeUpWords } from "../tests/support/harmony-language.js";
import { inventedPairs } from "../tests/support/invented-pairs.js";
import { asCsv, simulatedTrials } from "../tests/support/simulated-trials.js";
import { generated, root } from "./harness.js";

export interface LargeWork {
  /** The tab to run it under. */
  tab: string;
  size: number;
  unit: string;
  make(size: number): object;
}

const example = (name: string): string => readFileSync(join(root, "examples/data", name), "utf8");

const cells = (text: string, separator: string): string[][] =>
  text
    .trim()
    .split("\n")
    .map((line) => line.split(separator));

const cycled = (items: string[], count: number): string =>
  Array.from({ length: count }, (_, at) => items[at % items.length]).join("\n");

const lexicon = (words: number): object => ({
  grid: cells(readFileSync(generated("lexicon", words, 1), "utf8"), "\t"),
});

/** A poem of 14 lines after each blank line. */
function verse(lines: number): object {
  const written = `${example("orchard.txt")}\n${example("market.txt")}`.match(/^.{30,}$/gm) ?? [];
  const text = cycled(written, lines).replace(/(?:.+\n){14}/g, "$&\n");
  return { material: "verse", text };
}

function codas(words: number, rank = {}): object {
  const rows = [...new Set(madeUpWords(words, 1))].map((word) => [`${word}t`, word]);
  const constraints = "NoCoda: *C#\nMax: max\nDep: dep\ngen: delete C / _ #, insert i / _ #";
  return { grid: [["Input", "Output"], ...rows], forms: { reading: { constraints }, rank } };
}

export const largeWorks: LargeWork[] = [
  { tab: "Compare", size: 10_000, unit: "words", make: lexicon },
  { tab: "Simulate", size: 10_000, unit: "words", make: lexicon },
  { tab: "Fit", size: 5000, unit: "inputs to a GEN", make: codas },
  {
    ...{ tab: "Rank", size: 1000, unit: "serial derivations" },
    make: (size): object => codas(size, { serial: "true" }),
  },
  {
    ...{ tab: "Regression", size: 50_000, unit: "trials" },
    make: (size): object => ({
      material: "trials",
      grid: cells(asCsv(simulatedTrials(size, size / 100, 40)), ","),
      forms: { regress: { formula: "y ~ x * kind + (1 | word) + (1 | participant)" } },
    }),
  },
  {
    ...{ tab: "Phonotactics", size: 10_000, unit: "words" },
    make: (size): object => ({ material: "words", text: madeUpWords(size, 0.9).join("\n") }),
  },
  {
    ...{ tab: "Transcribe", size: 20_000, unit: "words" },
    make: (size): object => ({
      material: "words",
      text: cycled(example("market.txt").match(/[a-z]+/gi) ?? [], size),
    }),
  },
  {
    ...{ tab: "Inflect", size: 10_000, unit: "pairs" },
    make: (size): object => ({ material: "pairs", text: inventedPairs(size).join("\n") }),
  },
  { tab: "Scan", size: 5000, unit: "lines", make: verse },
  { tab: "Poets", size: 2000, unit: "lines", make: verse },
  {
    ...{ tab: "Count comparatives", size: 100_000, unit: "lines" },
    make: (size): object => ({
      material: "text",
      text: cycled(example("reviews.txt").trim().split("\n"), size),
    }),
  },
];
