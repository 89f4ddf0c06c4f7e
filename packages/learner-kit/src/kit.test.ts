import {
  compile,
  constraint,
  faithfulness,
  markedness,
  tableau,
  train,
  weightedGrammar,
} from "@harmonia/core";
import { expect, test } from "vitest";
import { differenceUpdate, findFaithfulness, learnerContract, onlineLearner } from "./index.js";

const fromGrid = (names, grid, observed?) =>
  compile(
    [
      tableau({
        input: "w",
        candidates: grid.map(([surface, ...output]) => ({ surface, output })),
        observed,
      }),
    ],
    names.map((name, k) => constraint(name, ({ output }) => output[k])),
  );

/** Runs the driver without learning, and returns the mistakes that it reports. */
function mistakes(data, settings) {
  const seen = [];
  const rule = () => ({ onError: (mistake) => seen.push({ ...mistake }) });
  const { grammar } = train(
    onlineLearner({ id: "x", summary: "", options: {}, rule }),
    data,
    settings,
  );
  return { seen, grammar };
}

test("Smith and Moore-Cantwell's update (11) moves three weights and nothing else", () => {
  const data = fromGrid(
    [..."abcdefghi"],
    [
      ["taller", 0, 0, 1, 0, 0, 0, 0, 0, 1],
      ["more tall", 1, 0, 0, 0, 0, 0, 0, 0, 0],
    ],
  );
  const weights = Float64Array.of(6.96, 6.62, 3.41, 2.35, 3.15, 2.35, 0.58, 1.14, 4.27);
  differenceUpdate(data, weights)({ tableau: 0, observed: 0, guess: 1, rate: 0.01 });
  expect([...weights]).toEqual(
    [6.97, 6.62, 3.4, 2.35, 3.15, 2.35, 0.58, 1.14, 4.26].map((w) => expect.closeTo(w, 12)),
  );
});

// The grammar all but always says "wrong"; the heard form has two parses, at odds of 3 to 1.
const hidden = fromGrid(
  ["Max", "Foot"],
  [
    ["wrong", 0, 0],
    ["heard", 1, 0],
    ["heard", 1, 1],
  ],
  { heard: 1 },
);
const initial = weightedGrammar({ Max: 50, Foot: Math.log(3) });
const shareOfFirstParse = (settings) => {
  const { seen } = mistakes(hidden, { steps: 10_000, initial, ...settings });
  return seen.filter(({ observed }) => observed === 1).length / seen.length;
};

test("EIP samples the parses of the heard form, and RIP takes the best", () => {
  expect(shareOfFirstParse({})).toBeCloseTo(0.75, 1);
  expect(shareOfFirstParse({ options: { parse: "rip" } })).toBe(1);
});

test("under noise, EIP conditions on the heard form and RIP does not", () => {
  // With equal values, "heard" wins a third of the time and always by its first parse.
  const data = fromGrid(
    ["A", "B", "C"],
    [
      ["wrong", 1, 0, 0],
      ["heard", 0, 1, 1],
      ["heard", 2, 0, 0],
    ],
    { heard: 1 },
  );
  const parses = (parse) =>
    new Set(
      mistakes(data, { model: "stochastic-ot", steps: 300, options: { parse } }).seen.map(
        ({ observed }) => observed,
      ),
    );
  expect(parses("eip")).toEqual(new Set([1]));
  expect(parses("rip")).toEqual(new Set([2]));
});

test("the rate falls stage by stage", () => {
  const options = { rate: 8, rateStages: 3, rateFactor: 0.5 };
  const { seen } = mistakes(hidden, { steps: 6, initial, options });
  expect(seen.map(({ rate }) => rate)).toEqual([8, 8, 4, 4, 2, 2]);
});

test("markedness and faithfulness may start apart, by guess or as stated", () => {
  const start = (options) => mistakes(hidden, { steps: 0, options }).grammar.weights;
  expect(start({ startMarkedness: 9, startWeight: 1 })).toEqual({ Max: 1, Foot: 9 });
  expect(start({ startFaithfulness: 2, faithfulness: ["Foot"] })).toEqual({ Max: 0, Foot: 2 });
});

test("data with no observations are refused", () => {
  expect(() => mistakes(fromGrid(["A"], [["a", 1]]), {})).toThrow("no observations");
});

test("the contract catches a learner with its own randomness, and one that never learns", () => {
  const broken = (onError) =>
    learnerContract(
      onlineLearner({
        id: "broken",
        summary: "broken",
        options: {},
        rule: ({ weighting }) => ({ onError: () => onError(weighting.weights) }),
      }),
    );
  const run = (checks, name) => checks.find((check) => check.name.includes(name)).run;
  expect(
    run(
      broken((weights) => weights.fill(Math.random())),
      "one seed",
    ),
  ).toThrow("one seed");
  expect(
    run(
      broken(() => {}),
      "learns the words",
    ),
  ).toThrow("learns the words");
});

test("the contract catches a learner that memorises its words and learns nothing general", () => {
  const memoriser = onlineLearner({
    id: "memoriser",
    summary: "keeps each word's form",
    options: {},
    rule: ({ data, weighting: { lexical, present } }) => ({
      onError({ observed }) {
        [lexical[data.rowUr[observed]], present[data.rowUr[observed]]] = [10, 1];
      },
    }),
  });
  const [, known, wug] = learnerContract(memoriser);
  known.run();
  expect(wug.run).toThrow("never heard");
});

test("a declared kind overrules a constraint's name, and only undeclared ones are guessed", () => {
  const kinds = (...constraints) =>
    findFaithfulness(compile([tableau({ input: "a", candidates: ["a"] })], constraints));
  const declared = [markedness("*Marked", () => 0), faithfulness("Linearity", () => 0)];
  expect(kinds(...declared)).toEqual({ faithful: [false, true], diagnostics: [] });
  expect(
    kinds(
      ...declared,
      constraint("Max", () => 0),
    ),
  ).toMatchObject({
    faithful: [false, true, true],
    diagnostics: [{ constraints: ["Max"] }],
  });
});
