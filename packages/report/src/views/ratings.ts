import { counted } from "@harmonia/core/authoring";
import type { Block, Table } from "../document.js";
import { formatCell } from "../numbers.js";

type Measure = "harmony" | "probability" | "logProbability";

interface Correlation {
  pearson: number;
  spearman: number;
  interval: { low: number; high: number } | null;
}

export interface RatingsView {
  items: {
    item: string;
    output: string;
    rating: number;
    harmony: number | null;
    probability: number;
  }[];
  correlations: Record<Measure, Correlation | null>;
}

const MEASURES: [Measure, string][] = [
  ["harmony", "Harmony"],
  ["probability", "Probability"],
  ["logProbability", "Log probability"],
];

const MOST_LABELS = 16;

export function ratingsBlocks({ items, correlations }: RatingsView): Block[] {
  const weighted = items[0].harmony !== null;
  const label = weighted ? "Harmony" : "Probability";
  // The least harmonic forms are the ones that stand apart, so they get the labels.
  const points = items
    .map(({ item, rating, harmony, probability }) => ({
      x: harmony ?? probability,
      y: rating,
      item,
    }))
    .sort((a, b) => a.x - b.x)
    .map(({ x, y, item }, at) => ({ x, y, label: at < MOST_LABELS ? item : undefined }));
  return [
    correlationsTable(
      items.length,
      MEASURES.map(([measure, name]) => [name, correlations[measure]]),
    ),
    {
      kind: "table",
      caption: "Rated items, lowest first",
      columns: [
        { header: "Item" },
        { header: "Form" },
        { header: "Rating" },
        { header: "Harmony" },
        { header: "Probability", format: 5 },
      ],
      rows: items
        .toSorted((a, b) => a.rating - b.rating)
        .map(({ item, output, rating, harmony, probability }) => [
          item,
          output,
          rating,
          harmony,
          probability,
        ]),
      preview: 16,
    },
    {
      kind: "figure",
      name: "ratings",
      caption: `Mean rating against ${label.toLowerCase()}, a point for each item.`,
      figure: {
        type: "chart",
        x: { label },
        y: { label: "Mean rating" },
        series: [{ name: "Items", mark: "dot", points }],
      },
    },
  ];
}

/** A row for each named measure, with its correlation with the ratings of so many items. */
export function correlationsTable(items: number, measures: [string, Correlation | null][]): Table {
  return {
    kind: "table",
    caption: `Correlations with the ratings of ${counted(items, "item")}`,
    columns: [
      { header: "Measure" },
      { header: "Pearson", format: 3 },
      { header: "95% interval" },
      { header: "Spearman", format: 3 },
    ],
    rows: measures.map(([name, found]) => {
      const { pearson = null, spearman = null, interval } = found ?? {};
      const range = interval
        ? `${formatCell(interval.low)} to ${formatCell(interval.high)}`
        : formatCell(null);
      return [name, pearson, range, spearman];
    }),
  };
}

export const RATINGS_METHODS =
  "Judgements were averaged by item and correlated with the grammar's harmonies and probabilities. Intervals for Pearson's r are by Fisher's transformation.";
