import { expect, test } from "vitest";
import { boundaryP, chiSquareP, normalP } from "./p-values.js";

test("tail probabilities are those of the closed forms and the tables", () => {
  expect(chiSquareP(1000, 2) / Math.exp(-500)).toBeCloseTo(1, 10);
  expect(normalP(-1.959964)).toBeCloseTo(0.05, 7);
  // The 5% points of the mixtures for one and two degrees of freedom.
  expect([boundaryP(2.7055), boundaryP(5.1384, 2)]).toEqual([
    expect.closeTo(0.05, 5),
    expect.closeTo(0.05, 5),
  ]);
});

test("with an estimated scale, the tail is R's pf(7 / 2, 2, 11.5, lower.tail = FALSE)", () => {
  expect(chiSquareP(7, 2, 11.5)).toBeCloseTo(0.06497931723, 8);
});
