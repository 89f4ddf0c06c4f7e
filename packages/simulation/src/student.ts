const FEW_DEGREES = [12.7062, 4.30265, 3.18245, 2.77645];

/** The 97.5th percentile of Student's t, to within 0.001 (Abramowitz and Stegun, 26.7.5). */
export function studentQuantile(degrees: number): number {
  const series = [1.959964, 2.372272, 2.822499, 2.555852, 1.589535];
  return FEW_DEGREES[degrees - 1] ?? series.reduceRight((sum, term) => term + sum / degrees);
}
