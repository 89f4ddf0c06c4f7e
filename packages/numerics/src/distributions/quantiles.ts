import normal from "@stdlib/stats-base-dists-normal-quantile";
import student from "@stdlib/stats-base-dists-t-quantile";

/**
 * The value below which Student's t falls with probability `p`, as R's `qt` gives it. The degrees
 * of freedom may be fractional or infinite.
 *
 * @example
 * studentQuantile(0.975, 9); // 2.262
 */
export function studentQuantile(p: number, degrees: number): number {
  return degrees === Infinity ? normal(p, 0, 1) : student(p, degrees);
}

/** How many standard errors either side of an estimate make an interval: 1.96 for 0.95. */
export function criticalZ(level: number): number {
  return -normal((1 - level) / 2, 0, 1);
}

/** The same where the standard error is itself estimated, with so many degrees of freedom. */
export function criticalT(level: number, degrees: number): number {
  return -studentQuantile((1 - level) / 2, degrees);
}
