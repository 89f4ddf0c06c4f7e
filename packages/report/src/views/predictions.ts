import type { Prediction } from "@harmonia/core";
import type { FigureBlock, Table } from "../document.js";
import type { Point } from "../figure.js";

export function predictionsTable(predictions: readonly Prediction[], preview = 24): Table {
  const lexical = predictions.some(({ predicted, grammarOnly }) => predicted !== grammarOnly);
  const columns = [
    { header: "Input" },
    { header: "Output" },
    { header: "Count", format: "count" as const },
    { header: "Observed", format: 3 },
    { header: "Predicted", format: 3 },
    ...(lexical ? [{ header: "Grammar alone", format: 3 }] : []),
  ];
  const rows = predictions.map(({ input, output, count, observed, predicted, grammarOnly }) =>
    [input, output, count, observed, predicted, grammarOnly].slice(0, columns.length),
  );
  return { kind: "table", caption: "Predictions", columns, rows, preview };
}

/** More single tokens than this are pooled, since each alone can only be at 0 or 1. */
const MOST_TOKENS = 200;
const BINS = 20;

export function observedAgainstPredicted(predictions: readonly Prediction[]): FigureBlock {
  const forms = predictions.flatMap(({ observed, predicted }) =>
    observed === null ? [] : [{ x: predicted, y: observed }],
  );
  const pooled =
    forms.length > MOST_TOKENS &&
    predictions.every(({ count, observed }) => count === 0 || (count === 1 && observed === 1));
  const each = pooled
    ? `the forms in each ${1 / BINS} of predicted probability`
    : "each surface form";
  return {
    kind: "figure",
    name: "observed-predicted",
    caption: `Observed against predicted probability, a point for ${each}.`,
    figure: {
      type: "chart",
      x: { label: "Predicted probability", domain: [0, 1] },
      y: { label: "Observed proportion", domain: [0, 1] },
      series: [{ name: "Forms", mark: "dot", points: pooled ? binMeans(forms) : forms }],
      diagonal: true,
    },
  };
}

function binMeans(points: Point[]): Point[] {
  const bins = Array.from({ length: BINS }, () => ({ x: 0, y: 0, size: 0 }));
  for (const { x, y } of points) {
    const bin = bins[Math.min(BINS - 1, Math.floor(x * BINS))];
    bin.x += x;
    bin.y += y;
    bin.size++;
  }
  return bins
    .filter(({ size }) => size > 0)
    .map(({ x, y, size }) => ({ x: x / size, y: y / size }));
}
