import { finish, type OptionValues } from "@harmonia/core";
import { inParts, resolveOptions } from "@harmonia/core/authoring";
import { convergenceDiagnostics, identify } from "@harmonia/maxent";
import { criticalZ, normalP } from "@harmonia/numerics";
import gammaln from "@stdlib/math-base-special-gammaln";
import { ERRORS_COST, flatDiagnostics, levelOption, standardErrors } from "../inference/errors.js";
import {
  droppedRows,
  overdispersion,
  repeatedPredictors,
  separation,
  similarLevels,
} from "./diagnostics.js";
import { reductionsOf, testReductions } from "./drop-one.js";
import { fitRegression, predictRows } from "./fit.js";
import { parseFormula } from "./formula.js";
import { readFrame } from "./frame.js";
import { describeGroups } from "./groups.js";
import { levelsOption } from "./levels.js";
import { modelMatrix, offsetColumn } from "./predictors.js";
import { randomTerms, varianceParameters } from "./random-terms.js";
import { type Response, responseOf } from "./response.js";
import type { Coefficient, Regression } from "./result.js";
import type { Columns } from "./table.js";

export const regressionOptions = {
  dropOne: { kind: "flag", default: false, help: "test each term by refitting without it" },
  dropMissing: { kind: "flag", default: false, help: "leave out rows with missing values" },
  levels: levelsOption,
  level: levelOption,
} as const;

export interface RegressionSettings extends Partial<OptionValues<typeof regressionOptions>> {
  /** Rows to predict. They need the predictors' columns; a group that they lack counts as new. */
  newData?: Columns;
}

/**
 * Logistic regression, with random effects if the formula has any. Formulas are as in R and lme4.
 *
 * @example
 * const fit = regress(trials, "deleted ~ rate + (1 + rate | speaker) + (1 | word)");
 * fit.coefficients.rate.estimate;
 * fit.randomEffects.speaker.slopes.rate.sd;
 */
export function regress(
  table: Columns,
  formula: string,
  settings?: RegressionSettings,
): Regression {
  return finish(regressInChunks(table, formula, settings));
}

/** Like `regress`, but pauses with the share that is done. */
export function* regressInChunks(
  table: Columns,
  formulaText: string,
  { newData, ...settings }: RegressionSettings = {},
): Generator<number, Regression> {
  const { dropOne, dropMissing, levels, level } = resolveOptions(
    regressionOptions,
    settings,
    "A regression",
  );
  const formula = parseFormula(formulaText);
  const frame = readFrame(table, formula, { dropMissing, levels, newData });
  const response = responseOf(formula.response, frame);
  const model = {
    response,
    predictors: modelMatrix(formula, formula, frame),
    random: randomTerms(formula, frame),
    offset: offsetColumn(formula, frame),
  };
  const reductions = dropOne ? reductionsOf(model) : [];
  const part = inParts(1 + ERRORS_COST + reductions.length);
  const fit = yield* part(1, fitRegression(model));
  const { design, penalty, estimate, repeats } = fit;
  const found = identify({ design, penalty, ...estimate }, [...fit.columns.keys()]);
  const errors = yield* part(ERRORS_COST, standardErrors(estimate, found));
  const names = model.predictors.map(({ name }) => name);
  const involves = (at: number, columns: Iterable<number>): boolean =>
    [...columns].some((column) => fit.coefficients[at].has(column));

  const z = criticalZ(level);
  const coefficients = fit.coefficients.map((terms, at) => {
    const sum = [...terms].reduce((total, [column, by]) => total + by * estimate.point[column], 0);
    const error = involves(at, found.entangled) ? null : errors.ofSum(terms);
    return [names[at], coefficient(repeats.has(at) ? null : sum, error, z)];
  });
  const { probabilities, ...predicted } = predictRows(fit, frame);
  const random = describeGroups(model.random, fit);
  const logLikelihood = binomialCoefficients(response) - estimate.loss;
  const parameters = found.rank + varianceParameters(model.random);

  return {
    success: response.success,
    rows: frame.observed,
    tokens: design.tokens.reduce((sum, each) => sum + each, 0),
    coefficients: Object.fromEntries(coefficients),
    randomEffects: random.effects,
    logLikelihood,
    parameters,
    aic: 2 * parameters - 2 * logLikelihood,
    bic: Math.log(design.tokens.length) * parameters - 2 * logLikelihood,
    dropOne: dropOne
      ? yield* part(reductions.length, testReductions(reductions, model, fit))
      : undefined,
    level,
    ...predicted,
    converged: estimate.converged,
    diagnostics: [
      ...convergenceDiagnostics(estimate),
      ...droppedRows(frame.given - frame.observed),
      ...similarLevels(frame),
      ...repeatedPredictors(repeats, (at) => names[at]),
      ...separation(
        names.filter((_, at) => involves(at, found.unbounded)),
        found.vanishing.reduce((sum, each) => sum + each, 0),
      ),
      ...flatDiagnostics(errors),
      ...random.diagnostics,
      ...(model.random.length === 0 ? overdispersion(response, probabilities, parameters) : []),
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
