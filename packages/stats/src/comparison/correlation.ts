import { criticalZ } from "@harmonia/numerics";

export interface Correlation {
  pearson: number;
  /** A 95% interval for Pearson's r, by Fisher's transformation. Null with under four points. */
  interval: { low: number; high: number } | null;
  spearman: number;
}

/** Null if either list does not vary, or holds a value that is not finite. */
export function correlate(xs: readonly number[], ys: readonly number[]): Correlation | null {
  const r = pearson(xs, ys);
  if (r === null) return null;
  const margin = criticalZ(0.95) / Math.sqrt(xs.length - 3);
  const [low, high] = [-margin, margin].map((shift) => Math.tanh(Math.atanh(r) + shift));
  return {
    pearson: r,
    interval: xs.length > 3 ? { low, high } : null,
    spearman: pearson(ranks(xs), ranks(ys)) as number,
  };
}

export function pearson(xs: readonly number[], ys: readonly number[]): number | null {
  const [x, y] = [standardise(xs), standardise(ys)];
  if (!x || !y) return null;
  const r = x.reduce((sum, value, at) => sum + value * y[at], 0);
  return Math.max(-1, Math.min(1, r));
}

/** Centred, and scaled to a length of 1. */
function standardise(values: readonly number[]): number[] | null {
  if (!values.every(Number.isFinite) || values.every((value) => alike(value, values[0])))
    return null;
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  const length = values.reduce((total, value) => Math.hypot(total, value - mean), 0);
  return values.map((value) => (value - mean) / length);
}

/** Tied values share the mean of their ranks. */
function ranks(values: readonly number[]): number[] {
  const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
  const ranked = new Array<number>(values.length);
  for (let from = 0, to = 0; from < order.length; from = to) {
    while (to < order.length && alike(values[order[to]], values[order[from]])) to++;
    for (let at = from; at < to; at++) ranked[order[at]] = (from + to + 1) / 2;
  }
  return ranked;
}

/** Harmonies that differ only by rounding are a tie. */
function alike(a: number, b: number): boolean {
  return Math.abs(a - b) <= 1e-12 * Math.abs(a);
}
