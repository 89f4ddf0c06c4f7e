import { finish } from "@harmonia/core";
import { newton, penaltyAt } from "@harmonia/numerics";
import { expect, test } from "vitest";
import { randomTableaux } from "../../../../tests/support/random-tableaux.js";
import { poseProblem } from "../problem.js";
import { createHessian } from "./hessian.js";
import { iterativeSteps } from "./iterative.js";
import { maxEntObjective } from "./objective.js";

test.each([{ sigma: 10 }, { sigma: 3, lexical: true }])(
  "steps by old factors end where exact steps do, with fewer factors than steps: %o",
  (settings) => {
    const data = randomTableaux(3, { constraints: 60, tableaux: 80, candidates: 5, attested: 0.1 });
    const { design, penalty } = poseProblem(data, settings);
    const start = new Float64Array(design.columns);
    const objective = maxEntObjective(design);
    objective.preferExact();
    const exact = finish(newton(objective, penalty, start));

    const hessian = createHessian(objective);
    let [factors, weights] = [0, start];
    const steps = iterativeSteps(objective, {
      cost: 100 * design.column.length,
      write(negligible) {
        factors++;
        hessian.update(true, negligible);
        return hessian;
      },
    });
    const evaluate = (point, gradient) => {
      weights = point;
      return objective.evaluate(point, gradient);
    };
    const curvature = () => steps.curvature(weights);
    const found = finish(newton({ ...objective, evaluate, curvature }, penalty, start));

    expect(found.converged).toBe(true);
    expect(factors).toBeGreaterThan(0);
    expect(factors).toBeLessThan(found.iterations);
    const value = ({ loss, point }) => loss + penaltyAt(penalty, point);
    expect(value(found)).toBeCloseTo(value(exact), 7);
    expect([...found.point]).toEqual([...exact.point].map((each) => expect.closeTo(each, 4)));
  },
);
