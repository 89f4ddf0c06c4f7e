import fc from "fast-check";
import { expect, test } from "vitest";
import { backward, cholesky, forward, invert } from "./dense.js";
import { sparseCholesky } from "./sparse-cholesky.js";
import { findSupernodes, placeOf } from "./supernodes.js";

const compressed = (vectors: number[][]) => {
  let cells = 0;
  const start = Int32Array.of(0, ...vectors.map(({ length }) => (cells += length)));
  return [start, Int32Array.from(vectors.flat())] as const;
};

const problems = fc
  .integer({ min: 1, max: 70 })
  .chain((size) =>
    fc.tuple(
      fc.constant(size),
      fc.array(fc.uniqueArray(fc.nat(size - 1), { maxLength: 5 }), { maxLength: 150, size: "max" }),
    ),
  );

test("the sparse factor solves and inverts as the dense one does", () => {
  fc.assert(
    fc.property(problems, ([size, vectors]) => {
      const pattern = findSupernodes(size, ...compressed(vectors), size);
      const sparse = sparseCholesky(pattern);
      const dense = new Float64Array(size * size);
      const entries: [number, number, number][] = vectors.flatMap((vector, at) =>
        vector.flatMap((i) =>
          vector.filter((j) => j <= i).map((j) => [i, j, Math.sin(at + i) * Math.sin(at + j)]),
        ),
      );
      for (let i = 0; i < size; i++) entries.push([i, i, 1]);
      for (const [i, j, value] of entries) {
        sparse.values[placeOf(pattern, i, j)] += value;
        dense[i * size + j] += value;
      }
      expect([sparse.factor(), cholesky(dense, size)]).toEqual([true, true]);

      const ours = new Float64Array(size).map((_, i) => Math.cos(i));
      const theirs = ours.slice();
      sparse.solve(ours);
      forward(dense, size, 0, theirs, 0);
      backward(dense, size, 0, theirs, 0);
      const [selected, whole] = [sparse.invert(), new Float64Array(size * size)];
      invert(dense, size, 0, whole);
      const gaps = [
        ...ours.map((value, i) => value - theirs[i]),
        ...entries.map(([i, j]) => selected[placeOf(pattern, i, j)] - whole[i * size + j]),
        ours.reduce(
          (rest, _, i) => rest - 2 * Math.log(dense[i * (size + 1)]),
          sparse.logDeterminant(),
        ),
      ];
      expect(Math.max(...gaps.map(Math.abs))).toBeLessThan(1e-10);
    }),
    { numRuns: 60 },
  );
});

test("nested groups have no fill, and a column past the limit is refused", () => {
  const nested = compressed(Array.from({ length: 1000 }, (_, i) => [i, 1000 + (i % 100)]));
  expect(findSupernodes(1100, ...nested, 10)?.tallest).toBeLessThan(3);
  expect(findSupernodes(20, ...compressed([[...Array(20).keys()]]), 10)).toBeNull();
});
