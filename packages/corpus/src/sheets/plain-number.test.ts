import fc from "fast-check";
import { expect, test } from "vitest";
import { plainNumber } from "./numbers.js";

test("plain digits have exactly the value that Number gives them", () => {
  fc.assert(
    fc.property(fc.stringMatching(/^\d{1,12}(\.(\d{0,2}|\d{4,17}))?$/), (cell) => {
      expect(plainNumber(cell)).toBe(Number(cell));
    }),
    { numRuns: 1000 },
  );
});

test("anything that needs care is left to the full parser", () => {
  for (const cell of ["1.234", "1.2.3", ".", "-1", "1,5", "1e3", "9".repeat(400)]) {
    expect(plainNumber(cell)).toBe(-1);
  }
});
