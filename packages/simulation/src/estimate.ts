import { studentQuantile } from "@harmonia/numerics";

/** A measure across runs. `low` and `high` bound the 95% confidence interval of the mean. */
export interface Estimate {
  mean: number | null;
  sd: number | null;
  low: number | null;
  high: number | null;
}

/** All that need be kept of a measure's values as they come (Welford's method). */
export interface Moments {
  runs: number;
  mean: number;
  squares: number;
}

export const NO_RUNS: Moments = { runs: 0, mean: 0, squares: 0 };

export function withValue({ runs, mean, squares }: Moments, value: number): Moments {
  const next = mean + (value - mean) / (runs + 1);
  return { runs: runs + 1, mean: next, squares: squares + (value - mean) * (value - next) };
}

export function toEstimate({ runs, mean, squares }: Moments): Estimate {
  if (runs === 0 || Number.isNaN(mean)) return { mean: null, sd: null, low: null, high: null };
  if (runs < 2) return { mean, sd: null, low: null, high: null };
  const sd = Math.sqrt(squares / (runs - 1));
  const margin = (studentQuantile(0.975, runs - 1) * sd) / Math.sqrt(runs);
  return { mean, sd, low: mean - margin, high: mean + margin };
}

/** From a measure's value in each run. One that is NaN in any run has no mean. */
export function estimate(values: readonly number[]): Estimate {
  return toEstimate(values.reduce(withValue, NO_RUNS));
}
