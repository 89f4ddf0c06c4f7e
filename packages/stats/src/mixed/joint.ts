import { type Design, evaluateLoss, forEachSpread, type Likelihood } from "@harmonia/maxent";
import { inner } from "@harmonia/numerics";
import type { Contrasts } from "./contrasts.js";

/**
 * Minus the log density of the counts and the effects together. A row's cost, which is minus its
 * harmony, is its fixed cost plus its contrast times the effects, over its tableau's temperature.
 */
export interface Joint {
  readonly likelihood: Likelihood;
  /** Set by the parameters: by row, by cell of a contrast, and by tableau. */
  readonly fixedCost: Float64Array;
  readonly cells: Float64Array;
  readonly inverseTemperature: Float64Array;
  /** Set by `evaluate`: each row's cost, and its observed less its expected tokens. */
  readonly cost: Float64Array;
  readonly excess: Float64Array;
  evaluate(effects: Float64Array, gradient: Float64Array): number;
  /** The contrasts' weights. `convex` leaves the negative ones out. */
  weights(convex: boolean): Float64Array;
  /** Writes the cost that some effects give each row, under these or other cells. */
  costsOf(effects: Float64Array, into: Float64Array, values?: Float64Array): void;
  /** Adds the transpose of that, applied to a number for each row. */
  addToEffects(byRow: Float64Array, into: Float64Array): void;
  /** Adds a multiple of the loss's Hessian in the costs, applied to a change in them. */
  addCurvature(change: Float64Array, times: number, into: Float64Array): void;
}

export function jointOf(design: Design, contrasts: Contrasts): Joint {
  const { tableauStart, tokens } = design;
  const { count, start, column, tableau, mass, left, right } = contrasts;
  const rows = design.count.length;
  const [fixedCost, cost, excess] = [0, 1, 2].map(() => new Float64Array(rows));
  const [cells, weights] = [new Float64Array(column.length), new Float64Array(count)];
  const inverseTemperature = new Float64Array(tokens.length).fill(1);
  const chances = new Float64Array(2 * rows + 1).fill(1);
  // Each row is given a constraint of its own, whose weight is its cost.
  const rowStart = new Int32Array(rows + 1);
  for (let row = 0; row <= rows; row++) rowStart[row] = row;
  const likelihood = {
    design: { ...design, rowStart, column: rowStart, difference: new Float64Array(rows).fill(1) },
    probability: chances.subarray(0, rows),
    share: chances.subarray(rows, 2 * rows),
  };

  function costsOf(effects: Float64Array, into: Float64Array, values = cells): void {
    for (let row = 0, cell = 0; row < rows; row++) {
      let sum = 0;
      for (const end = start[row + 1]; cell < end; cell++)
        sum += values[cell] * effects[column[cell]];
      into[row] = sum * inverseTemperature[tableau[row]];
    }
  }

  function addToEffects(byRow: Float64Array, into: Float64Array): void {
    for (let row = 0, cell = 0; row < rows; row++) {
      const times = byRow[row] * inverseTemperature[tableau[row]];
      for (const end = start[row + 1]; cell < end; cell++)
        into[column[cell]] += times * cells[cell];
    }
  }

  function addFixedCosts(): void {
    for (let at = 0; at < tokens.length; at++) {
      const first = cost[tableauStart[at]];
      for (let row = tableauStart[at]; row < tableauStart[at + 1]; row++)
        cost[row] += inverseTemperature[at] * fixedCost[row] - first;
    }
  }

  let [source, target, multiple]: [Float64Array, Float64Array, number] = [cost, cost, 0];
  function addCovariance(first: number, end: number, p: Float64Array, total: number): void {
    let mean = 0;
    for (let row = first; row < end; row++) mean += p[row] * source[row];
    for (let row = first; row < end; row++)
      target[row] += multiple * total * p[row] * (source[row] - mean);
  }

  return {
    likelihood,
    fixedCost,
    cells,
    inverseTemperature,
    cost,
    excess,
    costsOf,
    addToEffects,
    evaluate(effects: Float64Array, gradient: Float64Array): number {
      costsOf(effects, cost);
      addFixedCosts();
      const loss = evaluateLoss(likelihood, cost, excess);
      gradient.set(effects);
      addToEffects(excess, gradient);
      return loss + inner(effects, effects) / 2;
    },
    weights(convex: boolean): Float64Array {
      for (let at = 0; at < count; at++) {
        const scale = inverseTemperature[tableau[at]];
        const total = convex && mass[at] < 0 ? 0 : mass[at];
        weights[at] = total * scale * scale * chances[left[at]] * chances[right[at]];
      }
      return weights;
    },
    addCurvature(change: Float64Array, times: number, into: Float64Array): void {
      [source, target, multiple] = [change, into, times];
      forEachSpread(likelihood, 0, tokens.length, false, addCovariance);
    },
  };
}
