import { forEachSpread, type Likelihood } from "./likelihood.js";

/** The Hessian of the loss, used without being written out: for many constraints that is cheaper. */
export interface HessianProducts {
  times(v: Float64Array, into: Float64Array, convex: boolean): void;
  /** Leaves the parses out, so that it is never negative. */
  diagonal(into: Float64Array): void;
}

export function hessianProducts(likelihood: Likelihood, negligible: number): HessianProducts {
  const { rowStart, column, difference, tokens, sourceRow } = likelihood.design;
  const moved = new Float64Array(sourceRow.length);
  const mean = new Float64Array(likelihood.design.columns);
  let [source, target]: Float64Array[] = [mean, mean];

  function addProduct(first: number, end: number, p: Float64Array, mass: number): void {
    const [v, into, least] = [source, target, negligible / Math.abs(mass)];
    let average = 0;
    for (let row = first; row < end; row++) {
      if (p[row] <= least) continue;
      let sum = 0;
      for (let cell = rowStart[row], stop = rowStart[row + 1]; cell < stop; cell++) {
        sum += v[column[cell]] * difference[cell];
      }
      moved[row] = sum;
      average += p[row] * sum;
    }
    for (let row = first; row < end; row++) {
      if (p[row] <= least) continue;
      const pull = mass * p[row] * (moved[row] - average);
      for (let cell = rowStart[row], stop = rowStart[row + 1]; cell < stop; cell++) {
        into[column[cell]] += pull * difference[cell];
      }
    }
  }

  function addVariances(first: number, end: number, p: Float64Array, mass: number): void {
    const into = target;
    for (let row = first; row < end; row++) {
      for (let cell = rowStart[row], stop = rowStart[row + 1]; cell < stop; cell++) {
        const part = p[row] * difference[cell];
        const at = column[cell];
        // The square of the mean grows by this much with each part.
        into[at] += mass * part * (difference[cell] - 2 * mean[at] - part);
        mean[at] += part;
      }
    }
    if (mean.length < rowStart[end] - rowStart[first]) mean.fill(0);
    else for (let cell = rowStart[first]; cell < rowStart[end]; cell++) mean[column[cell]] = 0;
  }

  return {
    times(v: Float64Array, into: Float64Array, convex: boolean): void {
      [source, target] = [v, into.fill(0)];
      forEachSpread(likelihood, 0, tokens.length, convex, addProduct);
    },
    diagonal(into: Float64Array): void {
      target = into.fill(0);
      forEachSpread(likelihood, 0, tokens.length, true, addVariances);
    },
  };
}
