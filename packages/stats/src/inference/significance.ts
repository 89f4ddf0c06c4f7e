import { boundaryP, chiSquareP } from "@harmonia/numerics";
import { testEffect } from "./design-effect.js";
import type { Dispersion } from "./dispersion.js";
import type { LikelihoodRatio } from "./errors.js";

/** A likelihood-ratio test of some constraints. */
export interface ConstraintTest extends LikelihoodRatio {
  /** True if the weights tested cannot be negative, so that only a rise counts against 0. */
  oneSided: boolean;
  /** What `chiSquare` was divided by to get `p`. It is 1 unless the data are overdispersed. */
  inflation: number;
}

/** `logs` gives each surface's log probability under the larger fit and the smaller. */
export function testGain(
  gain: Omit<ConstraintTest, "p" | "inflation">,
  dispersion: Dispersion | null,
  logs: () => [Float64Array, Float64Array],
): ConstraintTest {
  const { chiSquare, degrees, oneSided } = gain;
  const inflation = dispersion && chiSquare > 0 ? testEffect(dispersion, ...logs()) : 1;
  const tail = oneSided ? boundaryP : chiSquareP;
  const p = tail(chiSquare / inflation, degrees, dispersion?.summary.degrees);
  return { ...gain, inflation, p };
}
