import { expect, test } from "vitest";
import { englishGrammar, readMetricalGrammar, writeMetricalGrammar } from "../index.js";
import { Scorer } from "../search/scorer.js";

test("a grammar is read back as it was written", () => {
  expect(readMetricalGrammar(writeMetricalGrammar(englishGrammar()))).toEqual(englishGrammar());
});

test("a definition replaces the one of its name, and others are added", () => {
  const base = readMetricalGrammar("A: W = 1\nB: S = 2");
  expect(readMetricalGrammar("C: S | W\r\nA: W –peak = 3 # stricter", base).constraints).toEqual([
    { name: "A", terms: ["W", "-peak"], weight: 3 },
    { name: "B", terms: ["S"], weight: 2 },
    { name: "C", terms: ["S|W"], weight: 1 },
  ]);
});

test.each([
  ["W stressed", "a name, a colon"],
  ["A: W = 1,5", "with a point for decimals"],
  ["A: W\nA: S", "already defined"],
  ["metre m: feet ss", "has one s"],
  ["A: W stresed", '"stresed", which describes no syllable'],
  ["A: W|stressed", "Write two constraints"],
])("%s is refused", (text, message) => {
  expect(() => new Scorer(readMetricalGrammar(text, englishGrammar()))).toThrow(message);
});
