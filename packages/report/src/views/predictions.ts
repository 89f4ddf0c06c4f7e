import type { Prediction } from "@harmonia/core";
import type { Column, FigureBlock, Table } from "../document.js";
import type { Point } from "../figure.js";

/** How many predictions a terminal shows. */
export const PREVIEWED_PREDICTIONS = 24;

/**
 * Leaves out columns that would say nothing: counts for new words, and a grammar with no lexicon.
 * `whole` is for predictions that are only the first of the data's.
 */
export function predictionsTable(
  predictions: readonly Prediction[],
  whole?: { forms: number; tokens: number },
): Table {
  const lexical = predictions.some(({ predicted, grammarOnly }) => predicted !== grammarOnly);
  const counted = whole ? whole.tokens > 0 : predictions.some(({ count }) => count > 0);
  const columns: (Column & { field: keyof Prediction; shown?: boolean })[] = [
    { header: "Input", field: "input" },
    { header: "Output", field: "output" },
    { header: "Count", field: "count", format: "count", shown: counted },
    { header: "Observed", field: "observed", format: 3, shown: counted },
    { header: "Predicted", field: "predicted", format: 3 },
    { header: "Grammar alone", field: "grammarOnly", format: 3, shown: lexical },
  ];
  const kept = columns.filter(({ shown = true }) => shown);
  return {
    kind: "table",
    name: "predictions",
    caption: "Predictions",
    columns: kept.map(({ header, format }) => ({ header, format })),
    rows: predictions.map((prediction) => kept.map(({ field }) => prediction[field])),
    preview: PREVIEWED_PREDICTIONS,
    ...(whole && { omitted: whole.forms - predictions.length }),
  };
}

/** More single tokens than this are pooled, since each alone can only be at 0 or 1. */
const MOST_TOKENS = 200;
const BINS = 20;

export function observedAgainstPredicted(predictions: readonly Prediction[]): FigureBlock {
  const forms: Point[] = [];
  for (const { observed, predicted } of predictions) {
    if (observed !== null) forms.push({ x: predicted, y: observed });
  }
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
