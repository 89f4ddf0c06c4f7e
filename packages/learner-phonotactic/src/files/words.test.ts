import { expect, it } from "vitest";
import { createLexicon, readForms, readWordList } from "../index.js";
import { readTier } from "./tiers.js";

const LIST = [
  { form: "s t", count: 1200 },
  { form: "k", count: 1 },
  { form: "b l", count: 2.5 },
];

it.each([
  "s t\t1200\nk\nb l\t2.5",
  "\ufeffs t \t1200\rk\t\r\n\r\n  b l\t2,5\r",
  "s t,1200\nk,\nb l,2.5\n",
  'Word;Count\n"s t";1200\nk;1\nb l;2,5\n;\n',
  'Onsets of Klingon,,\n\nword,count,ipa\nst,"1,200",s t\nk,,k\nbl,2.5,b l',
  "n\tform\n1200\ts t\n1\tk\n2.5\tb l",
  "\tonset\tn\n\ts t\t1,200\n\tk\t1\n\tb l\t2.5",
])("reads the word list %j", (text) => {
  expect(readWordList(text)).toEqual(LIST);
});

it("refuses what is not a count, and takes anything as a test form's label", () => {
  expect(() => readWordList("cat\tk æ t")).toThrow(/Line 1 has "k æ t"/);
  expect(() => readWordList("a\t1.200\nb\t7")).toThrow(/fraction or thousands/);
  expect(() => readWordList("a\t1\nb\t-2")).toThrow(/Line 2/);
  expect(readForms("b n\t12\t\nb n\nb l\tgood")).toEqual([
    { form: "b n", label: "12" },
    { form: "b n" },
    { form: "b l", label: "good" },
  ]);
});

it("adds up repeats, but counts words once where the counts are frequencies in text", () => {
  expect([...createLexicon(readWordList("pa\t2\nta\npa\t3\nka\t0")).counts]).toEqual([5, 1]);
  const words = Array.from({ length: 600 }, (_, at) => ({
    form: at.toString(4).replace(/./g, (digit) => "ptai"[digit]),
    count: 50,
  }));
  expect(createLexicon(words)).toMatchObject({
    counts: new Float64Array(600).fill(1),
    diagnostics: [{ kind: "counted-once" }],
  });
  expect(createLexicon(words, { counts: "given" }).counts[0]).toBe(50);
});

it.each([
  [
    "Vowel +syllabic : high, low, word_boundary  Grams: 3",
    { name: "Vowel", label: "[+syllabic]", features: ["high", "low"], longest: 3 },
  ],
  [
    "Main\t+main : word_boundary\tGrams: 4",
    { name: "Main", label: "[+main]", features: [], longest: 4 },
  ],
  ["default\tany\tall\t3", { name: "default", longest: 3 }],
  [
    "-high-low\t-high,-low\twb,back\t2\t3",
    { name: "-high-low", label: "[-high, -low]", features: ["back"], longest: 3 },
  ],
  ["-sonorant, -continuant", { name: "-sonorant, -continuant", label: "[-sonorant, -continuant]" }],
  ["{s, ʃ}", { name: "{s, ʃ}", label: "{s, ʃ}" }],
])("reads the tier %j", (line, tier) => {
  expect(readTier(line)).toEqual(tier);
});
