import fc from "fast-check";
import { expect, test } from "vitest";
import { formatCell, typesetCell } from "./numbers.js";

test("counts are grouped as Intl groups them", () => {
  fc.assert(
    fc.property(fc.integer({ min: -2e9, max: 2e9 }), (eighths) => {
      expect(formatCell(eighths / 8, "count")).toBe((eighths / 8).toLocaleString("en"));
    }),
  );
});

test("awkward numbers", () => {
  expect(formatCell(-0.0001)).toBe("0.00");
  expect(formatCell(0.00004, "count")).toBe("0.00004");
  expect(formatCell(0.0004, "p")).toBe("< 0.001");
  expect(formatCell(0.256, "percent")).toBe("26%");
  expect([null, Number.NaN, -Infinity, 1e30].map((cell) => formatCell(cell))).toEqual([
    "–",
    "–",
    "-∞",
    "1.00e+30",
  ]);
});

test("a number gets a true minus, and a suffix keeps its hyphen", () => {
  expect([-1, "-er"].map((cell) => typesetCell(cell))).toEqual(["−1.00", "-er"]);
});
