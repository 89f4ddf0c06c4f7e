import { boundaryP, chiSquareP } from "@harmonia/numerics";
import type { Clustering } from "./clustering.js";
import { testEffect } from "./design-effect.js";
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
  clustering: Clustering | null,
  logs: () => [Float64Array, Float64Array],
): ConstraintTest {
  const { chiSquare, degrees, oneSided } = gain;
  const inflation = clustering && chiSquare > 0 ? testEffect(clustering, ...logs()) : 1;
  const tail = oneSided ? boundaryP : chiSquareP;
  const p = tail(chiSquare / inflation, degrees, clustering?.degrees);
  return { ...gain, inflation, p };
}
