import {
  compile,
  InputError,
  isInputError,
  isLearnerError,
  type Learner,
  pattern,
  tableau,
  train,
  weightedGrammar,
} from "@harmonia/core";
import { expect, test } from "vitest";

const data = compile([tableau({ input: "a", candidates: ["a"] })], [pattern("A", "a")]);

/** Its one weight is its step count times an option; it errs at every other step. */
const counter = (overrides = {}): Learner => ({
  id: "counter",
  summary: "counts",
  options: { stepSize: { kind: "number", default: 1, above: 0, help: "size" } },
  models: ["hg"],
  start(_, { steps, options }) {
    let step = 0;
    return {
      advance(count) {
        step += count;
        return { step, done: step === steps, errors: step / 2 };
      },
      grammar: () => weightedGrammar({ A: step * options.stepSize }),
      ...overrides,
    };
  },
});

test("a trace has the start, each multiple of the interval and the end", () => {
  const settings = { steps: 1000, traceEvery: 333, options: { stepSize: "2" } };
  const { trace } = train(counter(), data, settings);
  expect(trace.map(({ step, weights, errorRate }) => [step, weights.A, errorRate])).toEqual([
    [0, 0, null],
    [333, 666, 0.5],
    [666, 1332, 0.5],
    [999, 1998, 0.5],
    [1000, 2000, 0.5],
  ]);
});

test.each([
  [{ options: { stepSize: 0 } }, "step-size must be above 0"],
  [{ options: { stepSize: "" } }, "must be a number"],
  [{ options: { size: 1 } }, 'no option "size"'],
  [{ stepSize: 2 }, "{ options: { stepSize"],
  [{ sed: 2 }, 'no setting "sed"'],
  [{ steps: 1.5 }, "steps must be a whole number"],
  [{ model: "ot" }, "works with hg, not with ot"],
  [{ model: { id: "hg", options: { noise: 1 } } }, 'hg has no option "noise"'],
])("refuses the settings %j", (settings, message) => {
  expect(() => train(counter(), data, settings)).toThrow(message);
});

test.each([
  [{ advance: () => JSON.parse("{") }, "counter failed"],
  [{ advance: () => undefined }, "counter is stuck"],
  [{ grammar: () => weightedGrammar({ A: Number.NaN }) }, /counter made .* "A" the weight NaN/],
])("names a learner that misbehaves (%#)", (overrides, message) => {
  const error = errorOf(overrides);
  expect(error.message).toMatch(message);
  expect([isLearnerError(error), isInputError(error)]).toEqual([true, false]);
});

test("a learner's refusal of its data is bad input", () => {
  const advance = () => {
    throw new InputError("Too few words.");
  };
  expect(isInputError(errorOf({ advance }))).toBe(true);
});

function errorOf(overrides) {
  try {
    train(counter(overrides), data, { steps: 10 });
  } catch (error) {
    return error;
  }
}
