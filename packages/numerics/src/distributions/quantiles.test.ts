import { expect, test } from "vitest";
import { criticalT, criticalZ, studentQuantile } from "./quantiles.js";

test("quantiles are R's", () => {
  // qt(0.975, c(1, 2.5, 9, 1000, 1e9, Inf)), qt(1e-6, 3) and qnorm(0.995).
  expect([1, 2.5, 9, 1000, 1e9, Infinity].map((df) => studentQuantile(0.975, df))).toEqual(
    [12.70620474, 3.57465484, 2.26215716, 1.96233908, 1.95996399, 1.95996398].map((t) =>
      expect.closeTo(t, 7),
    ),
  );
  expect(studentQuantile(1e-6, 3)).toBeCloseTo(-103.299468, 5);
  expect(criticalT(0.95, 9)).toBeCloseTo(2.26215716, 7);
  expect(criticalZ(0.99)).toBeCloseTo(2.5758293, 7);
});
