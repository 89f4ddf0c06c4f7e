import { namesResult } from "./headers.js";
import { type Column, isWhole, roundingOf, sum, varies } from "./relations.js";

/** Which of the `tested` columns are weighted sums of the others, or e to such a sum. */
export function harmoniesAmong(
  tested: number[],
  all: number[],
  columns: Column[],
  flat: number[][],
  names: string[],
): number[] {
  const sizes = flat.map((values) => sum(values.map(Math.abs)));
  const plain = all.filter((at) => isWhole(flat[at]) && !namesResult(names[at]));
  // A harmony has a value wherever there are marks, and is fractional or else at an edge and larger than them all.
  const likely = tested.filter((at) => {
    const rest = plain.filter((other) => sizes[other] !== sizes[at]).map((other) => sizes[other]);
    const standsOut =
      !isWhole(flat[at]) ||
      (rest.length > 1 &&
        sizes[at] >= sum(rest) &&
        (at === plain[0] || at >= plain[plain.length - 2]));
    if (!namesResult(names[at]) && !(standsOut && varies(columns[at]))) return false;
    const marked = flat[at].filter((_, row) =>
      plain.some((other) => other !== at && flat[other][row]),
    );
    return marked.filter(Boolean).length > 0.6 * marked.length;
  });
  if (likely.length === 0 || all.length > MOST_COLUMNS) return [];
  const span = new Span();
  for (const at of all) if (!likely.includes(at)) span.add(flat[at]);
  return likely
    .sort((a, b) => +isWhole(flat[b]) - +isWhole(flat[a]))
    .filter((at) => {
      const [values, rounding, rank] = [flat[at], roundingOf(flat[at]), span.basis.length];
      const logs = values.map((value) => Math.log(value || rounding));
      const follows =
        span.has(
          values,
          values.map((value) => (value ? rounding : 1e-6)),
        ) ||
        (!isWhole(values) &&
          span.has(
            logs,
            values.map((value) => (value ? (2 * rounding) / value : 10)),
          ));
      // With no more rows than constraints, any column is a weighted sum of the others.
      const isTelling =
        values.filter(Boolean).length > rank || (!isWhole(values) && rank > 1 && at >= rank);
      if (follows && (isTelling || namesResult(names[at]))) return true;
      span.add(values);
      return false;
    });
}

/** Past this many, the sample has too few rows to show anything. */
const MOST_COLUMNS = 400;

/** The weighted sums of some columns, kept as an orthonormal basis (modified Gram-Schmidt). */
class Span {
  readonly basis: number[][] = [];

  add(values: number[]): void {
    const rest = this.residual(values);
    const norm = Math.hypot(...rest);
    if (norm > 1e-6) this.basis.push(rest.map((value) => value / norm));
  }

  /** Whether the values are such a sum, give or take an error in each. */
  has(values: number[], errors: number[]): boolean {
    return Math.hypot(...this.residual(values)) <= Math.hypot(...errors);
  }

  private residual(values: number[]): number[] {
    const rest = [...values];
    for (const unit of this.basis) {
      let along = 0;
      for (let row = 0; row < rest.length; row++) along += unit[row] * rest[row];
      for (let row = 0; row < rest.length; row++) rest[row] -= along * unit[row];
    }
    return rest;
  }
}
