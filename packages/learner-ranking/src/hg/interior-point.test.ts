import { createRandom, finish } from "@harmonia/core";
import { randomIndex, uniform } from "@harmonia/core/authoring";
import { expect, test } from "vitest";
import { solve } from "yalps";
import { interiorPoint } from "./interior-point.js";
import { harmonicGrammar } from "./linear-program.js";
import { margin } from "./margin.js";

const sum = (weights) => weights.reduce((a, b) => a + b);

/** Sparse pairs that one hidden weighting satisfies. */
function randomPairs(seed, size, count) {
  const random = createRandom(seed);
  const hidden = Array.from({ length: size }, () => 0.1 + 3 * uniform(random));
  return Array.from({ length: count }, (_, loser) => {
    const columns = [...new Set(Array.from({ length: 6 }, () => randomIndex(random, size)))];
    const [w, l] = [columns.slice(0, 3), columns.slice(3)];
    const [wBy, lBy] = [w, l].map((side) => side.map(() => 1 + randomIndex(random, 3)));
    const pair = { winner: 0, loser, w, l, wBy, lBy };
    return margin(pair, hidden) > 0 ? pair : { ...pair, w: l, l: w, wBy: lBy, lBy: wBy };
  });
}

/** The least sum by the simplex method alone, on all the pairs at once. */
function simplexSum(size, pairs) {
  const variables = Array.from({ length: size }, (_, at) => ({ sum: 1, [`w${at}`]: 1 }));
  pairs.forEach(({ w, l, wBy, lBy }, row) => {
    for (const [at, column] of w.entries()) variables[column][row] = wBy[at];
    for (const [at, column] of l.entries()) variables[column][row] = -lBy[at];
  });
  const rows = [...pairs.keys(), ...variables.map((_, at) => `w${at}`)];
  const constraints = rows.map((name) => [String(name), { min: 1 }]);
  const model = {
    direction: "minimize",
    objective: "sum",
    constraints,
    variables: variables.entries(),
  };
  return solve(model, { maxPivots: 1e5 }).result;
}

test.each([1, 2, 3, 4, 5])("the least sum is the simplex method's (seed %i)", (seed) => {
  const pairs = randomPairs(seed, 15, 120);
  const { weights, binding } = finish(interiorPoint(15, pairs));
  expect(sum(weights)).toBeCloseTo(simplexSum(15, pairs), 5);
  expect(Math.min(...pairs.map((pair) => margin(pair, weights)))).toBeCloseTo(1, 6);
  for (const pair of binding) expect(margin(pair, weights)).toBeCloseTo(1, 6);
});

test("with many constraints the weights are the least, and a conflict is still found", () => {
  const pairs = randomPairs(1, 150, 420);
  expect(sum(harmonicGrammar.solve(150, pairs))).toBeCloseTo(simplexSum(150, pairs), 4);
  const pair = pairs.find(({ l }) => l.length > 0);
  const opposite = { ...pair, w: pair.l, l: pair.w, wBy: pair.lBy, lBy: pair.wBy };
  expect(finish(interiorPoint(150, [...pairs, opposite])).weights).toBeNull();
  expect(harmonicGrammar.solve(150, [...pairs, opposite])).toBeNull();
});
