import { type Dataset, type Diagnostic, datasetSize } from "@harmonia/core";
import type { Block } from "@harmonia/report";

export interface ReadingView {
  data: Dataset;
  layout: string;
  sheet?: string;
  assumptions: readonly string[];
  diagnostics: readonly Diagnostic[];
  /** Shown after the constraints. */
  more?: Block[];
}

/** How a file was read: its layout, its counts, what was assumed, and likely mistakes. */
export function readingBlocks({
  data,
  layout,
  sheet,
  assumptions,
  diagnostics,
  more = [],
}: ReadingView): Block[] {
  const { tableaux, candidates, constraints, tokens } = datasetSize(data);
  const marked = new Array<number>(constraints).fill(0);
  for (const column of data.column) marked[column]++;
  const abbreviated = data.shortNames.some((name, column) => name !== data.constraints[column]);
  const mistakes = diagnostics.map(({ message }) => message);
  const assumed = assumptions.filter((assumption) => !mistakes.includes(assumption));
  const section = (text: string, items: string[]): Block[] =>
    items.length > 0
      ? [
          { kind: "heading", text },
          { kind: "notes", items },
        ]
      : [];
  return [
    { kind: "paragraph", text: `Layout: ${layout}${sheet ? `, on the sheet "${sheet}"` : ""}.` },
    {
      kind: "table",
      columns: ["Tableaux", "Candidates", "Constraints", "Tokens"].map((header) => ({
        header,
        format: "count",
      })),
      rows: [[tableaux, candidates, constraints, tokens]],
    },
    {
      kind: "table",
      columns: [
        { header: "Constraint" },
        ...(abbreviated ? [{ header: "Short name" }] : []),
        { header: "Candidates marked", format: "count" },
      ],
      rows: data.constraints.map((name, column) => [
        name,
        ...(abbreviated ? [data.shortNames[column]] : []),
        marked[column],
      ]),
      preview: 25,
    },
    ...more,
    ...section("Assumed", assumed),
    ...section("Worth a look", mistakes),
    ...(mistakes.length > 0
      ? []
      : [{ kind: "paragraph", text: "No likely mistakes were found." } as const]),
  ];
}
