import {
  compile,
  constraint,
  createRandom,
  evaluate,
  predict,
  sampler,
  tableau,
  weightedGrammar,
} from "@harmonia/core";
import { distribution, harmonies, startEvaluation, toWeighting } from "@harmonia/core/authoring";
import fc from "fast-check";
import { describe, expect, test } from "vitest";

/** One tableau from a grid of violations, with a UR constraint for each non-null lexical weight. */
function system(grid, weights, model, lexical = []) {
  const candidates = grid.map((output, row) => ({ output, surface: `c${row}` }));
  const only = tableau<string, number[]>({ input: "w", candidates });
  const constraints = weights.map((_, k) => constraint(`K${k}`, ({ output }) => output[k]));
  const grammar = weightedGrammar(Object.fromEntries(weights.map((w, k) => [`K${k}`, w])), {
    model,
    lexical: lexical.flatMap((weight, row) =>
      weight === null ? [] : { input: "w", ur: `c${row}`, weight },
    ),
  });
  return { only, constraints, grammar, data: compile([only], constraints) };
}

const probabilities = ({ only, constraints, grammar }) =>
  evaluate(only, constraints, grammar).map((row) => row.probability);

function frequencies({ only, constraints, grammar }, draws = 4000) {
  const draw = sampler(only, constraints, grammar, createRandom(1));
  const counts = only.candidates.map(() => 0);
  for (let i = 0; i < draws; i++) counts[only.candidates.indexOf(draw())] += 1 / draws;
  return counts;
}

function expectNear(actual, expected, tolerance) {
  expect(Math.max(...actual.map((p, i) => Math.abs(p - expected[i])))).toBeLessThan(tolerance);
}

const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const systems = (rows) =>
  rows.chain((count) =>
    fc.record({
      grid: exactly(exactly(fc.nat(2), 3), count),
      weights: exactly(fc.nat(3), 3),
      lexical: exactly(fc.option(fc.nat(4), { freq: 2 }), count),
    }),
  );

/** The slow, obvious form: UR constraints written out as dense columns. */
function dense({ grid, weights, lexical }) {
  const listed = lexical.flatMap((weight, row) => (weight === null ? [] : row));
  return {
    rows: grid.map((marks, row) => [...marks, ...listed.map((ur) => Number(ur !== row))]),
    values: [...weights, ...listed.map((ur) => lexical[ur])],
  };
}

const permutations = (items) =>
  items.length < 2
    ? [items]
    : items.flatMap((item) =>
        permutations(items.filter((other) => other !== item)).map((rest) => [item, ...rest]),
      );
const normalise = (values) => values.map((value) => value / values.reduce((a, b) => a + b));
const harmonyOf = ({ rows, values }) =>
  rows.map((marks) => marks.reduce((sum, mark, k) => sum - mark * values[k], 0));

const reference = {
  maxent: (table) => normalise(harmonyOf(table).map(Math.exp)),
  hg: (table) => normalise(harmonyOf(table).map((h, _, all) => Number(h === Math.max(...all)))),
  ot({ rows, values }) {
    const shares = rows.map(() => 0);
    for (const order of permutations([...values.keys()])) {
      if (order.some((k, i) => i > 0 && values[k] > values[order[i - 1]])) continue;
      let alive = [...rows.keys()];
      for (const k of order) {
        const fewest = Math.min(...alive.map((row) => rows[row][k]));
        alive = alive.filter((row) => rows[row][k] === fewest);
      }
      for (const row of alive) shares[row] += 1 / alive.length;
    }
    return normalise(shares);
  },
};

describe.each(["maxent", "hg", "ot"])("%s", (model) => {
  test("probabilities and draws agree with a dense, brute-force version", () => {
    fc.assert(
      fc.property(systems(fc.integer({ min: 1, max: 4 })), (spec) => {
        const built = system(spec.grid, spec.weights, model, spec.lexical);
        const expected = reference[model](dense(spec));
        expectNear([...harmonies(built.data, built.grammar)], harmonyOf(dense(spec)), 1e-12);
        expectNear(probabilities(built), expected, 1e-12);
        expectNear(frequencies(built), expected, 0.035);
      }),
    );
  });
});

test("MaxEnt's two-candidate path draws what the general one does", () => {
  const weight = fc.double({ min: -12, max: 12, noNaN: true });
  const pair = exactly(exactly(fc.nat(2), 7), 2);
  fc.assert(
    fc.property(pair, exactly(weight, 7), exactly(weight, 2), (grid, weights, lexical) => {
      const { only, constraints, grammar } = system(grid, weights, "maxent", lexical);
      // A tableau of another size turns the fast path off.
      const odd = { ...only, name: "odd", candidates: only.candidates.slice(1) };
      const [fast, general] = [[only], [only, odd]].map((tableaux) => {
        const data = compile(tableaux, constraints);
        const { draw } = startEvaluation(
          "maxent",
          data,
          toWeighting(data, grammar),
          createRandom(3),
        );
        return Array.from({ length: 5000 }, () => draw(0)).join("");
      });
      expect(fast).toBe(general);
    }),
  );
});

test("weights of 1,000 do not overflow", () => {
  const built = system([[3], [2], [4]], [1000], "maxent");
  expect(probabilities(built)).toEqual([0, 1, 0]);
  expectNear(frequencies(built), [0, 1, 0], 1e-9);
  expectNear(frequencies(system([[3], [2]], [1000], "maxent")), [0, 1], 1e-9);
  const data = { ...built.data, counts: Float64Array.of(1, 0, 0) };
  expect(predict(data, built.grammar).logLikelihood).toBe(-1000);
});

describe("noisy models, against closed forms", () => {
  const noisy = (options) => ({ id: "noisy-hg", options });
  // R: pnorm(0.5), pnorm(1).
  const PHI = { 0.5: 0.6914625, 1: 0.8413447 };

  test("Gumbel noise on candidates is MaxEnt", () => {
    const grid = [
      [1, 0],
      [0, 1],
      [1, 1],
    ];
    const model = noisy({ noise: 1, noiseAt: "candidates", noiseShape: "gumbel" });
    const exact = probabilities(system(grid, [1, 0.3], "maxent", [0.5]));
    expectNear(probabilities(system(grid, [1, 0.3], model, [0.5])), exact, 0.005);
  });

  test.each([
    // The difference (4, −3) has length 5, and the gap is 5.
    ["weights", [5, 0], [1, 3], [2, 1], 2, PHI[0.5]],
    // Cells of 3 and 4 under one constraint: independent noise, so again length 5.
    ["cells-before", [4, 0], [3, 0], [5, 0], 1, PHI[1]],
    // Four marked cells, each with noise of sd 1.
    ["cells-after", [2, 1], [1, 1], [2, 7], 1, PHI[1]],
  ])("noise on %s gives Φ(gap / spread)", (noiseAt, loser, winner, weights, noise, expected) => {
    const [p] = probabilities(system([winner, loser], weights, noisy({ noise, noiseAt })));
    expect(Math.abs(p - expected)).toBeLessThan(0.005);
  });

  test("a bounded candidate wins only while noisy weights can be negative", () => {
    const bounded = (noisyWeights) =>
      probabilities(system([[0], [1]], [1], noisy({ noisyWeights })))[1];
    expect(bounded("keep")).toBeCloseTo(1 - PHI[0.5], 2);
    // Clipped to 0, the two tie.
    expect(bounded("clip")).toBeCloseTo((1 - PHI[0.5]) / 2, 2);
    expect(bounded("exponentiate")).toBeLessThan(1e-4);
  });

  test("Stochastic OT gives Φ(distance / (sd √2)), however many the marks, and says it sampled", () => {
    const grid = [
      [0, 9],
      [1, 0],
    ];
    const built = system(grid, [100 + Math.SQRT2, 100], "stochastic-ot");
    expect(Math.abs(probabilities(built)[0] - PHI[0.5])).toBeLessThan(0.005);
    expect(distribution(built.data, built.grammar, { samples: 100 }).sampling).toEqual({
      samples: 100,
      standardError: 0.05,
    });
  });
});
