import type { Choices } from "@harmonia/maxent";
import type { Predictor } from "./predictors.js";
import type { Response } from "./response.js";

/**
 * Logistic regression as MaxEnt: each row is a tableau of a success and a failure. The predictors
 * are the failure's violations, so that a weight is a coefficient on the log odds of success, and
 * each level of `words` is a word with one UR constraint, which favours success.
 */
export function asChoices(
  { successes, failures }: Response,
  predictors: readonly Predictor[],
  words?: Predictor,
): Choices {
  const rows = successes.length;
  const rowStart = new Int32Array(2 * rows + 1);
  const column = new Int32Array(rows * predictors.length);
  const violations = new Float64Array(column.length);
  const counts = new Float64Array(2 * rows);
  const rowUr = new Int32Array(2 * rows).fill(-1);
  let cells = 0;
  for (let row = 0; row < rows; row++) {
    rowStart[2 * row + 1] = cells;
    let first = 0;
    for (const { names, codes, values } of predictors) {
      if (codes[row] >= 0 && values[row] !== 0) {
        column[cells] = first + codes[row];
        violations[cells++] = values[row];
      }
      first += names.length;
    }
    rowStart[2 * row + 2] = cells;
    counts[2 * row] = successes[row];
    counts[2 * row + 1] = failures[row];
    if (words) rowUr[2 * row] = words.codes[row];
  }
  const tableauStart = multiples(rows + 1, 2);
  return {
    tableauStart,
    surfaceStart: tableauStart,
    rowSurface: multiples(2 * rows, 1),
    rowStart,
    column: column.subarray(0, cells),
    violations: violations.subarray(0, cells),
    counts,
    tableauWord: words ? new Int32Array(words.codes) : new Int32Array(rows),
    urStart: multiples((words?.names.length ?? 0) + 1, 1),
    rowUr,
  };
}

export function multiples(count: number, step: number): Int32Array {
  const numbers = new Int32Array(count);
  for (let index = 0; index < count; index++) numbers[index] = index * step;
  return numbers;
}
