import { createRandom } from "@harmonia/core";
import { normal, owners, randomIndex } from "@harmonia/core/authoring";
import { buildDesign } from "@harmonia/maxent";
import { cholesky } from "@harmonia/numerics";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomTableaux } from "../../../../tests/support/random-tableaux.js";
import { contrastsOf } from "./contrasts.js";
import { laplace } from "./integral.js";
import { parametersOf } from "./parameters.js";

/** Three speakers with two correlated weights, crossed with five units that differ within a tableau. */
function problem(seed: number, candidates: number, hidden: boolean) {
  const random = createRandom(seed);
  const data = randomTableaux(seed, {
    constraints: 3,
    tableaux: 8,
    candidates,
    hidden,
    tokens: 0.1,
  });
  const tableauOf = owners(data.tableauStart);
  const marks = () => Float64Array.from(tableauOf, () => randomIndex(random, 3));
  const groups = [
    { units: 3, unitOf: tableauOf.map((tableau) => tableau % 3), terms: [[marks(), marks()]] },
    { units: 5, unitOf: tableauOf.map(() => randomIndex(random, 5)), terms: [[marks()]] },
  ];
  const design = buildDesign(data, 3);
  const heat = Float64Array.from(data.tableauWord, () => normal(random));
  const firstRows = design.tableauStart.subarray(0, -1);
  const covariate = Float64Array.from(firstRows, (row) => heat[tableauOf[design.sourceRow[row]]]);
  const contrasts = contrastsOf(design, groups);
  const integral = laplace(design, contrasts, parametersOf(design, contrasts, [covariate]));
  const point = Float64Array.of(0.5, -1, 0.2, 0.2, 0.3, -0.1, 0.2, 0.25);
  return { data, groups, heat, contrasts, integral, point };
}

const problems = fc.tuple(fc.nat(), fc.integer({ min: 2, max: 6 }), fc.boolean());

test("the integral is Laplace's, as computed densely from the definition", () => {
  fc.assert(
    fc.property(problems, (shape) => {
      const { data, groups, heat, contrasts, integral, point } = problem(...shape);
      const value = integral.evaluate(point, point.slice(), 1e-14);
      const [speakers, others] = contrasts.terms;
      const mode = [
        ...integral.effects.subarray(speakers.firstColumn, speakers.firstColumn + 6),
        ...integral.effects.subarray(others.firstColumn, others.firstColumn + 5),
      ];
      function joint(u: number[]) {
        let sum = u.reduce((total, each) => total + (each * each) / 2, 0);
        for (const tableau of data.tableauWord.keys()) {
          const odds = new Map<number, number>();
          for (let row = data.tableauStart[tableau]; row < data.tableauStart[tableau + 1]; row++) {
            const [a, b] = u.slice(2 * groups[0].unitOf[row]);
            const [[first, second]] = groups[0].terms;
            let cost = first[row] * point[4] * a + second[row] * (point[5] * a + point[6] * b);
            cost += groups[1].terms[0][0][row] * point[7] * u[6 + groups[1].unitOf[row]];
            for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++)
              cost += data.violations[cell] * point[data.column[cell]];
            const surface = data.rowSurface[row];
            const own = Math.exp(-cost / Math.exp(point[3] * heat[tableau]));
            odds.set(surface, (odds.get(surface) ?? 0) + own);
          }
          const total = [...odds.values()].reduce((a, b) => a + b);
          for (const [surface, own] of odds) sum -= data.counts[surface] * Math.log(own / total);
        }
        return sum;
      }
      const moved = (i: number, by: number, j: number, also: number) =>
        joint(mode.map((each, k) => each + by * +(k === i) + also * +(k === j)));
      const h = 1e-3;
      const hessian = new Float64Array(121).map((_, at) => {
        const [i, j] = [Math.floor(at / 11), at % 11];
        const corners =
          moved(i, h, j, h) + moved(i, -h, j, -h) - moved(i, h, j, -h) - moved(i, -h, j, h);
        return corners / (4 * h * h);
      });
      cholesky(hessian, 11);
      const expected = mode.reduce((sum, _, i) => sum + Math.log(hessian[12 * i]), joint(mode));
      expect(value).toBeCloseTo(expected, 4);
      for (const i of mode.keys()) expect(moved(i, h, i, 0) - moved(i, -h, i, 0)).toBeCloseTo(0, 7);
    }),
    { numRuns: 20 },
  );
});

test("its gradient agrees with finite differences", () => {
  fc.assert(
    fc.property(problems, (shape) => {
      const { integral, point } = problem(...shape);
      const gradient = point.slice();
      integral.evaluate(point, gradient, 1e-14);
      for (const [at, slope] of gradient.entries()) {
        const [up, down] = [1e-5, -1e-5].map((step) =>
          integral.evaluate(point.with(at, point[at] + step), point.slice(), 1e-14),
        );
        expect(slope).toBeCloseTo((up - down) / 2e-5, 4);
      }
    }),
    { numRuns: 40 },
  );
});
