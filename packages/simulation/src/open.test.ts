import { compile, fittedModel, pattern, tableau, train } from "@harmonia/core";
import { expect, test } from "vitest";
import { defineStudy, simulate } from "./index.js";

/** Learns no weights: only the share of items of each of two types, with add-k smoothing. */
const tally = (typesOf) => ({
  id: "tally",
  summary: "counts",
  steps: 1,
  options: { add: { kind: "number", default: 0, help: "added to each count" } },
  learns: {
    weights: ({ share }) => ({ share }),
    fitted: ({ share }) => ({
      logProbabilities: (data) =>
        Float64Array.from(typesOf(data), (is) => Math.log(is ? share : 1 - share)),
    }),
  },
  start(data, { options: { add } }) {
    const sum = (wanted) =>
      data.counts.reduce(
        (total, count, at) => total + count * +(typesOf(data)[at] === wanted),
        add,
      );
    return {
      advance: () => ({ step: 1, done: true }),
      grammar: () => ({ share: sum(true) / (sum(true) + sum(false)) }),
    };
  },
});
const means = (learner, data, plan, measure) =>
  simulate({ learner, data, study: defineStudy(learner, plan) }).map(
    ({ estimates }) => estimates[measure].mean,
  );

test("a learner of a word list is trained, swept and scored on held-out words", () => {
  const list = { words: ["pat", "tik", "na", "su"], counts: Float64Array.of(3, 3, 1, 1) };
  const learner = tally(({ words }) => words.map((word) => word.length > 2));
  const { grammar, trace } = train(learner, list, { traceEvery: 1 });
  expect(trace.at(-1).weights).toEqual({ share: 0.75 });
  expect(fittedModel(learner, grammar).logProbabilities(list)[2]).toBe(Math.log(0.25));
  expect(means(learner, list, { sweep: { add: [0, 4] } }, "weight:share")).toEqual([0.75, 0.625]);
  // By hand: without a long word the share is 3/5, and without a short one 6/7.
  const [heldOut] = means(learner, list, { runs: 1, holdOut: 0.25 }, "testLogLikelihood");
  expect([3 * Math.log(3 / 5), Math.log(1 / 7)]).toContainEqual(expect.closeTo(heldOut, 9));
  expect(() => means(learner, list, { generations: 2 }, "error")).toThrow("need tableaux");
});

test("what is not a grammar teaches the next generation through its probabilities", () => {
  const data = compile(
    [tableau({ input: "pat", candidates: ["pat", "pa"], observed: { pat: 8, pa: 0 } })],
    [pattern("NoCoda", /t$/)],
  );
  const learner = tally(({ surfaces }) => surfaces.map((form) => form === "pat"));
  const plan = { settings: { options: { add: 4 } }, generations: 2, runs: 400 };
  expect(means(learner, data, plan, "weight:share")).toEqual([0.75, expect.closeTo(0.625, 9)]);
  expect(means(learner, data, { ...plan, bottleneck: 8 }, "weight:share")[1]).toBeCloseTo(0.625, 1);
});
