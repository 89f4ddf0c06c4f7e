import type { Choices } from "@harmonia/maxent";
import type { Column } from "./predictors.js";
import type { Response } from "./response.js";

/**
 * Logistic regression as MaxEnt: each row is a tableau of a success and a failure. The predictors
 * are the failure's violations, so that a weight is a coefficient on the log odds of success.
 */
export function asChoices({ successes, failures }: Response, columns: readonly Column[]): Choices {
  const count = successes.length;
  const rowStart = new Int32Array(2 * count + 1);
  for (const { rows } of columns)
    for (let each = 0; each < rows.length; each++) rowStart[2 * rows[each] + 2]++;
  for (let row = 0; row < 2 * count; row++) rowStart[row + 1] += rowStart[row];
  const next = rowStart.slice();
  const column = new Int32Array(rowStart[2 * count]);
  const violations = new Float64Array(column.length);
  columns.forEach(({ rows, values }, at) => {
    for (let each = 0; each < rows.length; each++) {
      const cell = next[2 * rows[each] + 1]++;
      column[cell] = at;
      violations[cell] = values[each];
    }
  });
  const counts = new Float64Array(2 * count);
  const rowUr = new Int32Array(2 * count).fill(-1);
  for (let row = 0; row < count; row++) {
    counts[2 * row] = successes[row];
    counts[2 * row + 1] = failures[row];
  }
  const tableauStart = multiples(count + 1, 2);
  return {
    tableauStart,
    surfaceStart: tableauStart,
    rowSurface: multiples(2 * count, 1),
    rowStart,
    column,
    violations,
    counts,
    tableauWord: new Int32Array(count),
    urStart: new Int32Array(1),
    rowUr,
  };
}

function multiples(count: number, step: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let index = 0; index < count; index++) numbers[index] = index * step;
  return numbers;
}
