import type { AdjectiveCounts, ShippedRow } from "@harmonia/comparatives";
import { type Block, type Cell, formatCell, type Table } from "@harmonia/report";

type CountsRow = AdjectiveCounts & Partial<Pick<ShippedRow, "bySource">>;

/** Its headers are the ones that the reader of counts looks for. */
export function countsTable(rows: readonly CountsRow[]): Table {
  const sources = Object.keys(rows[0]?.bySource ?? {});
  const counted = ["er", "more", "plain", ...sources.flatMap((id) => [`${id}_er`, `${id}_more`])];
  return {
    kind: "table",
    columns: ["adjective", ...counted].map((header) => ({ header, format: "count" })),
    rows: rows.map(({ adjective, er, more, plain = null, bySource = {} }): Cell[] => [
      adjective,
      er,
      more,
      plain,
      ...Object.values(bySource).flatMap((each) => [each.er, each.more]),
    ]),
  };
}

export function countsBlocks(
  totals: Record<"words" | "adjectives" | "er" | "more", number>,
  rows: readonly CountsRow[],
): Block[] {
  const [words, adjectives, er, more] = [
    totals.words,
    totals.adjectives,
    totals.er,
    totals.more,
  ].map((total) => formatCell(total, "count"));
  const text = `Words: ${words}. Adjectives in the comparative: ${adjectives}. Tokens: ${er} with -er, ${more} with more.`;
  const table = countsTable(rows.map((row) => ({ ...row, bySource: undefined })));
  return [{ kind: "paragraph", text }, ...(rows.length > 0 ? [{ ...table, preview: 20 }] : [])];
}
