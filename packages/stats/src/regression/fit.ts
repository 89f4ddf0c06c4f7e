import { createRandom } from "@harmonia/core";
import { buildDesign, type Design } from "@harmonia/maxent";
import { fixing, noPenalty, type Penalty, scatter } from "@harmonia/numerics";
import { type Estimate, plainModel } from "../inference/model.js";
import { mixedModel } from "../mixed/model.js";
import { asChoices } from "./choices.js";
import { type Conditioned, condition } from "./conditioning.js";
import { type Column, type Grouping, type Predictor, splitColumns } from "./predictors.js";
import type { Response } from "./response.js";

export interface RegressionModel {
  response: Response;
  predictors: Predictor[];
  offset: Column;
  groups: Grouping[];
}

export interface RegressionFit extends Conditioned {
  design: Design;
  penalty: Penalty;
  estimate: Estimate;
  /** The design's column for the first coefficient. */
  first: number;
  /** Group → level → its column, or −1. */
  levelColumns: number[][];
  logOdds: Float64Array;
}

export function fitRegression({
  response,
  predictors,
  offset,
  groups,
}: RegressionModel): RegressionFit {
  const counts = Float64Array.from(
    response.successes,
    (k, row) => +(k + response.failures[row] > 0),
  );
  const conditioned = condition(predictors, counts);
  const [words, ...others] = groups.toSorted((a, b) => b.levels.length - a.levels.length);
  const ones = new Float64Array(counts.length).fill(1);
  const crossed = others.flatMap(({ codes, levels }) => splitColumns(codes, ones, levels.length));
  const shared = [...crossed, ...conditioned.columns, offset];
  const design = buildDesign(
    asChoices(response, shared, words),
    shared.length,
    words ? "all" : "none",
  );
  let next = 0;
  const columnsOf = new Map(others.map((each) => [each, each.levels.map(() => next++)]));
  if (words) {
    const own = words.levels.map(() => -1);
    for (const [at, level] of design.columnUr.entries()) own[level] = shared.length + at;
    columnsOf.set(words, own);
  }
  const levelColumns = groups.map((each) => columnsOf.get(each) as number[]);
  const group = new Int32Array(design.columns).fill(-1);
  for (const [each, columns] of levelColumns.entries())
    for (const column of columns) if (column >= 0) group[column] = each;
  const penalty = fixing(noPenalty(design.columns), [shared.length - 1], 1);
  const start = new Float64Array(design.columns);
  const model = words
    ? mixedModel(design, group, groups.length, start)
    : plainModel(design, start, createRandom(1));
  const estimate = model.estimate(penalty);
  const logOdds = counts.map((_, row) =>
    words ? (estimate.point[columnsOf.get(words)?.[words.codes[row]] ?? -1] ?? 0) : 0,
  );
  for (const [at, { rows, values }] of shared.entries())
    scatter(rows, values, 0, rows.length, estimate.point[at], logOdds);
  return {
    ...conditioned,
    design,
    penalty,
    estimate,
    first: crossed.length,
    levelColumns,
    logOdds,
  };
}
