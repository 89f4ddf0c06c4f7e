import { readFileSync } from "node:fs";
import {
  compile,
  constraint,
  createRandom,
  grammarFromJson,
  grammarToJson,
  pattern,
  predict,
  sampler,
  tableau,
  train,
  weightedGrammar,
  withModel,
} from "@harmonia/core";
import { readTableaux } from "@harmonia/corpus";
import { learnerContract } from "@harmonia/learner-kit";
import { gla, perceptron } from "@harmonia/learner-perceptron";
import { defineStudy, simulate } from "@harmonia/simulation";
import { crossValidate } from "@harmonia/stats";
import { describe, expect, test } from "vitest";
import cloning from "../../examples/learner-cloning/index.js";
import power from "../../examples/model-power/index.js";

const constraints = [
  pattern("NoCoda", /[^aeiou]$/),
  constraint("Max", ({ input, output }) => output.length < input.length),
  constraint("Dep", ({ input, output }) => output.length > input.length),
];
const word = (input, observed?) =>
  tableau({ input, candidates: [input, input.slice(0, -1), `${input}i`], observed });
const predicted = (data, grammar) => predict(data, grammar).predictions.map((row) => row.predicted);
const close = (values, digits) => values.map((value) => expect.closeTo(value, digits));

describe("an outsider's model", () => {
  const model = { id: "power", evaluator: power, options: { exponent: 1 } };
  const grammar = weightedGrammar({ NoCoda: 3, Max: 0, Dep: 1 }, { model });
  // By hand: the odds are 1/4, 1 and 1/2.
  const shares = [1 / 7, 4 / 7, 2 / 7];
  const data = compile(
    ["pat", "tik", "kup"].map((w) => word(w, { [w]: 10, [w.slice(0, 2)]: 40, [`${w}i`]: 20 })),
    constraints,
  );
  const best = 3 * shares.reduce((sum, share) => sum + 70 * share * Math.log(share), 0);

  test("gives its probabilities, and draws by them", () => {
    expect(predicted(data, grammar).slice(0, 3)).toEqual(close(shares, 12));
    const draw = sampler(word("pat"), constraints, grammar, createRandom(1));
    const deleted = Array.from({ length: 5000 }, draw).filter(({ surface }) => surface === "pa");
    expect(deleted.length / 5000).toBeCloseTo(4 / 7, 1);
  });

  test("is saved without its code, and keeps its options when the code is supplied", () => {
    const saved = grammarFromJson(grammarToJson(grammar));
    expect(structuredClone(grammar.model)).toEqual({
      id: "power",
      options: { exponent: 1 },
      custom: true,
    });
    expect(() => predict(data, saved)).toThrow("not built in");
    expect(predicted(data, withModel(saved, power))).toEqual(predicted(data, grammar));
  });

  test.each([perceptron, gla])("is learned by $id and cross-validated", (learner) => {
    const settings = {
      model: power,
      steps: 10_000,
      options: { rate: 0.005, rateStages: 1, startWeight: 0 },
    };
    const { logLikelihood } = crossValidate(learner, data, { ...settings, folds: 3 });
    // Equal odds would lose 30.
    expect(best - logLikelihood).toBeLessThan(2);
  });

  test("has options that a study can sweep", () => {
    const settings = { model: power, steps: 0, initial: grammar };
    const study = defineStudy(perceptron, { settings, runs: 1, sweep: { exponent: [1, 2] } });
    const [one, two] = simulate({ learner: perceptron, data, study });
    expect(one.estimates.logLikelihood.mean).toBeCloseTo(best, 9);
    expect(two.estimates.logLikelihood.mean).toBeLessThan(best - 10);
  });
});

describe("a learner that clones constraints", async () => {
  const { data } = await readTableaux(readFileSync("examples/learner-cloning/exceptions.csv"));
  for (const { name, run } of learnerContract(cloning)) test(name, run);

  test("indexes Max to the exceptions, and its saved grammar treats new words as regular", () => {
    const grammar = grammarFromJson(grammarToJson(train(cloning, data).grammar));
    expect(grammar.strata).toEqual([["Dep"], ["Max-L1"], ["NoCoda"], ["Max"]]);
    expect(predict(data, grammar).logLikelihood).toBe(0);
    const fresh = compile([word("wug"), word("bas")], constraints);
    expect(predicted(fresh, grammar)).toEqual([0, 1, 0, 1, 0, 0]);
  });

  test("misses just the exceptions among held-out words, and nothing among held-out tokens", () => {
    expect(crossValidate(cloning, data).missedTokens).toBe(40);
    expect(crossValidate(cloning, data, { holdOut: "tokens" }).logLikelihood).toBe(0);
  });

  test("passes its exceptions down the generations", () => {
    const study = defineStudy(cloning, { runs: 1, generations: 2, bottleneck: 500 });
    const errors = simulate({ learner: cloning, data, study }).map(
      ({ estimates }) => estimates.error.mean,
    );
    expect(errors).toEqual([0, 0]);
  });
});
