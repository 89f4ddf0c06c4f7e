import type { ShippedCounts } from "@harmonia/comparatives";
import type { Table } from "@harmonia/report";

export function sourcesTable(sources: ShippedCounts["sources"]): Table {
  return {
    kind: "table",
    caption: "Sources of the counts",
    columns: ["Text", "Words", "Credit", "Licence"].map((header) => ({ header, format: "count" })),
    rows: sources.map(({ title, words, credit, licence }) => [title, words, credit, licence]),
  };
}
