import { finish, type Random } from "@harmonia/core";
import { type Design, maxEntObjective, type Search, search } from "@harmonia/maxent";
import { createArrow, factorArrow, type Penalty } from "@harmonia/numerics";

/** A likelihood with whatever is not a weight (a word's own effects) optimised or integrated out. */
export interface Model {
  readonly design: Design;
  /** `near` is an estimate under a similar penalty, to start from. */
  estimate(penalty: Penalty, near?: Estimate): Estimate;
}

/** `point` and `gradient` have an entry for each column of the design. */
export interface Estimate extends Search {
  /** The standard deviation of each group of random effects. */
  sd: number[];
  /**
   * The Cholesky factor of the Hessian among these columns, followed by any variances, with the
   * other weights held still. Null if the likelihood is flat in some direction.
   */
  hessianFactor(columns: readonly number[]): Float64Array | null;
}

/** A model without random effects. */
export function plainModel(
  design: Design,
  start: Float64Array,
  random: Random,
  restarts?: number,
): Model {
  const objective = maxEntObjective(design);
  const { shared } = design;

  function hessianFactor(
    { precision }: Penalty,
    point: Float64Array,
    columns: readonly number[],
  ): Float64Array | null {
    objective.evaluate(point, new Float64Array(point.length));
    const hessian = objective.hessian();
    const free = Uint8Array.from(point, (weight, at) => +(at >= shared && weight > 0));
    for (const column of columns) free[column] = 1;
    const factor = createArrow(hessian.shape);
    if (!factorArrow(hessian, free, precision, factor)) return null;
    return submatrix(factor.values, shared, columns);
  }

  return {
    design,
    estimate(penalty: Penalty, near?: Estimate): Estimate {
      const found = finish(search(objective, penalty, near?.point ?? start, random, restarts));
      return {
        ...found,
        sd: [],
        hessianFactor: (columns: readonly number[]): Float64Array | null =>
          hessianFactor(penalty, found.point, columns),
      };
    },
  };
}

export function submatrix(
  matrix: Float64Array,
  size: number,
  kept: readonly number[],
): Float64Array {
  const part = new Float64Array(kept.length ** 2);
  for (let i = 0; i < kept.length; i++) {
    for (let j = 0; j < kept.length; j++)
      part[i * kept.length + j] = matrix[kept[i] * size + kept[j]];
  }
  return part;
}
