import { expect, test } from "vitest";
import { typedTableaux } from "../../../../tests/support/random-tableaux.js";
import { buildDesign } from "../likelihood/design.js";
import { dependenceOver, findDependence, gram } from "./dependence.js";

test.each([
  ["columns that are free", (row) => row % 5, 0],
  ["a column that is the sum of two", (row) => (row % 2) + (row % 3), 1],
  [
    "a column that is that sum in all rows but one",
    (row) => (row % 2) + (row % 3) + +(row === 7),
    0,
  ],
])("many rows, of which a sample is tried first, show %s", (_, third, dependent) => {
  const rows = Array.from(
    { length: 900 },
    (_, row) => `w c${row} 1 ${row % 2} ${row % 3} ${third(row)}`,
  );
  const design = buildDesign(typedTableaux("A B C", rows.join("\n")), 3);
  const columns = [0, 1, 2];
  const found = dependenceOver(design, columns, () => true)(columns);
  expect(found).toEqual(findDependence(gram(design, columns), columns, design.scale));
  expect(found.dependent.size).toBe(dependent);
});
