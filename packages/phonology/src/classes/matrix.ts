import type { Chart } from "../charts/chart.js";
import type { FeatureValue } from "../charts/features.js";
import type { Segment } from "../charts/segment.js";

/** One line of a feature matrix: a sign, or the lowest and highest value on a scale. */
export interface FeatureTest {
  feature: string;
  value: "+" | "-" | readonly [low: number, high: number];
}

export function passes(value: FeatureValue, wanted: FeatureTest["value"]): boolean {
  if (typeof wanted === "string") return value === wanted;
  return typeof value === "number" && value >= wanted[0] && value <= wanted[1];
}

/** Whether a segment has all the values of a matrix. An unspecified value passes no test. */
export function matches(chart: Chart, segment: Segment, matrix: readonly FeatureTest[]): boolean {
  return matrix.every(({ feature, value }) =>
    passes(segment.values[chart.feature(feature)], value),
  );
}

/** `+voice`, `height=2` or `sonority=1..3`. */
function formatTest({ feature, value }: FeatureTest): string {
  if (typeof value === "string") return value + feature;
  return `${feature}=${value[0]}${value[1] === value[0] ? "" : `..${value[1]}`}`;
}

/** As an analysis file writes it: `[-sonorant, +voice]`, `[^+nasal]`, or `[]` for any segment. */
export function formatMatrix(matrix: readonly FeatureTest[], complement = false): string {
  return `[${complement ? "^" : ""}${matrix.map(formatTest).join(", ")}]`;
}
