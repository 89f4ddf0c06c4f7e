import gammainc from "@stdlib/math-base-special-gammainc";

/** The chance of a chi-square at least this large. Computed as an upper tail, so never rounded to 0. */
export function chiSquareP(chiSquare: number, degrees: number): number {
  if (chiSquare <= 0) return 1;
  return chiSquare === Infinity ? 0 : gammainc(chiSquare / 2, degrees / 2, true, true);
}

/**
 * For a likelihood-ratio test in which one of the parameters is tested at the edge of its range,
 * as a weight or a variance of 0 is: an even mixture of two chi-squares (Self and Liang 1987).
 */
export function boundaryP(chiSquare: number, degrees = 1): number {
  if (chiSquare <= 0) return 1;
  return (
    (chiSquareP(chiSquare, degrees) + (degrees > 1 ? chiSquareP(chiSquare, degrees - 1) : 0)) / 2
  );
}

/** Two-sided, for a standard normal statistic. */
export function normalP(z: number): number {
  return chiSquareP(z * z, 1);
}
