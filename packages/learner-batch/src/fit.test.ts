import { type Dataset, predict, type WeightedGrammar, weightedGrammar } from "@harmonia/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomTableaux, typedTableaux } from "../../../tests/support/random-tableaux.js";
import { type FitSettings, fitMaxEnt } from "./index.js";

const shapes = fc.record({
  constraints: fc.integer({ min: 1, max: 10 }),
  tableaux: fc.constant(12),
  candidates: fc.constant(5),
  attested: fc.constantFrom(0, 0.1, 0.6),
});
const coin = typedTableaux("Heads", "toss heads 8 0\ntoss tails 2 1");

/** The most that moving one weight by 0.001 gains, by core's evaluator. */
function bestNudge(
  data: Dataset,
  grammar: WeightedGrammar,
  { sigma = Infinity, l1 = 0, negative }: FitSettings,
) {
  const score = (each: WeightedGrammar) =>
    [...Object.values(each.weights), ...each.lexical.map(({ weight }) => weight)].reduce(
      (sum, weight) => sum - weight ** 2 / (2 * sigma ** 2) - l1 * Math.abs(weight),
      predict(data, each).logLikelihood as number,
    );
  const nudged = [0.001, -0.001].flatMap((step) => [
    ...Object.entries(grammar.weights).map(([name, weight]) => ({
      ...grammar,
      weights: { ...grammar.weights, [name]: Math.max(negative ? -Infinity : 0, weight + step) },
    })),
    ...grammar.lexical.map((entry, at) => ({
      ...grammar,
      lexical: grammar.lexical.with(at, { ...entry, weight: Math.max(0, entry.weight + step) }),
    })),
  ]);
  return Math.max(...nudged.map(score)) - score(grammar);
}

test.each<FitSettings>([
  {},
  { negative: true },
  { sigma: 2 },
  { l1: 0.5, negative: true },
  { lexical: true, sigma: 5 },
])("no single weight can be improved: %o", (settings) => {
  fc.assert(
    fc.property(fc.nat(), shapes, fc.boolean(), (seed, shape, hidden) => {
      const data = randomTableaux(seed, { ...shape, hidden });
      const fit = fitMaxEnt(data, { ...settings, restarts: 1 });
      expect(fit.converged).toBe(true);
      expect(bestNudge(data, fit.grammar, settings)).toBeLessThan(1e-7);
    }),
    { numRuns: 40 },
  );
});

test("a hundred constraints, which are solved iteratively, reach the optimum too", () => {
  const data = randomTableaux(3, { constraints: 100, tableaux: 150, candidates: 12 });
  expect(bestNudge(data, fitMaxEnt(data, { sigma: 1 }).grammar, { sigma: 1 })).toBeLessThan(1e-7);
});

test.each([
  { constraints: 60, tableaux: 6000, candidates: 8 },
  { constraints: 40, tableaux: 4, candidates: 80_000, attested: 0.002 },
])(
  "a large fit, which starts from a sample, ends where one from given weights does: %o",
  (shape) => {
    const data = randomTableaux(3, shape);
    expect(data.column.length).toBeGreaterThan(200_000);
    const [sampled, given] = [undefined, weightedGrammar({ C0: 1 })].map((initial) =>
      fitMaxEnt(data, { initial, negative: true }),
    );
    expect(sampled.logLikelihood).toBeCloseTo(given.logLikelihood, 5);
    expect(sampled.grammar.weights.C7).toBeCloseTo(given.grammar.weights.C7, 5);
  },
);

test("the size of the counts and the scale of the violations do not change the fit", () => {
  const sizes = fc.record({
    tokens: fc.constantFrom(1e6, 0.37, 1),
    scale: fc.constantFrom(1000, 0.001),
  });
  fc.assert(
    fc.property(fc.nat(), shapes, sizes, (seed, shape, size) => {
      const [plain, scaled] = [shape, { ...shape, ...size }].map((each) =>
        fitMaxEnt(randomTableaux(seed, each)),
      );
      expect(scaled.converged).toBe(true);
      expect(scaled.logLikelihood / size.tokens).toBeCloseTo(plain.logLikelihood, 3);
    }),
  );
});

test.each([1, 1e9])(
  "with no finite optimum, the fit is within 0.001 of perfect: %d tokens",
  (tokens) => {
    // Each constraint must outweigh two marks of the next, so the weights double up the chain.
    const lines = Array.from({ length: 7 }, (_, at) => {
      const marks = (column: number, count: number) =>
        new Array(8).fill(0).with(column, count).join(" ");
      return `w${at} a ${tokens} ${marks(at + 1, 2)}\nw${at} b 0 ${marks(at, 1)}`;
    });
    const fit = fitMaxEnt(typedTableaux("A B C D E F G H", lines.join("\n")));
    expect(fit.logLikelihood).toBeGreaterThan(-0.001);
    expect(fit.converged).toBe(true);
  },
);

test("priors and fixed weights give what they do by hand", () => {
  const weight = (settings: FitSettings) => fitMaxEnt(coin, settings).grammar.weights.Heads;
  expect(weight({})).toBeCloseTo(Math.log(4), 6);
  // An L1 cost of 1 is paid where the expected tails exceed the observed by 1.
  expect(weight({ l1: 1 })).toBeCloseTo(Math.log(7 / 3), 6);
  expect(weight({ l1: 3 })).toBe(0);
  expect(weight({ fix: ["Heads=-2.5"] })).toBe(-2.5);
  const pulled = weight({ sigma: 100, priors: [{ constraint: "Heads", mean: 3, sigma: 0.5 }] });
  expect(10 / (1 + Math.exp(pulled)) - 2).toBeCloseTo((pulled - 3) / 0.25, 6);
});

test("by types, a word counts once however many tableaux and tokens it has", () => {
  const data = typedTableaux("C", "a x 900 0\na y 0 1\nb x 1 0\nb y 1 1\na x 0 0\na y 100 1");
  expect(fitMaxEnt(data, { weightBy: "types" }).grammar.weights.C).toBeCloseTo(
    Math.log(1.4 / 0.6),
    6,
  );
});

test("restarts leave a peak that is only local", () => {
  const data = randomTableaux(166, { constraints: 4, tableaux: 6, candidates: 6, hidden: true });
  expect(fitMaxEnt(data).logLikelihood).toBeGreaterThan(
    fitMaxEnt(data, { restarts: 0 }).logLikelihood + 0.5,
  );
  expect(fitMaxEnt(data)).toEqual(fitMaxEnt(data));
});

test.each<[FitSettings, RegExp]>([
  [{ fix: ["Heads"] }, /NAME=WEIGHT/],
  [{ fix: ["Tails=1"] }, /"Tails"/],
  [{ sigma: 0 }, /sigma must be above 0/],
  [{ mean: 2 }, /needs the option ‹sigma›/],
])("refuses %o", (settings, message) => {
  expect(() => fitMaxEnt(coin, settings)).toThrow(message);
});
