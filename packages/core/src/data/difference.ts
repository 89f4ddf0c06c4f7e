import type { Dataset } from "./dataset.js";

/**
 * Visits each column in which two rows differ, in rising order, with the loser's violations minus
 * the winner's. A positive difference means that the constraint prefers the winner.
 *
 * @example
 * forEachDifference(data, 0, 1, (column, by) => console.log(data.constraints[column], by));
 */
export function forEachDifference(
  { rowStart, column, violations }: Dataset,
  loser: number,
  winner: number,
  visit: (column: number, difference: number) => void,
): void {
  let a = rowStart[loser];
  let b = rowStart[winner];
  const aEnd = rowStart[loser + 1];
  const bEnd = rowStart[winner + 1];
  while (a < aEnd || b < bEnd) {
    const at = b === bEnd || (a < aEnd && column[a] < column[b]) ? column[a] : column[b];
    let difference = 0;
    if (a < aEnd && column[a] === at) difference += violations[a++];
    if (b < bEnd && column[b] === at) difference -= violations[b++];
    if (difference !== 0) visit(at, difference);
  }
}
