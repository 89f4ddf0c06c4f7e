import { compile, constraint, predict, tableau, train, weightedGrammar } from "@harmonia/core";
import { expect, test } from "vitest";
import { gla, perceptron } from "./index.js";

/** A tableau for each [winner's marks, loser's marks, counts]. */
const pairs = (names, rows) =>
  compile(
    rows.map(([winner, loser, observed = { W: 1 }], index) =>
      tableau({
        input: `in${index}`,
        candidates: [
          { surface: "W", output: winner },
          { surface: "L", output: loser },
        ],
        observed,
      }),
    ),
    [...names].map((name) => constraint(name, ({ output }) => output.split(name).length - 1)),
  );

test.each([
  [perceptron, "maxent"],
  [perceptron, "noisy-hg"],
  [gla, "stochastic-ot"],
  [gla, "noisy-hg"],
])("matches a frequency of 80%% (%#)", (learner, model) => {
  const data = pairs("AB", [["A", "B", { W: 80, L: 20 }]]);
  const options = learner === perceptron ? { rateStages: 2 } : {};
  const { grammar, diagnostics } = train(learner, data, { model, steps: 400_000, options });
  expect(Math.abs(predict(data, grammar).predictions[0].predicted - 0.8)).toBeLessThan(0.02);
  expect(diagnostics).toEqual([]);
});

test("weights stop at 0 unless they may be negative", () => {
  const data = pairs("A", [["A", "", { W: 80, L: 20 }]]);
  const weight = (options) => train(perceptron, data, { steps: 50_000, options }).grammar.weights.A;
  expect(weight({})).toBeLessThan(0.05);
  expect(weight({ negativeWeights: true, rateStages: 2 })).toBeCloseTo(-Math.log(4), 1);
});

// By hand: A and C prefer the loser, B and D the winner, and only A is above B.
test.each([
  ["symmetric", { A: 3, B: 4, C: 1, D: 2 }],
  ["magri", { A: 3, B: 3 + 1 / 3, C: 2, D: 1 + 1 / 3 }],
  ["magri-all", { A: 3, B: 3 + 2 / 3, C: 1, D: 1 + 2 / 3 }],
])("one %s update", (update, expected) => {
  const initial = weightedGrammar({ A: 4, B: 3, C: 2, D: 1 });
  const settings = { model: "ot", steps: 1, initial, options: { update } };
  expect(train(gla, pairs("ABCD", [["AAC", "BBBD"]]), settings).grammar.weights).toEqual(expected);
});

test("Pater's (2008) credit problem defeats the plain GLA, which says so, but not Magri's rule", () => {
  const data = pairs("ABCDE", [
    ["B", "AC"],
    ["C", "BD"],
    ["D", "CE"],
    ["E", "D"],
  ]);
  expect(train(gla, data).diagnostics.map(({ kind }) => kind)).toEqual(["not-converged"]);
  for (const update of ["magri", "magri-all"]) {
    const { grammar, diagnostics } = train(gla, data, { options: { update } });
    expect(diagnostics).toEqual([]);
    const winners = predict(data, grammar).predictions.filter(({ count }) => count > 0);
    expect(Math.min(...winners.map(({ predicted }) => predicted))).toBeGreaterThan(0.99);
  }
});

test("a-priori rankings hold against the data, and a circle is refused", () => {
  const data = pairs("ABC", [["A", "C"]]);
  const learn = (apriori) =>
    train(gla, data, { steps: 1000, options: { apriori } }).grammar.weights;
  const { A, B, C } = learn(["A >> B", "B >> C"]);
  expect(Math.min(A - B, B - C)).toBeGreaterThan(20 - 1e-9);
  expect(() => learn(["A >> B >> A"])).toThrow("circle");
});
