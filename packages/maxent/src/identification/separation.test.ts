import fc from "fast-check";
import { expect, test } from "vitest";
import { randomTableaux } from "../../../../tests/support/random-tableaux.js";
import { buildDesign, type Design } from "../likelihood/design.js";
import { findDependence, gram } from "./dependence.js";
import { findSeparation } from "./separation.js";

/** With three constraints and differences of at most 2, every edge of the cone is in this grid. */
function byBruteForce({ rowStart, column, difference, count }: Design, bounded: boolean) {
  const steps = Array.from({ length: bounded ? 9 : 17 }, (_, at) => 8 - at);
  const vanishing = new Uint8Array(count.length);
  for (const direction of steps.flatMap((a) => steps.flatMap((b) => steps.map((c) => [a, b, c])))) {
    const margins = count.map((_, row) => {
      let sum = 0;
      for (let cell = rowStart[row]; cell < rowStart[row + 1]; cell++)
        sum += difference[cell] * direction[column[cell]];
      return sum;
    });
    if (margins.some((margin, row) => margin < 0 || (margin > 0 && count[row] > 0))) continue;
    for (const [row, margin] of margins.entries()) if (margin > 0) vanishing[row] = 1;
  }
  return vanishing;
}

test("the rows that can be ruled out are those that brute force finds, at any scale", () => {
  const scales = fc.constantFrom(1, 1000, 0.001);
  fc.assert(
    fc.property(
      fc.nat(),
      fc.boolean(),
      fc.constantFrom(0, 0.15),
      scales,
      (seed, bounded, attested, scale) => {
        const shape = { constraints: 3, tableaux: 4, candidates: 4, attested };
        const [plain, design] = [1, scale].map((each) =>
          buildDesign(randomTableaux(seed, { ...shape, scale: each }), 3),
        );
        const columns = [0, 1, 2].filter((column) => design.scale[column] > 0);
        const level = findDependence(
          gram(design, columns, (row) => design.count[row] > 0),
          columns,
          design.scale,
        );
        expect(findSeparation(design, level, () => bounded).vanishing).toEqual(
          byBruteForce(plain, bounded),
        );
      },
    ),
    { numRuns: 400 },
  );
});
