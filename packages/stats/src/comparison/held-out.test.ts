import { finish, type Learner, weightedGrammar } from "@harmonia/core";
import { selectTableaux } from "@harmonia/core/authoring";
import { batch } from "@harmonia/learner-batch";
import { describe, expect, test } from "vitest";
import { typedTableaux } from "../../../../tests/support/random-tableaux.js";
import { varyingWords } from "../../../../tests/support/varying-words.js";
import { compareHeldOutInChunks, constraintSubsets, crossValidate } from "../index.js";

const compare = (sets, folding = {}) =>
  finish(
    compareHeldOutInChunks(
      sets.map(({ name, data }) => ({ name, data, learner: batch })),
      { seed: 1, ...folding },
    ),
  );

describe("a constraint that is unbounded in one fold", () => {
  const rows = [10, 12, 0, 3, 0].map(
    (y, at) => `w${at} x ${40 - y} 0 0\nw${at} y ${y} 1 ${+(at > 1)}`,
  );
  const data = typedTableaux("A B", rows.join("\n"));
  const { results, diagnostics } = compare(constraintSubsets(data, { without: ["B"] }));

  test("still wins, as it does the likelihood-ratio test", () => {
    const binomial = (y: number, p: number) => y * Math.log(p) + (40 - y) * Math.log(1 - p);
    const floored = 3 * Math.log(1 / 161 / 2);
    const byHand = binomial(10, 0.3) + binomial(12, 0.25) + 2 * binomial(0, 3 / 80) + floored;
    expect(results[0]).toMatchObject({
      logLikelihood: expect.closeTo(byHand, 3),
      flooredTokens: 3,
    });
    expect(results[1].logLikelihood).toBeLessThan(byHand);
    expect(diagnostics).toMatchObject([{ kind: "floored" }]);
  });

  test("and the difference has the standard error of a paired sum", () => {
    const gaps = results[1].folds.map(
      (fold, at) => fold.logLikelihood - results[0].folds[at].logLikelihood,
    );
    const total = gaps.reduce((a, b) => a + b);
    const variance = gaps.reduce((sum, gap) => sum + (gap - total / 5) ** 2, 0) / 4;
    expect(results[1].difference).toBeCloseTo(total, 8);
    expect(results[1].standardError).toBeCloseTo(Math.sqrt(5 * variance), 8);
  });
});

test("a real constraint is usually ahead by two standard errors, and an idle one seldom", () => {
  const ahead = (name: string) =>
    Array.from({ length: 30 }, (_, seed) => {
      const data = varyingWords({ tokens: new Array(100).fill(30), sd: 0.5 }, seed + 1);
      const [, less] = compare(constraintSubsets(data, { without: [name] }), { folds: 5 }).results;
      return less.difference < -2 * less.standardError;
    }).filter(Boolean).length;
  expect(ahead("Real")).toBeGreaterThan(24);
  expect(ahead("Idle")).toBeLessThan(3);
});

test("the order of a file's rows does not change its folds of tokens", () => {
  const data = varyingWords({ tokens: [30, 20, 50, 40], sd: 1 }, 1);
  const sets = [data, selectTableaux(data, [2, 0, 3, 1])].map((each) => ({ name: "", data: each }));
  const [a, b] = compare(sets, { holdOut: "tokens" }).results;
  expect(a.logLikelihood).toBeCloseTo(b.logLikelihood, 5);
});

const finished = (learned) => ({
  advance: () => ({ step: 1, done: true }),
  grammar: () => learned,
});

test("a learner may take other data, and learn something that is no grammar", () => {
  const addOne: Learner = {
    id: "add-one",
    summary: "relative frequencies of first letters",
    options: {},
    learns: {
      fitted: (share) => ({
        logProbabilities: ({ forms }) =>
          Float64Array.from(forms, (form) => Math.log(form[0] === "p" ? share : 1 - share)),
      }),
    },
    start: ({ counts }) =>
      finished((counts[0] + counts[1] + 1) / (counts[0] + counts[1] + counts[2] + 2)),
  };
  const data = { forms: ["pa", "pi", "ta"], counts: Float64Array.of(3, 1, 2) };
  expect(crossValidate(addOne, data).logLikelihood).toBeCloseTo(
    3 * Math.log(2 / 5) + Math.log(4 / 7) + 2 * Math.log(1 / 6),
    10,
  );
});

test("an induced constraint tells apart words whose listed violations are alike", () => {
  const data = typedTableaux("A", "w x 30 0\nw y 10 1\nv x 20 0\nv y 20 1");
  const cloned = {
    ...weightedGrammar({ A: 0, "A-L": Math.log(3) }),
    definitions: [{ language: "indexed", base: "A", words: ["w"], constraints: ["A-L"] }],
  };
  const cloning: Learner = {
    id: "cloning",
    summary: "",
    options: {},
    start: () => finished(cloned),
  };
  expect(crossValidate(cloning, data).logLikelihood).toBeCloseTo(
    30 * Math.log(0.75) + 10 * Math.log(0.25) + 40 * Math.log(0.5),
    8,
  );
});
