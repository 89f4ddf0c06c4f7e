import { createRandom, finish } from "@harmonia/core";
import { uniform } from "@harmonia/core/authoring";
import { expect, test } from "vitest";
import { conjugateGradients } from "./conjugate.js";
import { backtrack, extrapolate } from "./line-search.js";
import { minimise } from "./minimise.js";
import { newton } from "./newton.js";
import { fixing, noPenalty, penaltyAt } from "./objective.js";

const product = (matrix, v) => matrix.map((row) => row.reduce((sum, x, j) => sum + x * v[j], 0));

/** An objective from formulas. Its steps are solved by plain elimination. */
function objectiveOf(size, value, slope, hessian) {
  let at = [];
  return {
    scale: new Float64Array(size).fill(1),
    unit: 1,
    evaluate(point, gradient) {
      at = [...point];
      gradient.set(slope(at));
      return value(at);
    },
    curvature() {
      const matrix = hessian(at);
      return {
        times: (v, into) => into.set(product(matrix, v)),
        solve(x, free, ridge) {
          const rows = matrix.map((row, i) => [
            ...row.map((cell, j) =>
              free[i] && free[j] ? cell + +(i === j) * ridge[i] : +(i === j),
            ),
            x[i],
          ]);
          for (const [i, pivot] of rows.entries()) {
            if (!(pivot[i] > 0)) return false;
            for (const row of rows.filter((other) => other !== pivot)) {
              const factor = row[i] / pivot[i];
              for (let j = 0; j <= size; j++) row[j] -= factor * pivot[j];
            }
          }
          x.set(rows.map((row, i) => row[size] / row[i]));
          return true;
        },
      };
    },
  };
}

/** x'Ax / 2 − b'x. */
const quadratic = (A, b) =>
  objectiveOf(
    b.length,
    (x) => product(A, x).reduce((sum, ax, i) => sum + x[i] * (ax / 2 - b[i]), 0),
    (x) => product(A, x).map((ax, i) => ax - b[i]),
    () => A,
  );

function randomQuadratic(seed, size) {
  const random = createRandom(seed);
  const vector = () => Array.from({ length: size }, () => 4 * uniform(random) - 2);
  const root = Array.from({ length: size }, vector);
  const A = root.map((row, i) => product(root, row).map((cell, j) => cell + 0.5 * +(i === j)));
  return { A, b: vector(), random };
}

const close = (values, digits) => [...values].map((value) => expect.closeTo(value, digits));

test("finds the minimum of Rosenbrock's function from where the Hessian is indefinite", () => {
  const rosenbrock = objectiveOf(
    2,
    ([x, y]) => (1 - x) ** 2 + 100 * (y - x * x) ** 2,
    ([x, y]) => [2 * (x - 1) - 400 * x * (y - x * x), 200 * (y - x * x)],
    ([x, y]) => [
      [2 - 400 * y + 1200 * x * x, -400 * x],
      [-400 * x, 200],
    ],
  );
  for (const start of [Float64Array.of(-1.2, 1), Float64Array.of(0, 3)]) {
    const { point, converged } = finish(newton(rosenbrock, noPenalty(2), start));
    expect([converged, ...point]).toEqual([true, ...close([1, 1], 4)]);
  }
});

test("agrees with coordinate descent under bounds, Gaussian priors and L1, and never climbs", () => {
  for (let seed = 1; seed <= 60; seed++) {
    const { A, b, random } = randomQuadratic(seed, 5);
    const penalty = fixing(noPenalty(5), [4], 0.5);
    for (let i = 0; i < 4; i++) {
      if (uniform(random) < 0.5) penalty.lower[i] = 0;
      if (uniform(random) < 0.3) penalty.upper[i] = 0.2;
      if (uniform(random) < 0.4) penalty.l1[i] = 0.5;
      if (uniform(random) < 0.4) [penalty.precision[i], penalty.mean[i]] = [2, 1];
    }
    const { lower, upper, l1, precision, mean } = penalty;
    const slow = [0, 0, 0, 0, 0];
    for (let turn = 0; turn < 5000; turn++) {
      const i = turn % 5;
      slow[i] = 0;
      const pull = b[i] + precision[i] * mean[i] - product(A, slow)[i];
      const shrunk = Math.sign(pull) * Math.max(0, Math.abs(pull) - l1[i]);
      slow[i] = Math.min(upper[i], Math.max(lower[i], shrunk / (A[i][i] + precision[i])));
    }

    const steps = newton(quadratic(A, b), penalty, new Float64Array(5).fill(3));
    let [step, before] = [steps.next(), Infinity];
    for (; !step.done; step = steps.next()) {
      const value =
        quadratic(A, b).evaluate(step.value, new Float64Array(5)) + penaltyAt(penalty, step.value);
      expect(value).toBeLessThanOrEqual(before + 1e-12);
      before = value;
    }
    expect([step.value.converged, ...step.value.point]).toEqual([true, ...close(slow, 4)]);
  }
});

test("of the points that fit equally well, minimise gives the smallest", () => {
  const ones = [1, 1];
  const { point } = finish(
    minimise(quadratic([ones, ones], [4, 4]), noPenalty(2), Float64Array.of(9, -5)),
  );
  expect([...point]).toEqual(close([2, 2], 3));
});

test("with no optimum, as under separation, minimise ends at a finite point with a loss near 0", () => {
  const loss = ([x]) => Math.exp(-x);
  const tail = objectiveOf(
    1,
    loss,
    (x) => [-loss(x)],
    (x) => [[loss(x)]],
  );
  const found = finish(minimise(tail, noPenalty(1), new Float64Array(1)));
  expect(found.converged).toBe(true);
  expect(found.loss).toBeLessThan(1e-5);
  expect(found.point[0]).toBeLessThan(40);
});

test("a gradient that points the wrong way is not called convergence", () => {
  const wrong = objectiveOf(
    1,
    ([x]) => x * x,
    ([x]) => [-2 * x],
    () => [[2]],
  );
  const { converged, point } = finish(newton(wrong, noPenalty(1), Float64Array.of(1)));
  expect([converged, point[0]]).toEqual([false, expect.closeTo(1, 6)]);
});

test("backtracking lands on the vertex of a parabola, and extrapolation stops before a rise", () => {
  expect(backtrack((t) => t - 2 * t * t, -1, 0, false)).toEqual({ length: 0.25, fall: 0.125 });
  expect(extrapolate((t) => 8 * t - t * t, 7)).toBe(16);
});

test("conjugate gradients solve a system, and say when they cannot", () => {
  const { A, b } = randomQuadratic(7, 6);
  const solve = (matrix, x, products) =>
    conjugateGradients(
      {
        times: (v, into) => into.set(product(matrix, v)),
        precondition: (r, into) => into.set(r.map((value, i) => value / Math.abs(matrix[i][i]))),
        free: new Uint8Array(6).fill(1),
        ridge: new Float64Array(6),
      },
      x,
      () => 1e-20,
      products,
    );
  const x = Float64Array.from(b);
  expect(solve(A, x, 20)).toBe("solved");
  expect(product(A, x)).toEqual(close(b, 8));
  expect(solve(A, Float64Array.from(b), 2)).toBe("unfinished");
  const negated = A.map((row) => row.map((cell) => -cell));
  expect(solve(negated, Float64Array.from(b), 20)).toBe("indefinite");
});
