import { compile, createRandom, pattern, predict, tableau, weightedGrammar } from "@harmonia/core";
import { expect, test } from "vitest";
import { tableauSampler } from "./estimate.js";

const constraints = [pattern("A", /a/), pattern("B", /b/)];
const dataWith = (observed) =>
  compile([tableau({ input: "x", candidates: ["a", "b"], observed })], constraints);

/** How many evaluations go to a tableau whose second row wins with this probability. */
function evaluations(share, observed) {
  const random = createRandom(1);
  let made = 0;
  const draw = () => {
    made++;
    return +((random.next() >>> 0) / 2 ** 32 < share);
  };
  tableauSampler(dataWith(observed), { draw }, 1000, 100_000)(0, new Float64Array(2));
  return made;
}

test("a tableau is sampled until it is as precise as an even one, by the binomial variance", () => {
  expect(evaluations(0.5, { a: 1 })).toBe(100_000);
  expect(evaluations(0.1, { a: 1 }) / 36_000).toBeCloseTo(1, 1);
  expect(evaluations(0, { a: 1 })).toBe(1000);
});

test("a rare attested form is not given up early", () => {
  expect(evaluations(0.0002, { a: 1 })).toBeLessThan(3000);
  expect(evaluations(0.0002, { a: 1, b: 1 })).toBe(100_000);
});

test("estimates are within the stated error of the normal distribution's value", () => {
  // The two noises differ with a standard deviation of 2√2, and Φ(1.5) is 0.93319.
  const grammar = weightedGrammar({ A: 10, B: 10 + 3 * Math.SQRT2 }, { model: "noisy-hg" });
  const errors = Array.from({ length: 40 }, (_, seed) => {
    const { predictions, sampling } = predict(dataWith({ a: 1 }), grammar, { seed });
    return (predictions[0].predicted - 0.93319) / sampling.standardError;
  });
  expect(Math.hypot(...errors) / Math.sqrt(40)).toBeLessThan(1.3);
});
