import { buildDesign, type Design } from "@harmonia/maxent";
import { asChoices } from "./choices.js";
import type { Predictor } from "./predictors.js";
import type { Response } from "./response.js";

/** A regression as a design, with the way back from its columns. */
export interface Layout {
  design: Design;
  /** A predictor's columns. A level of the largest group that has no tokens has −1. */
  columnsOf(predictor: Predictor): number[];
  /** Each row's log odds of success. */
  logOdds(point: Float64Array): Float64Array;
}

/**
 * The group with the most levels takes the place of words, and costs time in proportion to its
 * size. The other groups join the shared columns, ahead of the coefficients and largest first,
 * which keeps the zeros that nesting gives.
 */
export function layOut(
  response: Response,
  fixed: readonly Predictor[],
  groups: readonly Predictor[],
): Layout {
  const [words, ...others] = groups.toSorted((a, b) => b.names.length - a.names.length);
  const shared = [...others, ...fixed];
  const columns = new Map<Predictor, number[]>();
  let next = 0;
  for (const predictor of shared)
    columns.set(
      predictor,
      predictor.names.map(() => next++),
    );
  const design = buildDesign(asChoices(response, shared, words), next, words ? "all" : "none");
  if (words) {
    const own = words.names.map(() => -1);
    for (const level of design.columnUr) own[level] = next++;
    columns.set(words, own);
  }
  return {
    design,
    columnsOf: (predictor: Predictor): number[] => columns.get(predictor) as number[],
    logOdds(point: Float64Array): Float64Array {
      const sums = new Float64Array(response.successes.length);
      for (const [{ codes, values }, own] of columns) {
        for (let row = 0; row < sums.length; row++) {
          if (codes[row] >= 0 && own[codes[row]] >= 0)
            sums[row] += values[row] * point[own[codes[row]]];
        }
      }
      return sums;
    },
  };
}
