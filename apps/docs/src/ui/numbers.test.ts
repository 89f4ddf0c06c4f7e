import { expect, test } from "vitest";
import { plainNumber } from "./numbers.js";

test.each([
  ["1,000,000", false, 1e6],
  ["1.000.000", false, 1e6],
  ["1 000 000", false, 1e6],
  ["50,000", true, 50_000],
  ["2,5", false, 2.5],
  ["0,001", false, 0.001],
  ["1.234", false, 1.234],
  ["1,234.5", false, 1234.5],
  ["−1e-3", false, -0.001],
  ["1,2,3", false, Number.NaN],
])("%s is read as people mean it", (typed, whole, value) => {
  expect(Number(plainNumber(typed, whole))).toBe(value);
});

test("a comma that could be either mark is refused", () => {
  expect(() => plainNumber("1,234")).toThrow("1234 or 1.234");
});
