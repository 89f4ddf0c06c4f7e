import { parsePronunciation } from "@harmonia/cmudict";
import { messageOf } from "@harmonia/core";
import type { Table } from "@harmonia/corpus";

/** The headers that these two columns go by. */
export const WORD = ["adjective", "adj", "stem", "lemma", "word"];
export const PRONUNCIATION = ["pronunciation", "transcription", "arpabet", "ipa"];

/** The words in the first column of a table that was read with `header: false`. */
export function wordsFromTable({ rows }: Table): string[] {
  // In a bare list, "word" is a word like any other.
  const headed = rows[0]?.length > 1 && WORD.includes(rows[0][0].toLowerCase());
  return rows.slice(+headed).flatMap(([cell]) => cell.match(/\S+/g) ?? []);
}

/**
 * Reads words with their ARPAbet or IPA from a table that was read with `header: false`: two
 * columns, with or without a header, or lines as CMUdict has them.
 */
export function pronunciationsFromTable(table: Table): [string, string][] {
  return table.rows.flatMap((cells, row): [string, string][] => {
    // CMUdict's comment mark may have been taken for separators.
    if (/^(?:;;;|#)/.test(cells.join(";"))) return [];
    const [word, spoken = ""] = cells[1] ? cells : cells[0].split(/\s+(.*)/s);
    if (row === 0 && PRONUNCIATION.includes(spoken.toLowerCase())) return [];
    checkPronunciation(table, row, undefined, spoken);
    return [[word, spoken]];
  });
}

export function checkPronunciation(
  table: Table,
  row: number,
  column: number | undefined,
  text: string,
): void {
  try {
    parsePronunciation(text);
  } catch (error) {
    table.refuse([{ row, column, cause: messageOf(error) }]);
  }
}
