import { expect, test } from "vitest";
import { typedTableaux } from "../../../../tests/support/random-tableaux.js";
import { pooledCounts } from "./pool.js";

const pooled = (rows) => [...pooledCounts(typedTableaux("A B", rows.replaceAll(";", "\n")))];

test("counts move to the first observed tableau that has the same violations", () => {
  expect(pooled("u x 0 0 1; u y 0 2 0; w x 3 0 1; w y 1 2 0; v a 5 0 1; v b 0 2 0")).toEqual([
    0, 0, 8, 1, 0, 0,
  ]);
});

test.each([
  ["a mark too close for the hash", "w x 3 0 1; w y 1 2 0; v x 5 0 1.0000001; v y 2 2 0"],
  [
    "which rows are parses of one form",
    "w x/1 3 0 1; w x/2 0 1 1; w y 1 2 0; v x 5 0 1; v y/1 2 1 1; v y/2 0 2 0",
  ],
])("tableaux that differ in %s stay apart", (_, rows) => {
  expect(pooled(rows)).toEqual([3, 1, 5, 2]);
});
