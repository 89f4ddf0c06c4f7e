import { listNames, mention } from "@harmonia/core/authoring";
import type { Block, Table } from "@harmonia/report";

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

const MOST_NAMED = 20;

export function transcriptionNotes(derived: readonly string[], notFound: readonly string[]): Block {
  const items = [
    derived.length > 0 &&
      `Made from related words in the dictionary: ${listNames(derived, MOST_NAMED)}. Check them.`,
    notFound.length > 0 &&
      `Not in the dictionary: ${listNames(notFound, MOST_NAMED)}. Supply them with ${mention("pronunciations")}.`,
  ];
  return { kind: "notes", items: items.filter((item) => item !== false) };
}
