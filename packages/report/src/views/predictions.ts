import type { Prediction } from "@harmonia/core";
import type { FigureBlock, Table } from "../document.js";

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

export function observedAgainstPredicted(predictions: readonly Prediction[]): FigureBlock {
  const points = predictions.flatMap(({ observed, predicted }) =>
    observed === null ? [] : [{ x: predicted, y: observed }],
  );
  return {
    kind: "figure",
    name: "observed-predicted",
    caption: "Observed against predicted probability, a point for each surface form.",
    figure: {
      type: "chart",
      x: { label: "Predicted probability", domain: [0, 1] },
      y: { label: "Observed proportion", domain: [0, 1] },
      series: [{ name: "Forms", mark: "dot", points }],
      diagonal: true,
    },
  };
}
