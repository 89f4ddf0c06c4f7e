import { createRandom, predict } from "@harmonia/core";
import { uniform } from "@harmonia/core/authoring";
import { createArrow, factorArrow, multiplyArrow, solveArrow } from "@harmonia/numerics";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomTableaux } from "../../../../tests/support/random-tableaux.js";
import { grammarAt, poseProblem } from "../problem.js";
import { maxEntObjective } from "./objective.js";

const cases = fc.tuple(fc.nat(), fc.boolean(), fc.boolean()).map(([seed, hidden, lexical]) => {
  const data = randomTableaux(seed, { constraints: 5, tableaux: 8, candidates: 5, hidden });
  const problem = poseProblem(data, { lexical });
  const random = createRandom(seed, 1);
  const vector = () =>
    Float64Array.from({ length: problem.design.columns }, () => 2 * uniform(random));
  const objective = maxEntObjective(problem.design);
  const at = (point: Float64Array) => {
    const gradient = point.slice();
    return { loss: objective.evaluate(point, gradient), gradient };
  };
  return { data, problem, objective, at, point: vector(), direction: vector() };
});

test("the loss is minus the log-likelihood that core's evaluator gives", () => {
  fc.assert(
    fc.property(cases, ({ data, problem, at, point }) => {
      expect(-at(point).loss).toBeCloseTo(
        predict(data, grammarAt(problem, point)).logLikelihood as number,
        8,
      );
    }),
  );
});

test("the gradient and the Hessian agree with finite differences", () => {
  fc.assert(
    fc.property(cases, ({ objective, at, point, direction }) => {
      const [up, down] = [1e-5, -1e-5].map((step) =>
        at(point.map((value, i) => value + step * direction[i])),
      );
      const slope = at(point).gradient.reduce((sum, value, i) => sum + value * direction[i], 0);
      expect(slope).toBeCloseTo((up.loss - down.loss) / 2e-5, 4);
      const bend = point.slice();
      multiplyArrow(objective.hessian(), direction, bend);
      for (const [i, value] of bend.entries())
        expect(value).toBeCloseTo((up.gradient[i] - down.gradient[i]) / 2e-5, 4);
    }),
  );
});

test("solving through the Schur complement undoes multiplying, among the free columns", () => {
  fc.assert(
    fc.property(cases, ({ objective, at, point, direction }) => {
      at(point);
      const hessian = objective.hessian();
      const free = Uint8Array.from(point, (value) => +(value > 0.5));
      const ridge = point.map(() => 500);
      const wanted = direction.map((value, i) => value * free[i]);
      const product = point.slice();
      multiplyArrow(hessian, wanted, product);
      const x = product.map((value, i) => (value + ridge[i] * wanted[i]) * free[i]);
      const factor = createArrow(hessian.shape);
      expect(factorArrow(hessian, free, ridge, factor)).toBe(true);
      solveArrow(factor, x);
      for (const [i, value] of x.entries()) expect(value).toBeCloseTo(wanted[i], 9);
    }),
  );
});
