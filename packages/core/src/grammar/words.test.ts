import { expect, test } from "vitest";
import type { Prediction } from "./predict.js";
import { frequencyBands, profileWords } from "./words.js";

const tableaux: [string, number, number[], number[]][] = [
  ["twice", 6, [0.9, 0.1], [0.5, 0.5]],
  ["three", 40, [1, 0, 0], [0.2, 0.3, 0.5]],
  ["twice", 4, [0.7, 0.3], [0.5, 0.5]],
  ["regular", 1000, [0.51, 0.49], [0.5, 0.5]],
  ["wug", 0, [0.5, 0.5], [0.5, 0.5]],
];
const predictions = tableaux.flatMap(([input, tokens, full, bare], tableau) =>
  full.map((predicted, at): Prediction => {
    const form = { tableau, input, output: `${at}`, count: at === 0 ? tokens : 0, observed: null };
    return { ...form, predicted, grammarOnly: bare[at] };
  }),
);
const words = profileWords(predictions, [
  { input: "twice", ur: "0", weight: 2 },
  { input: "twice", ur: "1", weight: -3 },
  { input: "three", ur: "0", weight: 9 },
  { input: "regular", ur: "0", weight: 0 },
]);

test("words are profiled as by hand, over all their tableaux and forms", () => {
  expect(words).toEqual([
    { input: "twice", tokens: 10, urWeight: -3, idiosyncrasy: expect.closeTo(0.3, 12) },
    { input: "three", tokens: 40, urWeight: 9, idiosyncrasy: expect.closeTo(0.8, 12) },
    { input: "regular", tokens: 1000, urWeight: null, idiosyncrasy: 0 },
  ]);
});

test("bands are powers of ten, and an empty one is left out", () => {
  expect(frequencyBands(words)).toMatchObject([
    { label: "10-99", tokens: expect.closeTo(20), urShare: 1, idiosyncrasy: expect.closeTo(0.55) },
    { label: "1000-9999", words: 1, urShare: 0, idiosyncrasy: 0 },
  ]);
});
