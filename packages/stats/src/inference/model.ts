import type { Random } from "@harmonia/core";
import { halfwayAfter } from "@harmonia/core/authoring";
import { type Design, maxEntObjective, type Search, search } from "@harmonia/maxent";
import { createArrow, factorArrow, type Penalty } from "@harmonia/numerics";
import type { TermEstimate } from "../mixed/groups.js";

/** A likelihood with whatever is not a weight (a word's own effects) optimised or integrated out. */
export interface Estimator {
  readonly design: Design;
  /** `near` is an estimate under a similar penalty, to start from. Yields the share that is done. */
  estimate(penalty: Penalty, near?: Estimate): Generator<number, Estimate>;
}

/** `point` and `gradient` have an entry for each column of the design. */
export interface Estimate extends Search {
  /** Any random effects, term by term. */
  terms: TermEstimate[];
  /** The slope of the log temperature on each of its covariates. */
  logTemperature: number[];
  /** With either: the weights, then those slopes, then the entries of the covariances' roots. */
  parameters?: Float64Array;
  /**
   * The Cholesky factor of the Hessian among these parameters, with the other weights held still
   * and any variances following. Null if the likelihood is flat in some direction.
   */
  hessianFactor(columns: readonly number[]): Factoring;
}

export type Factoring = Generator<number, Float64Array | null>;

/** A model without random effects. */
export function plainModel(
  design: Design,
  start: Float64Array,
  random: Random,
  restarts?: number,
): Estimator {
  const objective = maxEntObjective(design);
  const { shared } = design;

  function* hessianFactor(
    { precision }: Penalty,
    point: Float64Array,
    columns: readonly number[],
  ): Factoring {
    objective.evaluate(point, new Float64Array(point.length));
    const hessian = objective.hessian();
    yield 0.5;
    const free = Uint8Array.from(point, (weight, at) => +(at >= shared && weight > 0));
    for (const column of columns) free[column] = 1;
    const factor = createArrow(hessian.shape);
    if (!factorArrow(hessian, free, precision, factor)) return null;
    return submatrix(factor.values, shared, columns);
  }

  return {
    design,
    *estimate(penalty: Penalty, near?: Estimate): Generator<number, Estimate> {
      const searching = search(objective, penalty, near?.point ?? start, random, restarts);
      const found = yield* halfwayAfter(design.hidden ? 500 : 8, searching);
      return {
        ...found,
        terms: [],
        logTemperature: [],
        hessianFactor: (columns: readonly number[]): Factoring =>
          hessianFactor(penalty, found.point, columns),
      };
    },
  };
}

function submatrix(matrix: Float64Array, size: number, kept: readonly number[]): Float64Array {
  const part = new Float64Array(kept.length ** 2);
  for (let i = 0; i < kept.length; i++) {
    for (let j = 0; j < kept.length; j++)
      part[i * kept.length + j] = matrix[kept[i] * size + kept[j]];
  }
  return part;
}
