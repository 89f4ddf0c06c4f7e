import { type Diagnostic, finish } from "@harmonia/core";
import { fitsDensely, type Identification, isAtZero, type Terms } from "@harmonia/maxent";
import { type Clustering, clusteringOf, unmodelledHabits } from "./clustering.js";
import { freeLexiconDiagnostic, hasFreeLexicon, nameForms, tooLarge } from "./data-diagnostics.js";
import { weightEffects } from "./design-effect.js";
import { flatDiagnostics, type StandardErrors, standardErrors } from "./errors.js";
import { limitWithoutPrior } from "./evidence.js";
import { examine } from "./examine.js";
import type { Combination } from "./result.js";
import type { Solution } from "./solve.js";
import { longSumDiagnostics, sumLabel, weightDiagnostics } from "./weight-diagnostics.js";

export interface Explanation {
  rank: number;
  /** By column, and by slope of the temperature. */
  errors: (number | null)[];
  temperatureErrors: (number | null)[];
  combinations: Combination[];
  clustering: Clustering | null;
  diagnostics: Diagnostic[];
}

const NO_ERRORS: StandardErrors = { of: (): null => null, ofSum: (): null => null, exist: true };

/** Which weights the data fix, and how well. Unless `clustered`, tokens count as independent. */
export function* explain(
  solution: Solution,
  clustered: boolean,
  longestSum: number,
): Generator<number, Explanation> {
  const { data, design } = solution;
  const names = data.constraints;
  const logTemperature = temperatureColumns(solution);
  const { fitted, found, inert, columns, local } = examine(solution, longestSum);
  const clustering = clustered ? clusteringOf(solution, found.rank + logTemperature.length) : null;
  const errors = yield* errorsOf(solution, found, clustering);
  const combinations =
    found.sums.length > 0 ? fixedSums(solution, found, errors, clustering, longestSum) : [];
  const rows = [found.vanishing.indexOf(1), found.vanishing.lastIndexOf(1)].filter(
    (row) => row >= 0,
  );
  const surfaces = rows.map((row) =>
    local === design ? data.rowSurface[design.sourceRow[row]] : local.sourceRow[row],
  );
  const ruledOut = nameForms(data, [...new Set(surfaces)]);
  return {
    rank: found.rank,
    errors: names.map((_, column) => (isAtZero(fitted, column) ? null : errors.of(column))),
    temperatureErrors: logTemperature.map(errors.of),
    combinations,
    clustering,
    diagnostics: [
      ...(fitsDensely(design) ? [] : [tooLarge]),
      ...weightDiagnostics(fitted, {
        ...found,
        names,
        inert,
        combinations,
        ruledOut,
        lexical: solution.options.lexical,
      }),
      ...longSumDiagnostics(found.longSums, longestSum),
      ...(hasFreeLexicon(solution)
        ? [freeLexiconDiagnostic(columns.map((column) => names[column]))]
        : []),
      ...flatDiagnostics(errors),
      ...(clustered ? unmodelledHabits(solution, found.rank) : []),
    ],
  };
}

function* errorsOf(
  solution: Solution,
  found: Identification,
  clustering: Clustering | null,
): Generator<number, StandardErrors> {
  const { design, estimate, options } = solution;
  // Under an L1 prior the curvature at the optimum says nothing of how far a weight could be off.
  if (!fitsDensely(design) || hasFreeLexicon(solution) || options.l1 > 0) return NO_ERRORS;
  const all = { ...found, varying: [...found.varying, ...temperatureColumns(solution)] };
  if (!clustering) return yield* standardErrors(estimate, all);
  return yield* standardErrors(estimate, all, weightEffects(clustering));
}

function temperatureColumns({ design, estimate }: Solution): number[] {
  return estimate.logTemperature.map((_, at) => design.columns + at);
}

/** A prior moves these sums too, so their values come from a fit without it. */
function fixedSums(
  solution: Solution,
  found: Identification,
  errors: StandardErrors,
  clustering: Clustering | null,
  longestSum: number,
): Combination[] {
  const names = solution.data.constraints;
  const bare = limitWithoutPrior(solution, found);
  const own = bare === solution ? found : examine(bare, longestSum).found;
  const ownErrors = bare === solution ? errors : finish(errorsOf(bare, own, clustering));
  const valueIn = ({ estimate }: Solution, terms: Terms): number =>
    [...terms].reduce((sum, [column, by]) => sum + by * estimate.point[column], 0);
  return own.sums.map((terms) => ({
    label: sumLabel(terms, names),
    coefficients: Object.fromEntries(
      [...terms].map(([column, by]) => [names[column], Number(by.toPrecision(10))]),
    ),
    estimate: valueIn(bare, terms),
    standardError: ownErrors.ofSum(terms),
    underPrior: bare === solution ? undefined : valueIn(solution, terms),
  }));
}
