import type { Design } from "@harmonia/maxent";
import { inner } from "@harmonia/numerics";
import type { Contrasts } from "./contrasts.js";

/** Something for each of the joint density's inputs: by row, by cell, and by tableau. */
export interface Inputs {
  fixedCost: Float64Array;
  cells: Float64Array;
  logInverseTemperature: Float64Array;
}

/**
 * The parameters are the weights, then the slope of the log temperature on each covariate, then the
 * entries of the covariances' roots. The inputs are linear in them.
 */
export interface Parameters {
  readonly size: number;
  readonly firstEntry: number;
  /** Writes the inputs at a point, or with `change` their change along a direction. */
  toInputs(point: Float64Array, into: Inputs, change: boolean): void;
  /** Turns derivatives by the inputs into derivatives by the parameters. */
  fromInputs(slopes: Inputs, into: Float64Array): void;
}

/** Each covariate in `logTemperature` has a value for each of the design's tableaux. */
export function parametersOf(
  { columns, rowStart, column, difference, count }: Design,
  { entries, partCell, partEntry, partValue }: Contrasts,
  logTemperature: readonly Float64Array[],
): Parameters {
  const firstEntry = columns + logTemperature.length;
  const roots = new Float64Array(entries + 1);

  function multiplyRows(weights: Float64Array, into: Float64Array): void {
    for (let row = 0, cell = 0; row < count.length; row++) {
      let sum = 0;
      for (const end = rowStart[row + 1]; cell < end; cell++)
        sum += difference[cell] * weights[column[cell]];
      into[row] = sum;
    }
  }

  function addRows(times: Float64Array, into: Float64Array): void {
    for (let row = 0, cell = 0; row < count.length; row++) {
      for (const end = rowStart[row + 1]; cell < end; cell++)
        into[column[cell]] += times[row] * difference[cell];
    }
  }

  /** Adds a product with the sparse matrix of parts, or with its transpose. */
  function addParts(x: Float64Array, from: Int32Array, into: Float64Array, to: Int32Array): void {
    for (let part = 0; part < partValue.length; part++)
      into[to[part]] += partValue[part] * x[from[part]];
  }

  return {
    size: firstEntry + entries,
    firstEntry,
    toInputs(
      point: Float64Array,
      { fixedCost, cells, logInverseTemperature }: Inputs,
      change: boolean,
    ): void {
      multiplyRows(point, fixedCost);
      roots.set(point.subarray(firstEntry));
      roots[entries] = +!change;
      addParts(roots, partEntry, cells.fill(0), partCell);
      logInverseTemperature.fill(0);
      logTemperature.forEach((values, each) => {
        for (let at = 0; at < values.length; at++)
          logInverseTemperature[at] -= point[columns + each] * values[at];
      });
    },
    fromInputs({ fixedCost, cells, logInverseTemperature }: Inputs, into: Float64Array): void {
      addRows(fixedCost, into.fill(0));
      addParts(cells, partCell, roots.fill(0), partEntry);
      into.set(roots.subarray(0, entries), firstEntry);
      for (const [each, values] of logTemperature.entries())
        into[columns + each] = -inner(values, logInverseTemperature);
    },
  };
}
