import { createRandom, type Prediction, predict } from "@harmonia/core";
import { predictAverage, predictTypical } from "../mixed/predict.js";
import { isMixed } from "../variation/variation.js";
import { asPlain, fittedChoices, grammarOf } from "./fitted.js";
import type { Analysis } from "./result.js";
import type { Solution } from "./solve.js";

/** A row for each form of the first `own` tableaux, with the counts as given, and of the new ones. */
export function predictionsOf(
  solution: Solution,
  counts: Float64Array,
  own: number,
  seed: number,
): Pick<Analysis, "predictions" | "newPredictions"> {
  const data = { ...solution.data, counts };
  let rows: Prediction[] = predict(data, grammarOf(solution)).predictions;
  if (isMixed(solution.variation)) {
    const [typical, bare] = [
      predictTypical(fittedChoices(solution)),
      asPlain(solution).fitted.logSurface,
    ];
    rows = rows.map((row, s) => ({
      ...row,
      predicted: typical[s],
      grammarOnly: Math.exp(bare[s]),
    }));
  }
  const first = data.surfaceStart[own];
  if (first === rows.length) return { predictions: rows };
  const average = averageOf(solution, [...data.tableauWord.keys()].slice(own), seed);
  const newPredictions = rows
    .slice(first)
    .map(({ tableau, input, output, predicted, grammarOnly }, at) => ({
      tableau: tableau - own,
      input,
      output,
      predicted,
      grammarOnly,
      average: average[first + at],
    }));
  return { predictions: rows.slice(0, first), newPredictions };
}

/** Each surface's probability in these tableaux, averaged over the effects of new speakers and words. */
export function averageOf(
  solution: Solution,
  tableaux: readonly number[],
  seed: number,
): Float64Array {
  return solution.effects.length > 0
    ? predictAverage(fittedChoices(solution), tableaux, createRandom(seed))
    : asPlain(solution).fitted.logSurface.map(Math.exp);
}
