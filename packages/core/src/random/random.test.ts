import { createRandom } from "@harmonia/core";
import { aliasTable, drawIndex, normal, uniform } from "@harmonia/core/authoring";
import { expect, test } from "vitest";

test("the first draws of neighbouring seeds are uniform and unrelated", () => {
  const draws = Array.from({ length: 20_000 }, (_, seed) => uniform(createRandom(seed)) - 0.5);
  const mean = (values) => values.reduce((a, b) => a + b) / values.length;
  expect(Math.abs(mean(draws))).toBeLessThan(0.008);
  expect(Math.abs(12 * mean(draws.slice(1).map((draw, i) => draw * draws[i])))).toBeLessThan(0.03);
});

test("the alias table draws in proportion, and never a count of 0", () => {
  const counts = [0, 5, 0.5, 0, 94, 0.5];
  const [table, random, drawn] = [aliasTable(counts), createRandom(1), counts.map(() => 0)];
  for (let i = 0; i < 1e6; i++) drawn[drawIndex(table, random)]++;
  counts.forEach((count, i) => {
    expect(Math.abs(drawn[i] - count * 1e4)).toBeLessThanOrEqual(4 * Math.sqrt(count * 1e4));
  });
});

test("normal draws have the tails that R's pnorm gives", () => {
  const random = createRandom(1);
  const draws = Float64Array.from({ length: 4e6 }, () => normal(random));
  const tails = [
    [0, 0.5],
    [0.3, 0.3820886],
    [1, 0.1586553],
    [2, 0.02275013],
    [3, 0.001349898],
    [3.8, 7.234804e-5],
  ];
  for (const [z, p] of tails) {
    for (const sign of [1, -1]) {
      const beyond = draws.reduce((count, draw) => count + Number(sign * draw > z), 0);
      expect(Math.abs(beyond - p * 4e6)).toBeLessThan(4 * Math.sqrt(4e6 * p * (1 - p)));
    }
  }
});
