import type { Table } from "@harmonia/corpus";
import type { AdjectiveCounts } from "../counts.js";
import { checkPronunciation, PRONUNCIATION, WORD } from "./word-lists.js";

/** The columns whose header has the word: "er" finds -er, er_count and nEr. */
function columnsNamed({ header }: Table, word: string): number[] {
  const parts = header.map((name) =>
    name
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/\p{L}+/gu),
  );
  const having = header.map((_, index) => index).filter((index) => parts[index]?.includes(word));
  const exact = having.filter((index) => parts[index]?.length === 1);
  return exact.length > 0 ? exact : having;
}

/** A word and two counts, where the names of the columns should be. */
function lacksHeader({ header }: Table): boolean {
  return /^\p{L}[\p{L}-]*,\d+,\d+$/u.test(header.join());
}

/** Whether a table is meant as adjectives with their counts. It looks only at the header. */
export function isCountsTable(table: Table): boolean {
  return lacksHeader(table) || ["er", "more"].every((form) => columnsNamed(table, form).length > 0);
}

/** Reads the columns adjective, er and more, with plain and pronunciation if they are there. */
export function countsFromTable(table: Table): AdjectiveCounts[] {
  const [er, more] = ["er", "more"].map((form) => {
    const [column, another] = columnsNamed(table, form);
    if (column !== undefined && another === undefined) return column;
    const cause = `${another ? "Several columns" : "No column"} could be the count of "${form}".`;
    const priors = lacksHeader(table) ? " If these are priors, give them beside the tableaux." : "";
    return table.refuse([{ cause, cure: `Head the columns adjective, er and more.${priors}` }]);
  });
  const named =
    table.find(...WORD) ??
    table.header.findIndex(
      (_, column) => column !== er && column !== more && !table.isNumeric(column),
    );
  if (named < 0) table.refuse([{ cause: "It has no column of adjectives." }]);
  const counts = (column: number): number[] => table.numbers(column, { missing: 0, min: 0 });
  const [plain] = [...columnsNamed(table, "plain"), ...columnsNamed(table, "positive")];
  const [ers, mores] = [counts(er), counts(more)];
  const plains = plain === undefined ? [] : counts(plain);
  const spoken = table.find(...PRONUNCIATION);
  const pronunciations = spoken === undefined ? [] : table.text(spoken);
  return table.text(named).flatMap((written, row) => {
    const adjective = written.toLowerCase();
    if (!adjective) table.refuse([{ row, column: named, cause: "The adjective is missing." }]);
    if (isTotal(adjective, row, ers) && isTotal(adjective, row, mores)) return [];
    const pronunciation = pronunciations[row] || undefined;
    if (pronunciation) checkPronunciation(table, row, spoken, pronunciation);
    return { adjective, er: ers[row], more: mores[row], plain: plains[row], pronunciation };
  });
}

/** "Total" is an adjective too, so a spreadsheet's last row is known by its being the sum. */
function isTotal(label: string, row: number, column: number[]): boolean {
  if (row === 0 || row < column.length - 1 || !/^(?:grand )?totals?:?$|^sum$/i.test(label))
    return false;
  return column.reduce((sum, count) => sum + count, 0) === 2 * column[row];
}
