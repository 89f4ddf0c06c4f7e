/** Each of these is null where it does not exist. */
export function mean(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}

export function median(values: readonly number[]): number | null {
  const [sorted, middle] = [Float64Array.from(values).sort(), (values.length - 1) / 2];
  return values.length > 0 ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : null;
}

/** Pearson's r. */
export function correlation(pairs: readonly (readonly [number, number])[]): number | null {
  const centre = [0, 1].map((side) => mean(pairs.map((pair) => pair[side])) ?? 0);
  const product = (a: number, b: number): number =>
    pairs.reduce((sum, pair) => sum + (pair[a] - centre[a]) * (pair[b] - centre[b]), 0);
  const r = product(0, 1) / Math.sqrt(product(0, 0) * product(1, 1));
  return Number.isFinite(r) ? r : null;
}
