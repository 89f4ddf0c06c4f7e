import type { Terms } from "@harmonia/maxent";
import { backward, dot, forward, gather, scatter } from "@harmonia/numerics";
import { type Column, sparseColumn } from "./predictors.js";

/** Columns that span the same space as the predictors, and are safe to compute with. */
export interface Conditioned {
  columns: Column[];
  /** Predictor → its coefficient, as a sum of those of `columns`. Empty if it is a repeat. */
  coefficients: Terms[];
  /** Each predictor that can be computed from earlier ones → those. */
  repeats: Map<number, number[]>;
}

/** Shares of a column's length that earlier columns leave unexplained. The second is `glm`'s. */
const NEARLY_REPEATED = 1e-2;
const REPEATED = 1e-11;
/** Shares of it below which an earlier column's part is rounding, and is not named as a cause. */
const ROUNDING = 1e-15;
const INVOLVED = 1e-7;

/**
 * The square of a year is all but a combination of the year and the intercept, and sums of products
 * lose what is left to rounding. So such a column is replaced by its residual on the earlier ones
 * (Gram and Schmidt's method). The others are only rescaled, and stay sparse.
 *
 * `counts` is 1 for a row that has tokens, and 0 for one that has no say.
 */
export function condition(
  predictors: readonly Column[],
  counts: Float64Array,
  nearly = NEARLY_REPEATED,
): Conditioned {
  const most = predictors.length;
  const columns: Column[] = [];
  /** Column → the predictors that it is a sum of. */
  const recipes: Terms[] = [];
  const repeats = new Map<number, number[]>();
  /** The Cholesky factor of the columns' sums of products. Rows to come are the identity's. */
  const factor = new Float64Array(most * most);
  for (let at = 0; at < most; at++) factor[at * most + at] = 1;
  const [dense, counted] = [new Float64Array(counts.length), new Float64Array(counts.length)];
  /** The length of each predictor, and of each column. */
  const [lengths, sizes]: number[][] = [[], []];

  /** The coordinates of `dense` on orthonormal axes that span the columns, and its length. */
  function project(): { along: Float64Array; length: number } {
    for (let row = 0; row < dense.length; row++) counted[row] = dense[row] * counts[row];
    const along = new Float64Array(most);
    columns.forEach(({ rows, values }, at) => {
      along[at] = gather(rows, values, 0, rows.length, counted);
    });
    forward(factor, most, 0, along, 0);
    return { along, length: Math.sqrt(dot(counted, 0, counted, 0, counted.length)) };
  }

  predictors.forEach(({ rows, values }, predictor) => {
    const largest = largestSize(values) || 1;
    scatter(rows, values, 0, rows.length, 1 / largest, dense.fill(0));
    const recipe: Terms = new Map([[predictor, 1 / largest]]);
    let { along, length } = project();
    const whole = length;
    lengths.push(whole * largest);
    const unexplained = (): number => length ** 2 - dot(along, 0, along, 0, most);
    while (length > REPEATED * whole) {
      const multiples = along.slice();
      backward(factor, most, 0, multiples, 0);
      // Rounding grows with the largest of the parts that cancel, which may exceed the column.
      const parts = sizes.map((size, at) => Math.abs(multiples[at]) * size);
      if (unexplained() > (nearly * Math.max(length, ...parts)) ** 2) break;
      columns.forEach((column, at) => {
        if (parts[at] < ROUNDING * whole) return;
        scatter(column.rows, column.values, 0, column.rows.length, -multiples[at], dense);
        for (const [other, by] of recipes[at])
          recipe.set(other, (recipe.get(other) ?? 0) - multiples[at] * by);
      });
      ({ along, length } = project());
    }
    if (length <= REPEATED * whole) {
      const needed = [...recipe].filter(
        ([other, by]) => other !== predictor && Math.abs(by) * lengths[other] > INVOLVED * whole,
      );
      repeats.set(
        predictor,
        needed.map(([other]) => other).sort((a, b) => a - b),
      );
      return;
    }
    const stretch = whole / length;
    along[columns.length] = Math.sqrt(unexplained());
    factor.set(
      along.map((value) => value * stretch),
      columns.length * most,
    );
    sizes.push(whole);
    for (let row = 0; row < dense.length; row++) dense[row] *= stretch;
    columns.push(sparseColumn(dense));
    recipes.push(new Map([...recipe].map(([other, by]) => [other, by * stretch])));
  });

  const coefficients = predictors.map((): Terms => new Map());
  recipes.forEach((recipe, column) => {
    for (const [predictor, by] of recipe) coefficients[predictor].set(column, by);
  });
  return { columns, coefficients, repeats };
}

function largestSize(values: Float64Array): number {
  let largest = 0;
  for (let at = 0; at < values.length; at++) largest = Math.max(largest, Math.abs(values[at]));
  return largest;
}
