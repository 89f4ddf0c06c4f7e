import { createRandom } from "@harmonia/core";
import { uniform } from "@harmonia/core/authoring";
import { expect, test } from "vitest";
import { cholesky, invert } from "./dense.js";

const range = (length) => [...Array(length).keys()];
const sum = (length, term) => range(length).reduce((total, k) => total + term(k), 0);
const products = (rows) =>
  Float64Array.from(rows.flatMap((a) => rows.map((b) => sum(a.length, (k) => a[k] * b[k]))));

/** Sparse, so that some begin with zeros once factored, and independent. */
function randomRows(size) {
  const random = createRandom(size);
  return range(size).map((i) =>
    range(size).map((k) => (k === i ? 3 : uniform(random) < 0.3 ? uniform(random) - 0.5 : 0)),
  );
}

test.each([1, 3, 4, 7, 8, 9, 14, 23])("a matrix of size %d times its inverse is 1", (size) => {
  const matrix = products(randomRows(size));
  const [factor, inverse] = [matrix.slice(), matrix.map(() => 7)];
  expect(cholesky(factor, size)).toBe(true);
  invert(factor, size, 0, inverse);
  for (const at of range(size * size)) {
    const [i, j] = [Math.floor(at / size), at % size];
    const entry = sum(size, (k) => matrix[i * size + k] * inverse[k * size + j]);
    expect(entry).toBeCloseTo(+(i === j), 12);
  }
});

test("rows that are sums of earlier ones drop out, if that is allowed", () => {
  const rows = randomRows(14);
  rows[2] = rows[0].map(() => 0);
  rows[5] = rows[1].map((value, k) => value - rows[4][k]);
  rows[13] = rows[5].map((value, k) => 2 * value + rows[9][k]);
  expect(cholesky(products(rows), 14)).toBe(false);
  const factor = products(rows);
  cholesky(factor, 14, 0, 1e-10);
  expect(range(14).filter((i) => factor[i * 15] === Infinity)).toEqual([2, 5, 13]);
});
