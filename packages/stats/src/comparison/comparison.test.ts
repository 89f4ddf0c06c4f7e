import { type Dataset, type Learner, weightedGrammar } from "@harmonia/core";
import { selectConstraints, selectTableaux } from "@harmonia/core/authoring";
import { batch, fitMaxEnt } from "@harmonia/learner-batch";
import { normalP } from "@harmonia/numerics";
import { describe, expect, test } from "vitest";
import { typed } from "../../../../tests/fixtures/systems.js";
import {
  chooseSigma,
  compareModels,
  compareSets,
  constraintSubsets,
  correlate,
  crossValidate,
} from "../index.js";
import { frequencyMatching } from "./frequency-matching.js";
import { logProbabilitiesUnder } from "./probabilities.js";

const deletions = [62, 35, 40, 17, 22, 6];
const deletion = typed(
  ["*Ct", "Max-V", "Max(a,b)"],
  deletions.map((count, at) => [
    `w${at}`,
    { kept: [100 - count, 1], lost: [count, 0, at % 2, at >> 1] },
  ]),
);

describe("sets of constraints", () => {
  const sets = constraintSubsets(deletion, { without: ["Max(a,b)"] });

  test("the criteria and the test are R's, from glm(y ~ v + m, binomial) and glm(y ~ v)", () => {
    const {
      sets: [full, less],
      tests,
      best,
    } = compareSets(sets, { negative: true });
    const figures = [full, less].flatMap(({ logLikelihood, aic, bic }) => [
      logLikelihood,
      aic,
      bic,
    ]);
    const r = [-319.6596416, 645.3192833, 658.5100723, -350.7207632, 705.4415264, 714.2353857];
    expect(figures).toEqual(r.map((value) => expect.closeTo(value, 4)));
    expect(full.aicc).toBeCloseTo(645.3192833 + 24 / 596, 4);
    expect(tests).toMatchObject([{ chiSquare: expect.closeTo(62.122243, 4), degrees: 1 }]);
    expect(tests[0].p / 3.2278e-15).toBeCloseTo(1, 3);
    expect(best).toBe("all constraints");
  });

  test("p is halved for a weight that cannot be negative", () => {
    const [{ p, chiSquare }] = compareSets(sets).tests;
    expect(p / normalP(Math.sqrt(chiSquare))).toBeCloseTo(0.5, 6);
  });

  test("a list of names may hold a name with a comma", () => {
    const [, subset] = constraintSubsets(deletion, { only: ["Max(a,b), *Ct"] });
    expect(subset.data.constraints).toEqual(["*Ct", "Max(a,b)"]);
    expect(() => constraintSubsets(deletion, { only: ["Dep"] })).toThrow(/"Dep"/);
  });

  const beside = (data: Dataset) => compareSets([sets[0], { name: "other", data }]);

  test("nesting goes by violations, whatever the names and the order of the tableaux", () => {
    const shuffled = selectTableaux(sets[1].data, [3, 1, 5, 0, 4, 2]);
    expect(beside({ ...shuffled, constraints: ["a", "b"] }).tests[0].chiSquare).toBeCloseTo(
      compareSets(sets).tests[0].chiSquare,
      3,
    );
    const changed = { ...shuffled, violations: shuffled.violations.with(0, 2) };
    expect(beside(changed)).toMatchObject({ tests: [], diagnostics: [{ kind: "not-nested" }] });
  });

  test("a split constraint is nested, with a two-sided test, though no column is shared", () => {
    const words = (marks) =>
      typed(
        marks(0).map((_, at) => `C${at}`),
        [80, 82, 60, 58].map((count, at) => [
          `w${at}`,
          { a: [count], b: [100 - count, ...marks(at)] },
        ]),
      );
    const whole = selectTableaux(
      words(() => [1]),
      [3, 1, 0, 2],
    );
    const split = words((at) => [2 * +(at < 2), +(at >= 2)]);
    const { tests } = compareSets([
      { name: "whole", data: whole },
      { name: "split", data: split },
    ]);
    const fit = (a: number, n: number) => a * Math.log(a / n) + (n - a) * Math.log(1 - a / n);
    const chiSquare = 2 * (fit(162, 200) + fit(118, 200) - fit(280, 400));
    expect(tests).toMatchObject([
      { smaller: "whole", degrees: 1, oneSided: false, chiSquare: expect.closeTo(chiSquare, 4) },
    ]);
    expect(tests[0].p / normalP(Math.sqrt(chiSquare))).toBeCloseTo(1, 4);
    const other = words((at) => [+(at < 2), +(at === 2)]);
    expect(
      compareSets([
        { name: "whole", data: whole },
        { name: "other", data: other },
      ]).tests,
    ).toEqual([]);
  });

  test("a subset fitted from the whole is the subset fitted afresh", () => {
    const subsets = constraintSubsets(deletion);
    const [quick, slow] = [subsets, subsets.map(({ name, data }) => ({ name, data }))].map((each) =>
      compareSets(each).sets.map(({ parameters, aic }) => [parameters, aic.toFixed(3)]),
    );
    expect(quick).toEqual(slow);
  });

  test("other data are refused, with the word in which they differ", () => {
    expect(() => beside({ ...deletion, counts: deletion.counts.with(4, 1) })).toThrow(
      /same data.*"w2"/,
    );
    expect(() => beside(selectTableaux(deletion, [0, 1, 2, 4, 5]))).toThrow(/same data.*"w3"/);
  });
});

describe("cross-validation", () => {
  /** A learner that records the counts that it is shown. */
  const spy = (seen: Float64Array[]): Learner => ({
    ...batch,
    start(data, run) {
      seen.push(data.counts);
      return batch.start(data, run);
    },
  });

  test("leaving out each word equals doing so by hand", () => {
    const all = [...deletions.keys()];
    const byHand = all.reduce((sum, out) => {
      const { grammar } = fitMaxEnt(selectTableaux(deletion, all.toSpliced(out, 1)));
      const w = Object.values(grammar.weights);
      const p = 1 / (1 + Math.exp(w[1] * (out % 2) + w[2] * (out >> 1) - w[0]));
      return sum + deletions[out] * Math.log(p) + (100 - deletions[out]) * Math.log(1 - p);
    }, 0);
    const { logLikelihood, folds } = crossValidate(batch, deletion);
    expect(folds).toHaveLength(6);
    expect(logLikelihood).toBeCloseTo(byHand, 4);
  });

  test("a word is held out with all its tableaux", () => {
    const seen: Float64Array[] = [];
    crossValidate(spy(seen), selectTableaux(deletion, [0, 1, 2, 0, 1, 2]), { folds: 3 });
    expect(seen).toHaveLength(3);
    for (const counts of seen) {
      expect(counts.slice(0, 6)).toEqual(counts.slice(6));
      expect(counts.filter((count) => count === 0)).toHaveLength(4);
    }
  });

  test("each token is held out just once", () => {
    const seen: Float64Array[] = [];
    const { tokens } = crossValidate(spy(seen), deletion, { folds: 5, holdOut: "tokens" });
    expect(tokens).toBe(600);
    const shown = deletion.counts.map((_, s) => seen.reduce((sum, counts) => sum + counts[s], 0));
    expect(shown).toEqual(deletion.counts.map((count) => 4 * count));
  });

  test("what cannot be split is refused", () => {
    expect(() => crossValidate(batch, selectTableaux(deletion, [0]))).toThrow(/only one word/);
    const shares = { ...deletion, counts: deletion.counts.map((count) => count / 100) };
    expect(() => crossValidate(batch, shares, { holdOut: "tokens" })).toThrow(/not whole/);
  });

  test("a real effect gets a wide prior, and noise a narrow one", () => {
    expect(chooseSigma(deletion, { sigmas: [0.01, 10] }).sigma).toBe(10);
    const noise = typed(
      ["A"],
      [9, 1, 8, 2].map((count, at) => [`w${at}`, { a: [count], b: [10 - count, 1] }]),
    );
    expect(chooseSigma(noise, { sigmas: [0.01, 10] }).sigma).toBe(0.01);
  });
});

describe("frameworks", () => {
  test("a harmonically bounded form leaves Stochastic OT, and not MaxEnt, with no likelihood", () => {
    const data = typed(["A"], [["w", { a: [90], b: [10, 1] }]]);
    const [maxent, , ot] = compareModels(data);
    expect(maxent.logLikelihood).toBeCloseTo(90 * Math.log(0.9) + 10 * Math.log(0.1), 5);
    expect(ot).toMatchObject({
      logLikelihood: null,
      missedTokens: 10,
      diagnostics: [{ kind: "zero-probability" }],
    });
    expect(ot.flooredLogLikelihood).toBeCloseTo(10 * Math.log(1e-6));
  });

  test("pooled tableaux keep their own probabilities under UR constraints", () => {
    const data = selectConstraints(selectTableaux(deletion, [0, 1]), [0]);
    const grammar = weightedGrammar(
      { "*Ct": 0 },
      { lexical: [{ input: "w1", ur: "kept", weight: Math.log(3) }] },
    );
    expect([...logProbabilitiesUnder(batch, grammar, data).logs.map(Math.exp)]).toEqual(
      [0.5, 0.5, 0.75, 0.25].map((p) => expect.closeTo(p)),
    );
  });
});

test("frequency matching weights a bin by its tokens, and the error by forms", () => {
  const data = typed(
    ["A"],
    [
      ["x", { a: [9], b: [1, 1] }],
      ["y", { a: [15], b: [15, 1] }],
      ["z", { a: [5] }],
    ],
  );
  expect(frequencyMatching(data, [0.75, 0.25, 0.75, 0.25, 1])).toMatchObject({
    meanError: expect.closeTo(0.2),
    bins: [
      { forms: 2, predicted: 0.25, observed: 0.4 },
      { forms: 2, predicted: 0.75, observed: 0.6 },
    ],
  });
});

describe.each([
  ["labels", () => ["kept", "lost"]],
  ["spellings", (at) => [`w${at}t`, `w${at}`]],
])("the correlation of frequency matching, with forms that are %s", (_, forms) => {
  const kept = [90, 70, 85, 60];
  // Every other word lists its forms the other way round.
  const turn = (pair, at) => (at % 2 ? pair.toReversed() : pair);
  const data = typed(
    ["Max"],
    kept.map((count, at) => [
      `w${at}`,
      Object.fromEntries(
        turn(
          [
            [forms(at)[0], [count]],
            [forms(at)[1], [100 - count, 1]],
          ],
          at,
        ),
      ),
    ]),
  );
  const r = (ps: number[]) =>
    frequencyMatching(
      data,
      ps.flatMap((p, at) => turn([p, 1 - p], at)),
    ).correlation;

  test("gives a constant model no credit", () => {
    expect(r([0.7625, 0.7625, 0.7625, 0.7625])).toBeNull();
  });

  test("is that of one point a word", () => {
    const predicted = [0.8, 0.75, 0.7, 0.72];
    expect(r(predicted)).toBeCloseTo(correlate(predicted, kept).pearson, 10);
  });
});
