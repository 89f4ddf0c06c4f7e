import { expect, test } from "vitest";
import type { Chart } from "../figure.js";
import { observedAgainstPredicted } from "./predictions.js";

function points(tokens: number) {
  const predictions = Array.from({ length: 400 }, (_, tableau) => {
    const observed = +(tableau % 4 === 0);
    const names = { tableau, input: "in", output: "out" };
    return { ...names, count: observed * tokens, observed, predicted: 0.5, grammarOnly: 0.5 };
  });
  return (observedAgainstPredicted(predictions).figure as Chart).series[0].points;
}

test("single tokens are pooled, and counted forms are not", () => {
  expect(points(1)).toEqual([{ x: 0.5, y: 0.25 }]);
  expect(points(5)).toHaveLength(400);
});
