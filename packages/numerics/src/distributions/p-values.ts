import betainc from "@stdlib/math-base-special-betainc";
import gammainc from "@stdlib/math-base-special-gammainc";

/**
 * The chance of a chi-square at least this large. Computed as an upper tail, so never rounded to 0.
 * If it was divided by a variance that was estimated on `scaleDegrees`, this is the F test.
 */
export function chiSquareP(chiSquare: number, degrees: number, scaleDegrees = Infinity): number {
  if (chiSquare <= 0) return 1;
  if (chiSquare === Infinity) return 0;
  return scaleDegrees === Infinity
    ? gammainc(chiSquare / 2, degrees / 2, true, true)
    : betainc(scaleDegrees / (scaleDegrees + chiSquare), scaleDegrees / 2, degrees / 2);
}

/**
 * For a likelihood-ratio test in which one of the parameters is tested at the edge of its range,
 * as a weight or a variance of 0 is: an even mixture of two chi-squares (Self and Liang 1987).
 */
export function boundaryP(chiSquare: number, degrees = 1, scaleDegrees = Infinity): number {
  if (chiSquare <= 0) return 1;
  const fewer = degrees > 1 ? chiSquareP(chiSquare, degrees - 1, scaleDegrees) : 0;
  return (chiSquareP(chiSquare, degrees, scaleDegrees) + fewer) / 2;
}

/** Two-sided, for a standard normal statistic. */
export function normalP(z: number): number {
  return chiSquareP(z * z, 1);
}
