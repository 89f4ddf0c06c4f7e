import { parsePronunciation } from "@harmonia/cmudict";
import { messageOf } from "@harmonia/core/authoring";
import type { Table } from "@harmonia/corpus";

/** The headers that these two columns go by. */
export const WORD = ["adjective", "adj", "stem", "lemma", "word"];
export const PRONUNCIATION = ["pronunciation", "transcription", "arpabet", "ipa"];

/** A list need not have a header, so it is read with `header: false` and its first row is tried. */
function columnsHeaded({ rows }: Table, names: string[]): number[] {
  // In a bare list, "word" is a word like any other.
  const first = rows[0]?.length > 1 ? rows[0] : [];
  return first.flatMap((cell, column) => (names.includes(cell.toLowerCase()) ? column : []));
}

/** The words of a list, or of a table's column of words, which is the first if none is so headed. */
export function wordsFromTable(table: Table): string[] {
  const [column] = columnsHeaded(table, WORD);
  const rows = table.rows.slice(column === undefined ? 0 : 1);
  return rows.flatMap((cells) => cells[column ?? 0].match(/\S+/g) ?? []);
}

/** Words with their ARPAbet or IPA: columns, with or without a header, or lines as CMUdict has them. */
export function pronunciationsFromTable(table: Table): [string, string][] {
  const spokenIn = columnsHeaded(table, PRONUNCIATION);
  const [wordIn = spokenIn.includes(0) ? 1 : 0] = columnsHeaded(table, WORD);
  const headed = spokenIn.length > 0;
  return table.rows.flatMap((written, row): [string, string][] => {
    // A trailing comment may hold commas, and so run over several cells.
    const cells = written
      .join("\0")
      .replace(/[\s\0]#(?:[\s\0].*)?$/s, "")
      .split("\0");
    // CMUdict's comment mark may have been taken for separators.
    if ((headed && row === 0) || /^(?:;;;|#)/.test(cells.join(";"))) return [];
    const [word, spoken] = headed
      ? [cells[wordIn], spokenIn.map((column) => cells[column]).find(Boolean)]
      : cells[1]
        ? cells
        : cells[0].split(/\s+(.*)/s);
    // A saved transcription keeps a blank row for each word that was not found.
    if (headed && !spoken) return [];
    if (!word || !spoken) {
      return table.refuse([{ row, cause: "It needs a word and then its ARPAbet or IPA." }]);
    }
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
