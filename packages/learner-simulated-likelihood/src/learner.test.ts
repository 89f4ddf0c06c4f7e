import { train } from "@harmonia/core";
import { learnerContract } from "@harmonia/learner-kit";
import { normalP } from "@harmonia/numerics";
import { expect, test } from "vitest";
import { typed } from "../../../tests/fixtures/systems.js";
import { simulatedLikelihood } from "./index.js";

for (const model of ["noisy-hg", "stochastic-ot"]) {
  for (const { name, run } of learnerContract(simulatedLikelihood, { model, steps: 15 })) {
    test(`${name}, under ${model}`, run);
  }

  test(`${model} reaches the exact answer for two opposed constraints`, () => {
    const data = typed(["A", "B"], [["w", { a: [80, 0, 1], b: [20, 1, 0] }]]);
    const { A, B } = train(simulatedLikelihood, data, { model }).grammar.weights ?? {};
    // P(a) = Φ((A − B) / (2√2)).
    expect(1 - normalP((A - B) / Math.sqrt(8)) / 2).toBeCloseTo(0.8, 2);
  });
}
