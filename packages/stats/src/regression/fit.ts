import { createRandom } from "@harmonia/core";
import { buildDesign, type Design } from "@harmonia/maxent";
import { fixing, noPenalty, type Penalty } from "@harmonia/numerics";
import { type Estimate, plainModel } from "../inference/model.js";
import { mixedModel } from "../mixed/mixed-model.js";
import { type FittedChoices, predictAverage, predictTypical } from "../mixed/predict.js";
import { asChoices } from "./choices.js";
import { type Conditioned, condition } from "./conditioning.js";
import type { Frame } from "./frame.js";
import type { Column, Predictor } from "./predictors.js";
import { asGroups, type RegressionTerm } from "./random-terms.js";
import type { Response } from "./response.js";
import type { Regression } from "./result.js";

export interface RegressionModel {
  response: Response;
  predictors: Predictor[];
  offset: Column;
  random: RegressionTerm[];
}

/** The design has the conditioned columns, and then the offset. */
export interface RegressionFit extends Conditioned, FittedChoices {
  design: Design;
  penalty: Penalty;
  estimate: Estimate;
}

export function* fitRegression({
  response,
  predictors,
  offset,
  random,
}: RegressionModel): Generator<number, RegressionFit> {
  const { successes, failures } = response;
  const counts = new Float64Array(successes.length).map(
    (_, row) => +(successes[row] + failures[row] > 0),
  );
  const conditioned = condition(predictors, counts);
  const { length } = conditioned.columns;
  const choices = asChoices(response, [...conditioned.columns, offset]);
  const design = buildDesign(choices, length + 1);
  const penalty = fixing(noPenalty(length + 1), [length], 1);
  const [groups, start] = [asGroups(random), new Float64Array(length + 1)];
  const model =
    groups.length > 0
      ? mixedModel(design, groups, start)
      : plainModel(design, start, createRandom(1));
  const estimate = yield* model.estimate(penalty);
  const { terms } = estimate;
  return {
    ...conditioned,
    choices,
    design,
    penalty,
    estimate,
    groups,
    terms,
    weights: estimate.point,
  };
}

/** `probabilities` are for the rows that are used, and the rest for the rows as they were given. */
export function predictRows(
  fit: RegressionFit,
  { rows, observed, given, length }: Frame,
): Pick<Regression, "fitted" | "predictions"> & { probabilities: Float64Array } {
  const successes = (bySurface: Float64Array): Float64Array =>
    new Float64Array(rows.length).map((_, at) => bySurface[2 * at]);
  const spread = (values: Float64Array): (number | null)[] => {
    const all = new Array<number | null>(length).fill(null);
    for (let at = 0; at < rows.length; at++) all[rows[at]] = values[at];
    return all;
  };
  const probabilities = successes(predictTypical(fit));
  const typical = spread(probabilities);
  if (length === given) return { probabilities, fitted: typical };
  const wanted = [...rows.keys()].slice(observed);
  const average = spread(successes(predictAverage(fit, wanted, createRandom(1))));
  const predictions = typical
    .slice(given)
    .map((predicted, at) => ({ predicted, average: average[given + at] }));
  return { probabilities, fitted: typical.slice(0, given), predictions };
}
