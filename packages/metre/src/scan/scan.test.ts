import { loadDictionary } from "@harmonia/cmudict";
import { finish } from "@harmonia/core";
import { expect, test } from "vitest";
import { profileByPosition, readVerse, scanVerse } from "../index.js";
import { scannerFor } from "./prepare.js";

const dictionary = await loadDictionary();
const scan = (text, options) => finish(scanVerse(readVerse(text), { dictionary, ...options }));

test.each([
  ["The ferry leaves the harbour wall at six", "wswswswsws", "iambic pentameter"],
  ["Heavy with lorries, bicycles and mail", "swwswswsws", "iambic pentameter"],
  ["Barges drifting down the river", "swswswsw", "trochaic tetrameter"],
  ["At the end of the lane is a house with a well", "wwswwswwswws", "anapestic tetrameter"],
  ["Over the meadow and under the willows", "swwswwswwsw", "dactylic tetrameter"],
  ["Th' unweary'd ploughman o'er the wingèd hill", "wswswswsws", "iambic pentameter"],
  ["The glimbish snorkets gather in the rain", "wswswswsws", "iambic pentameter"],
])("%s", (text, scansion, metre) => {
  expect(scan(text).lines).toMatchObject([{ text, scansion, metre }]);
});

test.each([
  ["heaven", [1, 2]],
  ["flower", [1, 2]],
  ["memory", [2, 3]],
  ["loved", [1, 2]],
  ["hatred", [2]],
  ["prov'd", [1]],
  ["ev'ry", [2]],
  ["heav'nly", [2]],
  ["lov'st", [1]],
  ["whate'er", [2]],
  ["th'earth", [1]],
  ["the earth", [1, 2]],
  ["belovèd", [3]],
  ["us", [1]],
])('"%s" has %j syllables', (text, counts) => {
  const [readings] = scannerFor({ dictionary }).read(text).words;
  expect([...new Set(readings.map(({ length }) => length))].sort()).toEqual(counts);
});

test("a poem's metre settles a line that is ambiguous alone", () => {
  const last = "Nobody came to call";
  const iambs =
    "The day was dark and cold,\nThe leaves began to fall,\nThe year was growing old,\n";
  const dactyls =
    "Down by the river,\nUnder the willow,\nWalking so wearily,\nGrass for a pillow,\n";
  expect(scan(iambs + last).lines.at(-1).metre).toBe("iambic trimeter");
  expect(scan(dactyls + last).lines.at(-1).metre).toBe("dactylic dimeter");
});

test("the user can fix the metre, a word or a line", () => {
  expect(scan("Nobody came to call", { metre: "dactylic dimeter" }).lines[0].scansion).toBe(
    "swwsww",
  );
  const [said] = scan("The antique clock", { respellings: ["AN-tique"] }).lines;
  expect(said.syllables.map(({ stress }) => stress)).toEqual([1, 3, 1, 4]);
  const [fixed] = scan("The ferry leaves at six [sw|ws|ws]").lines;
  expect(fixed).toMatchObject({ text: "The ferry leaves at six", scansion: "swwsws", fixed: true });
  expect(fixed.probability).toBeLessThan(0.05);
  expect(() => scan("The ferry leaves [ws]")).toThrow("It has 4 syllables, not 2");
  expect(() => scan("The ferry leaves", { metre: "iambik" })).toThrow('"iambik" is not a metre');
});

test("an inversion shows as mismatches in the first two positions", () => {
  const { lines } = scan("The day was dark and cold,\nHeavy with rain and snow");
  const { positions } = profileByPosition(lines);
  expect(positions.map(({ mismatched }) => mismatched)).toEqual([0.5, 0.5, 0, 0, 0, 0]);
});

const PROSE =
  "The committee met on Thursday afternoon to consider the revised proposal, and after a long discussion of the likely costs it agreed that nothing could be decided until the surveyor had reported. Several members complained that the papers had been sent out too late for anyone to read them properly, and the secretary promised to do better. It was then pointed out that the hall had been booked by the choir.";
const WRAPPED = PROSE.replace(/(.{60,}?) /g, "$1\n").split("\n");

test.each([
  ["an empty text", " \n\n12\n", "no lines of verse"],
  ["a paragraph", PROSE, "reads as prose"],
  ["wrapped prose", WRAPPED.join("\n"), "reads as prose"],
  ["French", "Le bateau quitte le port à six heures,\nChargé de camions et de courrier", "English"],
  ["German", "Die Fähre legt am Abend ab,\nUnd niemand winkt vom Ufer her", "English"],
  ["Russian", "Паром уходит", "English"],
])("%s is refused", (_, text, message) => {
  expect(() => scan(text)).toThrow(message);
});

test.each([
  [undefined, 4],
  ["iambic", WRAPPED.length],
])(
  "wrapped prose that is not refused has a warning and no confidence (metre: %s)",
  (metre, count) => {
    const { lines, diagnostics } = scan(WRAPPED.slice(0, count).join("\n"), { metre });
    expect(diagnostics).toMatchObject([{ kind: "not-metrical" }]);
    expect(Math.max(...lines.map(({ probability }) => probability))).toBeLessThan(0.01);
  },
);

test("no single line of prose is scanned with confidence, or without a warning", () => {
  const pieces = PROSE.match(/\S.{25,42}(?= )/g);
  expect(pieces.length).toBeGreaterThan(8);
  for (const piece of pieces) {
    const { lines, diagnostics } = scan(piece);
    expect(diagnostics, piece).toHaveLength(1);
    expect(lines[0].probability, piece).toBeLessThan(0.8);
  }
});

test("four lines of verse get no warning", () => {
  const verse =
    "The day was dark and cold,\nThe leaves began to fall,\nThe year was growing old,\nAnd no one came to call.";
  expect(scan(verse).diagnostics).toEqual([]);
});

test.each([
  ["the day ".repeat(2501), "has 5,002 words, and the limit is 5,000"],
  [`${"the day ".repeat(500)}\n`.repeat(501), "has 501,000 words, and the limit is 500,000"],
])("too much text is refused (%#)", (text, message) => {
  expect(() => scan(text)).toThrow(message);
});
