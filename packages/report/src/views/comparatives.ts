import type { Block, Cell, Table } from "../document.js";
import { formatCell } from "../numbers.js";

interface Counts {
  er: number;
  more: number;
}

interface CountsRow extends Counts {
  adjective: string;
  plain?: number;
  bySource?: Record<string, Counts>;
}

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
  totals: Counts & { words: number; adjectives: number },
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

export function sourcesTable(
  sources: readonly { title: string; credit: string; licence: string; words: number }[],
): Table {
  return {
    kind: "table",
    caption: "Sources of the counts",
    columns: ["Text", "Words", "Credit", "Licence"].map((header) => ({ header, format: "count" })),
    rows: sources.map(({ title, words, credit, licence }) => [title, words, credit, licence]),
  };
}

/** Words that were not found keep a row, so that none drops out of a saved list unseen. */
export function transcriptionsTable(
  rows: readonly { word: string; arpabet: string; ipa: string; stress: number[] }[],
  notFound: readonly string[] = [],
): Table {
  const headers = ["Word", "ARPAbet", "IPA", "Syllables", "Stress"];
  return {
    kind: "table",
    columns: headers.map((header) => ({ header, format: "count" })),
    rows: [
      ...rows.map(({ word, arpabet, ipa, stress }) => [
        word,
        arpabet,
        ipa,
        stress.length,
        stress.join(" "),
      ]),
      ...notFound.map((word) => [word, null, null, null, null]),
    ],
  };
}
