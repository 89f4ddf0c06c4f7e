import type { Dataset, Diagnostic } from "@harmonia/core";
import { formatCount, listNames } from "@harmonia/core/authoring";

/** Fewer errors than this share mean that the data are learned, whatever the weights still do. */
const SETTLED_ERROR_RATE = 0.01;
/** A weight that only jitters moves about √errors updates; this many times that is a trend. */
const TREND = 5;

export interface DriftWatch {
  /** The step at which the watch begins. */
  from: number;
  begin(errors: number): void;
  diagnose(step: number, errors: number, rate: number): Diagnostic[];
}

/** Watches the end of a run for weights that errors still push steadily one way. */
export function driftWatch(data: Dataset, weights: Float64Array, from: number): DriftWatch {
  let before: { weights: Float64Array; errors: number } | undefined;
  return {
    from,
    begin(errors: number): void {
      before = { weights: weights.slice(), errors };
    },
    diagnose(step: number, total: number, rate: number): Diagnostic[] {
      if (!before) return [];
      const errors = total - before.errors;
      const errorRate = errors / (step - from);
      const earlier = before.weights;
      const constraints = data.constraints.filter(
        (_, column) =>
          Math.abs(weights[column] - earlier[column]) > TREND * rate * Math.sqrt(errors),
      );
      if (errorRate < SETTLED_ERROR_RATE || constraints.length === 0) return [];
      const message = `The learner did not converge: over the last ${formatCount(step - from)} steps ${(100 * errorRate).toFixed(0)}% of its guesses were wrong, and ${listNames(constraints)} still moved steadily one way. It needs more steps, or cannot learn these data.`;
      return [{ kind: "not-converged", constraints, message }];
    },
  };
}
