import type { Table } from "@harmonia/report";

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
