import { type Log, quote } from "../problems.js";
import { isMark } from "../sheets/marks.js";
import { cellAt, type Row } from "../sheets/sheet.js";
import { isUnnamed, namesCounts } from "./headers.js";
import type { Plan } from "./plan.js";

/** Puts what a plan takes for granted into words. */
export function describePlan(
  { names, shortNames, weights, columns, layout, firstConstraint }: Plan,
  head: Row[],
  log: Log,
): void {
  const above = head.filter((row) => row.number < names.number && row.number !== weights?.number);
  if (above.some(({ cells }) => cells.length > 2 && cells.filter(isMark).length > 1)) {
    log.warn(
      "ignored-rows",
      `The header is in row ${names.number}. The numbers above it are not read.`,
    );
  } else if (above.length > 0) {
    log.assume(`What stands above row ${names.number} is a title.`);
  }
  const short = shortNames ? `, and row ${shortNames.number} their short names` : "";
  log.assume(`Row ${names.number} holds the constraints' names${short}.`);
  if (weights)
    log.assume(`Row ${weights.number} holds weights, which are not part of the tableaux.`);
  const upper = cellAt(names, columns.count);
  const third = namesCounts(upper) ? upper : cellAt(shortNames ?? names, columns.count);
  if (!isUnnamed(third) && !namesCounts(third)) {
    log.warn(
      "frequency-column",
      `The column ${quote(third)} is read as the frequencies. If it is a constraint, put a column "frequency" before it.`,
    );
  }
  if (columns.count === undefined) log.assume("There is no column of frequencies.");
  else if (columns.count > firstConstraint)
    log.assume(`The column ${quote(third)} holds the frequencies.`);
  if (columns.winner !== undefined)
    log.assume(
      `The column ${quote(cellAt(names, columns.winner))} is not read, as there are frequencies.`,
    );
  if (layout === "hg-in-r" && columns.total !== undefined) {
    log.assume("A count is the candidate's share of its input, times tab.prob.");
  }
}
