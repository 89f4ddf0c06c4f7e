/** Each of these is null where it does not exist. */
export function mean(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}

export function median(values: readonly number[]): number | null {
  const [sorted, middle] = [Float64Array.from(values).sort(), (values.length - 1) / 2];
  return values.length > 0 ? (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2 : null;
}
