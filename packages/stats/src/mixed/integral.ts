import { type Design, forEachSpread } from "@harmonia/maxent";
import { inner } from "@harmonia/numerics";
import type { Contrasts } from "./contrasts.js";
import { effectsHessian } from "./effects-hessian.js";
import { jointOf } from "./joint.js";
import { modeFinder } from "./mode.js";
import type { Inputs, Parameters } from "./parameters.js";

/** Minus the log-likelihood with the random effects integrated out, by Laplace's approximation. */
export interface Integral {
  /** The likeliest standardised effects, at the parameters last evaluated. */
  readonly effects: Float64Array;
  /** The gradient is exact. `tolerance` is how far from the mode the joint value may be. */
  evaluate(point: Float64Array, gradient: Float64Array, tolerance: number): number;
  /**
   * The Hessian's Gauss-Newton part there: the curvature of the loss when the effects follow the
   * parameters. For variances it is like the average information of Gilmour, Thompson and Cullis (1995).
   */
  information(): Float64Array;
}

export function laplace(design: Design, contrasts: Contrasts, parameters: Parameters): Integral {
  const { count, start, column, tableau, left, right, large, columns } = contrasts;
  const joint = jointOf(design, contrasts);
  const { likelihood, fixedCost, cells, inverseTemperature, cost, excess } = joint;
  const hessian = effectsHessian(contrasts);
  const { effects, gradient: leftOver, find } = modeFinder(joint, hessian, columns);
  const rows = cost.length;
  const inputs = { fixedCost, cells, logInverseTemperature: inverseTemperature.slice() };
  const slopes: Inputs = {
    fixedCost: cost.slice(),
    cells: cells.slice(),
    logInverseTemperature: inverseTemperature.slice(),
  };
  /** Derivatives by each row's cost, and by the logarithm of each chance. */
  const [byCost, byChance] = [new Float64Array(rows), new Float64Array(2 * rows + 1)];
  /** A move of the effects, and what it does to the costs. */
  const [shift, shifted] = [new Float64Array(columns), new Float64Array(rows)];

  /** The derivatives of half the log determinant while the effects stay still. */
  function differentiateDeterminant(weights: Float64Array): void {
    const { cells: byCell, logInverseTemperature } = slopes;
    for (let at = 0, cell = 0; at < count; at++) {
      let leverage = 0;
      for (const end = start[at + 1]; cell < end; cell++) {
        byCell[cell] *= weights[at];
        leverage += byCell[cell] * cells[cell];
      }
      byChance[left[at]] += leverage / 2;
      byChance[right[at]] += leverage / 2;
      logInverseTemperature[tableau[at]] += leverage;
    }
  }

  function chancesToCosts(first: number, end: number, p: Float64Array): void {
    const from = p === likelihood.probability ? 0 : rows;
    let total = 0;
    for (let row = first; row < end; row++) total += byChance[from + row];
    for (let row = first; row < end; row++) byCost[row] += p[row] * total - byChance[from + row];
  }

  /** Adds the derivatives by the inputs: through the costs, and through the mode's own condition. */
  function addSlopes(condition: number): void {
    const { fixedCost: byFixed, cells: byCell, logInverseTemperature } = slopes;
    for (let row = 0, cell = 0; row < rows; row++) {
      const direct = byCost[row] * inverseTemperature[tableau[row]];
      const implied = condition * excess[row] * inverseTemperature[tableau[row]];
      byFixed[row] = direct;
      logInverseTemperature[tableau[row]] +=
        byCost[row] * cost[row] - condition * excess[row] * shifted[row];
      for (const end = start[row + 1]; cell < end; cell++)
        byCell[cell] += direct * effects[column[cell]] - implied * shift[column[cell]];
    }
  }

  /** Corrects `byCost` for the way in which the mode follows a change in the costs. */
  function followMode(): void {
    joint.addToEffects(byCost, shift);
    hessian.solve(shift);
    joint.costsOf(shift, shifted);
    joint.addCurvature(shifted, -1, byCost);
  }

  function evaluate(point: Float64Array, gradient: Float64Array, tolerance: number): number {
    parameters.toInputs(point, inputs, false);
    if (parameters.firstEntry > design.columns)
      inverseTemperature.set(inputs.logInverseTemperature.map(Math.exp));
    let value = find(tolerance);
    if (value === Infinity) return value;
    value += hessian.logDeterminant() / 2;
    for (const each of [byCost, byChance, slopes.logInverseTemperature]) each.fill(0);
    for (const at of large) {
      // A column for a tableau's mean multiplies the determinant by the tableau's whole weight.
      value -= Math.log(design.tokens[at]) / 2 + inputs.logInverseTemperature[at];
      slopes.logInverseTemperature[at] = -1;
    }
    hessian.inverseTimes(cells, slopes.cells);
    differentiateDeterminant(joint.weights(false));
    forEachSpread(likelihood, 0, inverseTemperature.length, false, chancesToCosts);
    // What is left of the joint gradient is carried along, which corrects for an inexact mode.
    for (let row = 0; row < rows; row++) byCost[row] += excess[row];
    shift.set(effects);
    followMode();
    addSlopes(1);
    parameters.fromInputs(slopes, gradient);
    return value - inner(shift, leftOver);
  }

  function information(): Float64Array {
    const { size } = parameters;
    const matrix = new Float64Array(size * size);
    for (let each = 0; each < size; each++) {
      parameters.toInputs(new Float64Array(size).with(each, 1), slopes, true);
      joint.costsOf(effects, shifted, slopes.cells);
      addFixedChange();
      joint.addCurvature(shifted, 1, byCost.fill(0));
      shift.fill(0);
      followMode();
      slopes.cells.fill(0);
      slopes.logInverseTemperature.fill(0);
      addSlopes(0);
      parameters.fromInputs(slopes, matrix.subarray(each * size, (each + 1) * size));
    }
    return matrix;
  }

  function addFixedChange(): void {
    for (let row = 0; row < rows; row++) {
      const at = tableau[row];
      shifted[row] +=
        inverseTemperature[at] * slopes.fixedCost[row] +
        slopes.logInverseTemperature[at] * cost[row];
    }
  }

  return { effects, evaluate, information };
}
