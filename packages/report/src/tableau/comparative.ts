import { type Dataset, InputError } from "@harmonia/core";
import { rowsOf } from "@harmonia/core/authoring";
import type { TableauRow } from "../document.js";
import type { ConstraintColumn } from "./columns.js";

/**
 * Prince's (2002) form: the winner against each loser, with W where a constraint prefers the winner
 * and L where it prefers the loser. The winner is the commonest form, or else the grammar's choice.
 */
export function comparativeRows(
  data: Dataset,
  tableau: number,
  columns: ConstraintColumn[],
  labels: string[],
  chosen: boolean[],
): TableauRow[] {
  const counts = rowsOf(data, tableau).map((row) => data.counts[data.rowSurface[row]]);
  const most = counts.reduce((a, b) => Math.max(a, b));
  const commonest = [...counts.keys()].filter((at) => counts[at] === most);
  const winner = commonest.find((at) => chosen[at]) ?? (most > 0 ? commonest[0] : undefined);
  if (winner === undefined) {
    throw new InputError(
      `A comparative tableau needs a winner, and "${data.words[data.tableauWord[tableau]]}" has none. Give one candidate a count, or give a grammar.`,
    );
  }
  const preference = (difference: number): string =>
    difference === 0 ? "" : difference > 0 ? "W" : "L";
  return [...labels.keys()]
    .filter((loser) => loser !== winner)
    .map((loser) => ({
      label: `${labels[winner]} ~ ${labels[loser]}`,
      winner: false,
      marks: columns.map(({ counts }) => preference(counts[loser] - counts[winner])),
      measures: [],
    }));
}
