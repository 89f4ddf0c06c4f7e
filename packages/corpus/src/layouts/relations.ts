/** A column's values, a list a tableau. */
export type Column = number[][];

export const sum = (values: number[]): number => values.reduce((total, each) => total + each, 0);
export const isWhole = (values: number[]): boolean => values.every(Number.isInteger);
export const largest = (values: number[]): number => Math.max(0, ...values.map(Math.abs));

/** How far the values may have been moved by rounding them to the decimals that they show. */
export function roundingOf(values: number[]): number {
  const decimals = [0, 1, 2, 3, 4, 5].find((digits) =>
    values.every((value) => Number(value.toFixed(digits)) === value),
  );
  return decimals === 0 ? 1e-6 : 0.51 * 10 ** -(decimals ?? 6);
}

/** A way in which a column follows from the rest of the sheet. */
export interface Relation {
  why: string;
  /** A "repeat" of the counts is no accident, and a model's "output" vouches for its neighbours. */
  kind?: "repeat" | "output";
}

/** How a column depends on the counts, or adds up within each tableau as a model's output does. */
export function relationToCounts(column: Column, counts: Column): Relation | undefined {
  const seen = [...counts.keys()].filter((tableau) => sum(counts[tableau]) > 0);
  const [values, tokens] = [column, counts].map((each) => seen.flatMap((tableau) => each[tableau]));
  const whole = isWhole(column.flat());
  // Small whole numbers fall into any pattern by chance.
  const rich = !whole || largest(values) >= 10 || new Set(values).size > 3;
  const rounding = whole && largest(values) >= 30 ? 0.51 : roundingOf(column.flat());
  const addsUpTo = (
    target: (tableau: number) => number,
    among = seen,
    of = (value: number): number => value,
  ): boolean =>
    among.length > 0 &&
    among.every(
      (at) => Math.abs(sum(column[at].map(of)) - target(at)) <= rounding * column[at].length,
    );
  const all = [...column.keys()].filter((tableau) => column[tableau].some(Boolean));
  const varies = column.some((each) => each.some((value) => value !== each[0]));
  const isShares =
    rich && [1, 100].some((total) => (total > 1 || !whole) && addsUpTo(() => total, all));
  const isTokens = (rich || largest(values) > 2) && addsUpTo((tableau) => sum(counts[tableau]));
  const proportional = seen.every((at) => {
    const scale = sum(column[at]) / sum(counts[at]);
    return (
      scale > 0 &&
      column[at].every((value, row) => Math.abs(value - scale * counts[at][row]) <= 2 * rounding)
    );
  });
  // One value alone is in proportion to anything.
  const several = column.some((each) => each.filter(Boolean).length > 1);
  if (seen.length > 0 && proportional && (isShares || isTokens || (rich && several))) {
    const sure = (isShares || (isTokens && rich)) && all.length === seen.length && isWhole(tokens);
    return { why: "is in proportion to the frequencies", kind: sure ? "repeat" : undefined };
  }
  if (isShares || (!whole && addsUpTo(() => 1, all, Math.exp)))
    return { why: "adds up as probabilities do", kind: "output" };
  if (isTokens && rich) return { why: "adds up as expected counts do", kind: "output" };
  if (!whole && varies && addsUpTo(() => 0, all)) return { why: "adds up to 0, as errors do" };
  const isTotal = (at: number): boolean =>
    column[at].some(Boolean) &&
    column[at].every((value) => value === 0 || value === sum(counts[at]));
  if (largest(values) > 3 && seen.every(isTotal))
    return { why: "holds each tableau's total", kind: "repeat" };
  if (rich && risesWith(values, tokens)) return { why: "rises and falls with the frequencies" };
  const flat = column.flat();
  if (flat.length > 3 && flat.every((value, row) => value === flat[0] + row))
    return { why: "numbers the rows" };
  return undefined;
}

/** Whether the values are a rising function of the counts, such as a logarithm. */
function risesWith(values: number[], counts: number[]): boolean {
  const order = [...counts.keys()]
    .filter((row) => counts[row] > 0)
    .sort((a, b) => counts[a] - counts[b]);
  const step = (of: number[], at: number): number => Math.sign(of[order[at]] - of[order[at - 1]]);
  return (
    new Set(order.map((row) => values[row])).size > (isWhole(values) ? 4 : 3) &&
    order.every((_, at) => at === 0 || [0, step(counts, at)].includes(step(values, at)))
  );
}

/** The weighted sums of some columns, kept as an orthonormal basis (modified Gram-Schmidt). */
export class Span {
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
