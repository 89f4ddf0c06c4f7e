// Refits the test of verse against prose, once the default weights are built:
// npx tsx scripts/metre/build-verdict.ts litlab.tsv for-better-for-verse.tsv [MORE-PROSE.txt…]
import { readFileSync, writeFileSync } from "node:fs";
import { loadDictionary } from "@harmonia/cmudict";
import { finish } from "@harmonia/core";
import { readTable } from "@harmonia/corpus";
import { regress } from "@harmonia/stats";
import { chooseAll } from "../../packages/metre/src/scan/choose.js";
import { prepare, scannerFor } from "../../packages/metre/src/scan/prepare.js";
import { signsOf } from "../../packages/metre/src/scan/verdict.js";
import { readForBetterForVerse, readLitlab } from "./corpora.js";

const SIZES = [1, 2, 4, 8, 14];
const WIDTHS = [30, 36, 44, 55, 72];
/** Excerpts of each size from one poem, so that long poems do not outweigh the rest. */
const MOST_A_POEM = 3;

const [litlab, tucker, ...more] = process.argv.slice(2);
const scanner = scannerFor({ dictionary: await loadDictionary() });
const verse = [...readLitlab(litlab), ...readForBetterForVerse(tucker)].map(({ poems }) =>
  poems[0].lines.map(({ text }) => text),
);
const prose = ["scripts/metre/prose.txt", ...more].flatMap((path) => {
  const text = readFileSync(path, "utf8").replace(/[^A-Za-z,.;:'?]+/g, " ");
  const wrapped = WIDTHS.map((width) => text.match(new RegExp(`\\S.{0,${width}}(?= )`, "g")) ?? []);
  return [...wrapped, text.split(/(?<=\.) /)].map((lines) =>
    lines.filter((line) => /[a-z]/.test(line)),
  );
});

/** The summed signs of some lines, scanned as a poem of their own. */
function summedSigns(texts: readonly string[]): Map<string, number> {
  const lines = texts.map((text, at) => ({ text, number: at + 1, stanza: 0 }));
  const poems = finish(prepare({ poems: [{ lines }], skipped: [] }, scanner));
  const sums = new Map<string, number>();
  finish(chooseAll(poems, scanner))[0].forEach((chosen, at) => {
    for (const [name, value] of Object.entries(signsOf(poems[0][at], chosen))) {
      sums.set(name, (sums.get(name) ?? 0) + value);
    }
  });
  return sums;
}

function excerpts(lines: readonly string[], size: number, most: number): Map<string, number>[] {
  const count = Math.min(most, Math.floor(lines.length / size));
  return Array.from({ length: count }, (_, at) => {
    const first = Math.floor((at * lines.length) / count);
    return summedSigns(lines.slice(first, first + size));
  });
}

// There is as much prose as verse of each size, so that a text is not presumed to be either.
const rows = SIZES.flatMap((size) => {
  const ofVerse = verse.flatMap((lines) => excerpts(lines, size, MOST_A_POEM));
  const each = Math.ceil(ofVerse.length / prose.length);
  const ofProse = prose.flatMap((lines) => excerpts(lines, size, each));
  return [
    ...ofVerse.map((sums) => sums.set("verse", 1)),
    ...ofProse.map((sums) => sums.set("verse", 0)),
  ];
});
const names = [...rows[0].keys()];
const csv = [names, ...rows.map((row) => [...row.values()])].join("\n");
const table = await readTable(new TextEncoder().encode(csv), { asWritten: true });
const { coefficients } = regress(table, `verse ~ ${names.slice(0, -1).join(" + ")}`);
const entries = Object.values(coefficients).map(
  ({ estimate }, at) => `  ${["intercept", ...names][at]}: ${Number(estimate?.toFixed(3))},\n`,
);
writeFileSync(
  "packages/metre/src/scan/verse-weights.ts",
  `/** Log odds of verse against prose. scripts/metre/build-verdict.ts writes this file. */\nexport const VERSE_WEIGHTS = {\n${entries.join("")}};\n`,
);
