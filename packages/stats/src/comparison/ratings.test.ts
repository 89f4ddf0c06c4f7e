import { rankedGrammar, weightedGrammar } from "@harmonia/core";
import { selectTableaux } from "@harmonia/core/authoring";
import { expect, test } from "vitest";
import { typed } from "../../../../tests/fixtures/systems.js";
import { correlate } from "./correlation.js";
import { scoreRatings } from "./ratings.js";

test("the correlations are R's, from cor.test(x, y) and cor(x, y, method = 'spearman')", () => {
  expect(correlate([1, 2, 2, 4, 7, 7, 7, 10], [2.5, 1, 3, 3, 6, 4, 8, 7])).toEqual({
    pearson: expect.closeTo(0.8418430119, 8),
    interval: { low: expect.closeTo(0.3372128073, 8), high: expect.closeTo(0.9706833184, 8) },
    spearman: expect.closeTo(0.8706358081, 8),
  });
});

test("values that differ only by rounding have no correlation", () => {
  expect(correlate([0.1 + 0.2, 0.3, 0.3], [1, 2, 3])).toBeNull();
});

const data = typed(
  ["A"],
  [
    ["x", { p: [0], q: [0, 1] }],
    ["y", { p: [0], r: [0, 2] }],
  ],
);
const grammar = weightedGrammar({ A: Math.log(3) });
const ratings = [
  { input: "x", output: "p", rating: 7 },
  { output: "q", rating: 3 },
  { output: "r", rating: 1 },
  { input: "x", output: "q", rating: 5 },
];

test("judgements of one form are averaged, and set beside its harmony and probability", () => {
  const { items, correlations } = scoreRatings(selectTableaux(data, [0, 1, 0]), grammar, ratings);
  expect(items).toMatchObject([
    { item: "x → p", rating: 7, harmony: 0, probability: expect.closeTo(0.75) },
    { item: "x → q", rating: 4, judgements: 2, harmony: -Math.log(3) },
    { item: "y → r", probability: expect.closeTo(0.1) },
  ]);
  expect(correlations.harmony?.pearson).toBeCloseTo(1, 10);
});

test("a ranking has no harmony, and probability 0 no logarithm", () => {
  const { correlations, diagnostics } = scoreRatings(data, rankedGrammar([["A"]]), ratings);
  expect(correlations).toMatchObject({ harmony: null, logProbability: null });
  expect(correlations.probability?.pearson).toBeCloseTo(Math.sqrt(3) / 2);
  expect(diagnostics).toMatchObject([{ kind: "no-correlation" }]);
});

test("a rating of an unknown or ambiguous form is refused by name", () => {
  const adding = (output: string) => () =>
    scoreRatings(data, grammar, [...ratings, { output, rating: 1 }]);
  expect(adding("z")).toThrow(/"z", which the tableaux do not have/);
  expect(adding("p")).toThrow(/"p", which several/);
});

test("anything that gives probabilities can be rated", () => {
  const model = { logProbabilities: () => Float64Array.of(0.7, 0.4, 0.9, 0.1).map(Math.log) };
  const { items, correlations } = scoreRatings(data, model, ratings);
  expect(items.map(({ harmony }) => harmony)).toEqual([null, null, null]);
  expect(correlations.probability?.pearson).toBeCloseTo(1, 10);
});
