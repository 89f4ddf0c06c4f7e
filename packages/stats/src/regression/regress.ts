import type { OptionValues } from "@harmonia/core";
import { resolveOptions } from "@harmonia/core/authoring";
import { convergenceDiagnostics, identify } from "@harmonia/maxent";
import { criticalZ, normalP } from "@harmonia/numerics";
import gammaln from "@stdlib/math-base-special-gammaln";
import { flatDiagnostics, levelOption, standardErrors } from "../inference/errors.js";
import { hasSingleTokens, varianceDiagnostics } from "../mixed/diagnostics.js";
import {
  droppedRows,
  overdispersion,
  repeatedPredictors,
  separation,
  similarLevels,
} from "./diagnostics.js";
import { dropEach } from "./drop-one.js";
import { fitRegression } from "./fit.js";
import { parseFormula } from "./formula.js";
import { readFrame } from "./frame.js";
import { groupingOf, modelMatrix, offsetColumn } from "./predictors.js";
import { type Response, responseOf } from "./response.js";
import type { Coefficient, RandomEffect, Regression } from "./result.js";
import type { Columns } from "./table.js";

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
  const frame = readFrame(table, formula, dropMissing);
  const response = responseOf(formula.response, frame);
  const predictors = modelMatrix(formula, frame);
  const groups = formula.groups.map((term) => groupingOf(term, formula, frame));
  const model = { response, predictors, groups, offset: offsetColumn(formula, frame) };
  const fit = fitRegression(model);
  const { design, penalty, estimate, first, levelColumns, repeats } = fit;
  const found = identify(
    { design, penalty, ...estimate },
    fit.columns.map((_, at) => first + at),
  );
  const errors = standardErrors(estimate, found);
  const nameOf = (predictor: number): string => predictors[predictor].name;
  const sums = fit.coefficients.map((terms) =>
    [...terms].map(([at, by]) => [first + at, by] as const),
  );

  const z = criticalZ(level);
  const coefficients = sums.map((terms, at) => [
    nameOf(at),
    coefficient(
      repeats.has(at)
        ? null
        : terms.reduce((sum, [column, by]) => sum + by * estimate.point[column], 0),
      terms.some(([column]) => found.entangled.has(column)) ? null : errors.ofSum(new Map(terms)),
      z,
    ),
  ]);
  const unbounded = predictors.filter((_, at) =>
    sums[at].some(([column]) => found.unbounded.includes(column)),
  );
  const randomEffects = groups.map(({ name, levels }, each): [string, RandomEffect] => {
    const intercepts = levelColumns[each].map((column, at) => ({
      level: levels[at],
      estimate: estimate.point[column] ?? 0,
    }));
    return [name, { sd: estimate.sd[each], levels: intercepts.length, intercepts }];
  });
  const probabilities = fit.logOdds.map((value) => 1 / (1 + Math.exp(-value)));
  const fitted = new Array<number | null>(frame.length).fill(null);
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
    dropOne: dropOne ? dropEach(model, fit) : undefined,
    level,
    fitted,
    converged: estimate.converged,
    diagnostics: [
      ...convergenceDiagnostics(estimate),
      ...droppedRows(frame.length - frame.rows.length),
      ...similarLevels(frame),
      ...repeatedPredictors(repeats, nameOf),
      ...separation(
        unbounded.map(({ name }) => name),
        found.vanishing.reduce((sum, each) => sum + each, 0),
      ),
      ...flatDiagnostics(errors),
      ...groups.flatMap(({ name }, each) => {
        const own = new Set(levelColumns[each]);
        const single = hasSingleTokens(design, (column) => own.has(column));
        return varianceDiagnostics(`levels of "${name}"`, estimate.sd[each], single);
      }),
      ...(groups.length === 0 ? overdispersion(response, probabilities, parameters) : []),
    ],
  };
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
