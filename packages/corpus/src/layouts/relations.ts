/** A column's values, a list a tableau. */
export type Column = number[][];

/** As `flat`, which is many times slower. */
export const flatten = (column: Column): number[] => ([] as number[]).concat(...column);
export const sum = (values: number[]): number => values.reduce((total, each) => total + each, 0);
export const isWhole = (values: number[]): boolean => values.every(Number.isInteger);
export const largest = (values: number[]): number => Math.max(0, ...values.map(Math.abs));
export const varies = (column: Column): boolean =>
  column.some((each) => each.some((value) => value !== each[0]));

/** How far the values may have been moved by rounding them to the decimals that they show. */
export function roundingOf(values: number[]): number {
  if (isWhole(values)) return 1e-6;
  const decimals = [1, 2, 3, 4, 5].find((digits) =>
    values.every((value) => Number(value.toFixed(digits)) === value),
  );
  return 0.51 * 10 ** -(decimals ?? 6);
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
  const flat = flatten(column);
  const whole = isWhole(flat);
  // Small whole numbers fall into any pattern by chance.
  const rich = !whole || largest(values) >= 10 || new Set(values).size > 3;
  const rounding = whole && largest(values) >= 30 ? 0.51 : roundingOf(flat);
  const addsUpTo = (
    target: (tableau: number) => number,
    among = seen,
    of = (value: number): number => value,
  ): boolean =>
    among.length > 0 &&
    2 * among.length > seen.length &&
    among.every(
      (at) => Math.abs(sum(column[at].map(of)) - target(at)) <= rounding * column[at].length,
    );
  const all = [...column.keys()].filter((tableau) => column[tableau].some(Boolean));
  const isShares =
    rich &&
    [1, 100].some(
      (total) =>
        (!whole || (total > 1 && (all.length > 1 || largest(values) >= 30))) &&
        addsUpTo(() => total, all),
    );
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
  if (!whole && varies(column) && addsUpTo(() => 0, all))
    return { why: "adds up to 0, as errors do" };
  const isTotal = (at: number): boolean =>
    column[at].some(Boolean) &&
    column[at].every((value) => value === 0 || value === sum(counts[at]));
  if (largest(values) > 3 && seen.every(isTotal))
    return {
      why: "holds each tableau's total",
      kind: varies(column) || !isWhole(tokens) ? undefined : "repeat",
    };
  if (rich && risesWith(values, tokens)) return { why: "rises and falls with the frequencies" };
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
