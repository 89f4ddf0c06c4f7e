import { compile, constraint, predict, tableau, train } from "@harmonia/core";
import { urInduction } from "@harmonia/learner-ur-induction";
import { expect, test } from "vitest";
import { defineStudy, runJob, simulate, summariser, tidyRow } from "./index.js";

const words = (counts) =>
  compile(
    Object.entries(counts).map(([input, [er, more]]) =>
      tableau({ input, candidates: ["er", "more"], observed: { er, more } }),
    ),
    ["er", "more"].map((form) => constraint(`*${form}`, ({ output }) => output === form)),
  );
const data = words({ a: [900, 100], b: [5, 95], c: [8, 1], d: [7, 1] });

function run(plan, test?) {
  const study = defineStudy(urInduction, { ...plan, settings: { steps: 2000, ...plan.settings } });
  const rows = [];
  const groups = simulate({ learner: urInduction, data, study, test }, (row) => rows.push(row));
  return { study, rows, groups };
}

test("each run is the one that train gives for its seed and setting", () => {
  const sweep = { rate: ["0.1", 0.01], decayRule: ["idle", "steady"] };
  const { study, rows } = run({ runs: 2, sweep, settings: { seed: 7 } });
  expect(rows).toHaveLength(8);
  const row = tidyRow(study, rows[3]);
  expect(row).toMatchObject({ setting: 2, rate: 0.1, decayRule: "steady", run: 2, seed: 8 });
  const options = { rate: 0.1, decayRule: "steady" };
  const { grammar } = train(urInduction, data, { steps: 2000, seed: 8, options });
  const { logLikelihood, predictions } = predict(data, grammar);
  const errors = predictions.map(({ observed, predicted }) => Math.abs(observed - predicted));
  expect(row).toMatchObject({
    "weight:*more": grammar.weights["*more"],
    logLikelihood,
    error: expect.closeTo(errors.reduce((a, b) => a + b) / 8, 12),
    "idiosyncrasy:100-999": expect.closeTo(
      Math.abs(predictions[2].predicted - predictions[2].grammarOnly),
      12,
    ),
  });
});

test("a job gives the same rows alone, and snapshots do not change its end", () => {
  const { study, rows } = run({ runs: 3, generations: 2, snapshots: 3, bottleneck: 500 });
  expect(runJob({ learner: urInduction, data, study }, 2)).toEqual(rows.slice(12));
  expect(rows.slice(0, 3).map(({ step }) => step)).toEqual([666, 1332, 2000]);
  const { errorRate: _, ...end } = run({ runs: 3, generations: 2, bottleneck: 500 }).rows[5]
    .measures;
  expect(rows[17].measures).toMatchObject(end);
});

test("a learner is taught by the one before, not by the corpus", () => {
  // A slow learner gets only part of the way to its input, so the preference for -er fades.
  const options = { induction: false, rate: 0.0005 };
  const { rows } = run({ runs: 1, generations: 2, settings: { options } });
  const lead = ({ measures }) => measures["weight:*more"] - measures["weight:*er"];
  expect(lead(rows[0])).toBeGreaterThan(0.15);
  expect(lead(rows[1])).toBeLessThan(lead(rows[0]) / 2);
});

test("held-out words are not learned, and wug data are scored by the grammar alone", () => {
  const held = run({ runs: 5, holdOut: 0.75, settings: { options: { decayRule: "none" } } });
  for (const { measures } of held.rows) {
    expect(measures.urConstraints).toBeLessThanOrEqual(2);
    expect(measures.testLogLikelihood).toBeLessThan(0);
  }
  const [{ measures }] = run({ runs: 1 }, words({ wug: [1, 0] })).rows;
  const lead = measures["weight:*more"] - measures["weight:*er"];
  expect(measures.testLogLikelihood).toBeCloseTo(-Math.log(1 + Math.exp(-lead)), 12);
});

test("the summary is the textbook mean and t interval", () => {
  const { rows, groups } = run({ runs: 10 });
  const values = rows.map(({ measures }) => measures.logLikelihood);
  const mean = values.reduce((a, b) => a + b) / 10;
  const sd = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / 9);
  const { logLikelihood } = groups[0].estimates;
  expect(logLikelihood.mean).toBeCloseTo(mean, 8);
  expect(logLikelihood.sd).toBeCloseTo(sd, 8);
  // R: qt(0.975, 9).
  expect(((logLikelihood.high - mean) * Math.sqrt(10)) / sd).toBeCloseTo(2.262157, 6);
});

test("models and their options can be swept", () => {
  const { groups } = run({
    runs: 1,
    sweep: { model: ["noisy-hg", "stochastic-ot"], noise: [1, 3] },
  });
  expect(new Set(groups.map(({ estimates }) => estimates.error.mean)).size).toBe(4);
});

test.each([
  [{ sweep: { speed: [1] } }, 'no option "speed"'],
  [{ sweep: { rate: [0.1, -1] } }, "rate must be above 0"],
  [{ sweep: { noise: [1] } }, 'maxent has no option "noise"'],
  [{ runs: 0 }, "runs must be at least 1"],
])("refuses %j before any run", (plan, message) => {
  expect(() => defineStudy(urInduction, plan)).toThrow(message);
});

test("a run that ends with two diagnostics of a kind counts as one run", () => {
  const { study, rows } = run({ runs: 1 });
  const summary = summariser(study);
  summary.add({ ...rows[0], diagnostics: ["unbounded", "unbounded"] });
  expect(summary.groups()[0]).toMatchObject({ runs: 1, diagnostics: { unbounded: 1 } });
});
