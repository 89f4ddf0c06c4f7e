import { readFileSync } from "node:fs";
import { loadDictionary } from "@harmonia/cmudict";
import { finish } from "@harmonia/core";
import {
  comparePoets,
  corpusFromCoded,
  englishGrammar,
  fitPoet,
  readCodedVerse,
  readVerse,
  scanVerse,
} from "@harmonia/metre";
import { expect, test } from "vitest";
import {
  accuracyOf,
  crossValidate,
  metreAccuracyOf,
  scanBlind,
} from "../../scripts/metre/accuracy.js";
import { readForBetterForVerse, readLitlab } from "../../scripts/metre/corpora.js";
import { trainFromScratch } from "../../scripts/metre/training.js";
import { reference } from "./reference.js";

const dictionary = await loadDictionary();
const text = (name) => readFileSync(reference(`metre/${name}`), "utf8");
const litlab = readLitlab(reference("metre/litlab.tsv"));

test("held-out poems are scanned as well as a second reader scans them", () => {
  const { lines, syllables } = accuracyOf(crossValidate(litlab, dictionary, 4));
  expect(lines).toBeGreaterThanOrEqual(0.87);
  expect(syllables).toBeGreaterThanOrEqual(0.96);
});

test("the shipped weights are those that the script builds", () => {
  const shipped = englishGrammar().constraints;
  trainFromScratch(litlab, dictionary).constraints.forEach(({ name, weight }, at) => {
    expect(Math.abs(weight - shipped[at].weight), name).toBeLessThan(0.03);
  });
});

test("the metres of For Better for Verse are found, and no poem is refused", () => {
  const verses = readForBetterForVerse(reference("metre/for-better-for-verse.tsv"));
  expect(metreAccuracyOf(verses.flatMap((verse) => scanBlind(verse, dictionary)))).toBeGreaterThan(
    0.92,
  );
});

test("the Sonnets are iambic pentameter, and Hopkins's numbers are not verse", () => {
  const { lines } = finish(scanVerse(readVerse(text("sonnets.txt")), { dictionary }));
  expect(lines).toHaveLength(2155);
  expect(lines.filter(({ metre }) => metre === "iambic pentameter").length).toBeGreaterThan(2120);
  const hopkins = finish(scanVerse(readVerse(text("hopkins.txt")), { dictionary }));
  expect(hopkins.lines.filter((line) => /^(?:#|\d+|PART THE \w+)$/.test(line.text))).toEqual([]);
});

test("the manual's table of Shakespeare and Milton is what the coded lines give", () => {
  const poets = ["shakespeare", "milton"].map((name) =>
    finish(fitPoet(corpusFromCoded(name, readCodedVerse(text(`${name}-coded.txt`))))),
  );
  expect(poets.map(({ lines }) => lines)).toEqual([2140, 2293]);
  const manual = readFileSync("docs/guides/poets.md", "utf8").replaceAll("−", "-").split("\n");
  comparePoets(poets[0], poets[1]).forEach(({ name, difference, low, high }, at) => {
    const ours = poets.flatMap(({ constraints }) => {
      const { weight, low, high } = constraints[at];
      return low === null ? [] : [weight, low, high];
    });
    if (low !== null) ours.push(difference, low, high);
    const printed =
      manual.findLast((line) => line.startsWith(`| ${name} |`)).match(/-?\d\.\d\d/g) ?? [];
    expect(printed, name).toHaveLength(ours.length);
    for (const [i, value] of ours.entries())
      expect(Math.abs(value - printed[i]), name).toBeLessThan(0.03);
  });
});
