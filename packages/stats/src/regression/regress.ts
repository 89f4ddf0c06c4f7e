import { createRandom, type OptionValues } from "@harmonia/core";
import { resolveOptions } from "@harmonia/core/authoring";
import {
  convergenceDiagnostics,
  type Design,
  findDependence,
  gram,
  identify,
} from "@harmonia/maxent";
import { criticalZ, fixing, noPenalty, normalP } from "@harmonia/numerics";
import gammaln from "@stdlib/math-base-special-gammaln";
import { flatDiagnostics, levelOption, standardErrors } from "../inference/errors.js";
import { type Model, plainModel } from "../inference/model.js";
import { hasSingleTokens, varianceDiagnostics } from "../mixed/diagnostics.js";
import { mixedModel } from "../mixed/model.js";
import {
  droppedRows,
  overdispersion,
  repeatedPredictors,
  separation,
  similarLevels,
} from "./diagnostics.js";
import { dropEach } from "./drop-one.js";
import { columnsOf as columnsRead, type Expression } from "./expression.js";
import { type Formula, parseFormula, termName } from "./formula.js";
import { type Columns, type Frame, readFrame } from "./frame.js";
import { layOut } from "./layout.js";
import { fixedPredictors, groupPredictors, offsetPredictor } from "./predictors.js";
import { type Response, responseOf } from "./response.js";
import type { Coefficient, RandomEffect, Regression } from "./result.js";

export const regressionOptions = {
  dropOne: { kind: "flag", default: false, help: "test each term by refitting without it" },
  dropMissing: { kind: "flag", default: false, help: "leave out rows with missing values" },
  level: levelOption,
} as const;

export type RegressionSettings = Partial<OptionValues<typeof regressionOptions>>;

/** Logistic regression, with random intercepts if the formula has any. Formulas are as in R. */
export function regress(
  table: Columns,
  formulaText: string,
  settings?: RegressionSettings,
): Regression {
  const { dropOne, dropMissing, level } = resolveOptions(
    regressionOptions,
    settings,
    "A regression",
  );
  const formula = parseFormula(formulaText);
  const frame = frameFor(formula, table, dropMissing);
  const response = responseOf(formula.response, frame);
  const [fixed, groups] = [fixedPredictors(formula, frame), groupPredictors(formula, frame)];
  const offset = offsetPredictor(formula, frame);
  const layout = layOut(response, [...fixed, offset], groups);
  const { design, columnsOf, logOdds } = layout;
  const columns = fixed.flatMap(columnsOf);
  const names = fixed.flatMap((predictor) => predictor.names);
  const nameOf = (column: number): string => names[column - columns[0]];

  // As in R, a predictor that repeats earlier ones is left out.
  const repeats = findDependence(gram(design, columns), columns, design.reach);
  const penalty = fixing(
    fixing(noPenalty(design.columns), columnsOf(offset), 1),
    [...repeats.dependent.keys()],
    0,
  );
  const group = new Int32Array(design.columns).fill(-1);
  for (const [each, predictor] of groups.entries()) {
    for (const column of columnsOf(predictor)) if (column >= 0) group[column] = each;
  }
  const model = modelOf(design, group, groups.length);
  const estimate = model.estimate(penalty);
  const found = identify({ design, penalty, ...estimate }, repeats.independent);
  const errors = standardErrors(estimate, found);

  const z = criticalZ(level);
  const coefficients = columns.map((column) => [
    nameOf(column),
    coefficient(
      repeats.dependent.has(column) ? null : estimate.point[column],
      errors.of(column),
      z,
    ),
  ]);
  const randomEffects = groups.map((predictor, each): [string, RandomEffect] => {
    const intercepts = columnsOf(predictor).map((column, at) => ({
      level: predictor.names[at],
      estimate: estimate.point[column] ?? 0,
    }));
    return [
      termName(predictor.term),
      { sd: estimate.sd[each], levels: intercepts.length, intercepts },
    ];
  });
  const probabilities = logOdds(estimate.point).map((value) => 1 / (1 + Math.exp(-value)));
  const fitted = new Array<number | null>(frame.given).fill(null);
  for (let at = 0; at < frame.rows.length; at++) fitted[frame.rows[at]] = probabilities[at];
  const logLikelihood = binomialCoefficients(response) - estimate.loss;
  const parameters = found.rank + groups.length;

  return {
    success: response.success,
    rows: frame.rows.length,
    tokens: design.tokens.reduce((sum, each) => sum + each, 0),
    coefficients: Object.fromEntries(coefficients),
    randomEffects: Object.fromEntries(randomEffects),
    logLikelihood,
    parameters,
    aic: 2 * parameters - 2 * logLikelihood,
    bic: Math.log(design.tokens.length) * parameters - 2 * logLikelihood,
    dropOne: dropOne
      ? dropEach({ model, penalty, estimate, layout, fixed, groups, rank: found.rank })
      : undefined,
    level,
    fitted,
    converged: estimate.converged,
    diagnostics: [
      ...convergenceDiagnostics(estimate),
      ...droppedRows(frame.given - frame.rows.length),
      ...similarLevels(frame),
      ...repeatedPredictors(repeats, nameOf),
      ...separation(
        found.unbounded.map(nameOf),
        found.vanishing.reduce((sum, each) => sum + each, 0),
      ),
      ...flatDiagnostics(errors),
      ...groups.flatMap(({ term }, each) =>
        varianceDiagnostics(
          `levels of "${termName(term)}"`,
          estimate.sd[each],
          hasSingleTokens(design, (column) => group[column] === each),
        ),
      ),
      ...(groups.length === 0 ? overdispersion(response, probabilities, parameters) : []),
    ],
  };
}

function frameFor(
  { response, variables, terms, offsets, groups }: Formula,
  table: Columns,
  dropMissing: boolean,
): Frame {
  const read = (names: string[]): string[] =>
    names.flatMap((name) => columnsRead(variables.get(name) as Expression));
  const measured = [...columnsRead(response), ...read([...terms.flat(), ...offsets])];
  const labels = groups
    .flat()
    .flatMap((name) => (variables.get(name)?.kind === "column" ? read([name]) : []));
  const names = [...new Set([...measured, ...read([...variables.keys()])])];
  return readFrame(
    table,
    names,
    new Set(labels.filter((name) => !measured.includes(name))),
    dropMissing,
  );
}

function modelOf(design: Design, group: Int32Array, groups: number): Model {
  const start = new Float64Array(design.columns);
  return groups > 0
    ? mixedModel(design, group, groups, start)
    : plainModel(design, start, createRandom(1));
}

function coefficient(
  estimate: number | null,
  standardError: number | null,
  critical: number,
): Coefficient {
  if (estimate === null || standardError === null) {
    return { estimate, standardError: null, z: null, p: null, low: null, high: null };
  }
  const [z, margin] = [estimate / standardError, critical * standardError];
  return {
    estimate,
    standardError,
    z,
    p: normalP(z),
    low: estimate - margin,
    high: estimate + margin,
  };
}

function binomialCoefficients({ successes, failures }: Response): number {
  return successes.reduce((sum, k, row) => {
    const rest = failures[row];
    return k > 0 && rest > 0
      ? sum + gammaln(k + rest + 1) - gammaln(k + 1) - gammaln(rest + 1)
      : sum;
  }, 0);
}
