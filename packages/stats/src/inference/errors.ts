import type { Diagnostic } from "@harmonia/core";
import type { Design, Identification, Terms } from "@harmonia/maxent";
import {
  boundaryP,
  chiSquareP,
  dot,
  fixing,
  inner,
  invertFactor,
  type Penalty,
} from "@harmonia/numerics";
import type { DesignEffect } from "./design-effect.js";
import type { Estimate, Estimator } from "./model.js";

export interface LikelihoodRatio {
  chiSquare: number;
  degrees: number;
  p: number;
}

export const levelOption = {
  kind: "number",
  default: 0.95,
  above: 0,
  max: 0.999999,
  help: "coverage of the intervals",
} as const;

/** Standard errors take about this share of the time of a fit. */
export const ERRORS_COST = 0.5;

export interface StandardErrors {
  /** Null where the data do not fix the weight. */
  of(column: number): number | null;
  ofSum(terms: Terms): number | null;
  /** False if the likelihood is too flat at the estimate for any to exist. */
  exist: boolean;
}

/** `effectAlong` allows for clusters. It is given a change in each weight, and each slope of the temperature. */
export function* standardErrors(
  estimate: Estimate,
  { varying, entangled }: Identification,
  effectAlong?: (direction: Float64Array) => DesignEffect,
): Generator<number, StandardErrors> {
  const factor = yield* estimate.hessianFactor(varying);
  const size = Math.sqrt(factor?.length ?? 0);
  // A row for each weight. The standard error of a sum of weights is the length of the sum of rows.
  const root = new Float64Array(size * size);
  if (factor) invertFactor(factor, size, 0, root);
  const place = new Map(varying.map((column, at) => [column, at]));
  const sum = new Float64Array(size);

  function ofSum(terms: Terms): number | null {
    // A weight that depends on others was held still, so their variance is that of the whole sum.
    const known = [...terms].filter(([column]) => place.has(column));
    if (!factor || known.length === 0) return null;
    sum.fill(0);
    for (const [column, by] of known) {
      const row = place.get(column) as number;
      for (let at = row; at < size; at++) sum[at] += by * root[row * size + at];
    }
    let variance = inner(sum, sum);
    if (effectAlong) {
      // The sum's covariance with each weight. Only the data's part of its variance is inflated.
      const direction = new Float64Array(estimate.point.length + estimate.logTemperature.length);
      varying.forEach((column, row) => {
        direction[column] = dot(root, row * size, sum, 0, size);
      });
      const { independent, ratio } = effectAlong(direction);
      variance += (ratio - 1) * Math.min(variance, independent);
    }
    const error = Math.sqrt(variance);
    return Number.isFinite(error) ? error : null;
  }

  return {
    of: (column: number): number | null =>
      entangled.has(column) ? null : ofSum(new Map([[column, 1]])),
    ofSum,
    exist: factor !== null,
  };
}

/** The best fit with some columns held at 0. */
export function* refitWithout(
  model: Estimator,
  penalty: Penalty,
  full: Estimate,
  columns: readonly number[],
): Generator<number, Estimate> {
  const changed = columns.some((column) => full.point[column] !== 0);
  return changed ? yield* model.estimate(fixing(penalty, columns, 0), full) : full;
}

/** `onBoundary` says that the reduced model lies on the edge of the full one. */
export function likelihoodRatio(
  { unit }: Design,
  full: Estimate,
  reduced: Estimate,
  degrees: number,
  onBoundary: boolean,
): LikelihoodRatio {
  const gain = 2 * (reduced.loss - full.loss);
  // Each fit is this close to its optimum at worst, and a boundary p leaps from 1 to ½ at 0.
  const chiSquare = gain < 1e-4 * unit + 1e-13 * full.loss ? 0 : gain;
  return { chiSquare, degrees, p: (onBoundary ? boundaryP : chiSquareP)(chiSquare, degrees) };
}

export function flatDiagnostics({ exist }: StandardErrors): Diagnostic[] {
  const message =
    "The likelihood is flat in some direction at this fit, so there are no standard errors.";
  return exist ? [] : [{ kind: "no-standard-errors", constraints: [], message }];
}
