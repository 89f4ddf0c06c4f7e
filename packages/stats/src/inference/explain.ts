import type { Diagnostic } from "@harmonia/core";
import { fitsDensely, type Identification, isAtZero, type Terms } from "@harmonia/maxent";
import type { Clusters } from "./clusters.js";
import { freeLexiconDiagnostic, hasFreeLexicon, nameForms, tooLarge } from "./data-diagnostics.js";
import { weightEffect } from "./design-effect.js";
import type { Dispersion } from "./dispersion.js";
import { flatDiagnostics, type StandardErrors, standardErrors } from "./errors.js";
import { dispersionOf, withoutPrior } from "./evidence.js";
import { examine } from "./examine.js";
import type { Combination } from "./result.js";
import type { Solution } from "./solve.js";
import { sumLabel, weightDiagnostics } from "./weight-diagnostics.js";

export interface Explanation {
  rank: number;
  /** By column. */
  errors: (number | null)[];
  combinations: Combination[];
  dispersion: Dispersion | null;
  diagnostics: Diagnostic[];
}

const NO_ERRORS: StandardErrors = { of: (): null => null, ofSum: (): null => null, exist: true };

/** Which weights the data fix, and how well. With no `clusters`, tokens count as independent. */
export function explain(solution: Solution, clusters: Clusters | null): Explanation {
  const { data, design } = solution;
  const names = data.constraints;
  const { fitted, found, inert, columns, local } = examine(solution);
  const dispersion = dispersionOf(solution, clusters, found.rank);
  const errors = errorsOf(solution, found, dispersion);
  const combinations = found.sums.length > 0 ? fixedSums(solution, found, errors, dispersion) : [];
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
    combinations,
    dispersion,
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
      ...(hasFreeLexicon(solution)
        ? [freeLexiconDiagnostic(columns.map((column) => names[column]))]
        : []),
      ...flatDiagnostics(errors),
    ],
  };
}

function errorsOf(
  solution: Solution,
  found: Identification,
  dispersion: Dispersion | null,
): StandardErrors {
  const { design, estimate, options } = solution;
  // Under an L1 prior the curvature at the optimum says nothing of how far a weight could be off.
  if (!fitsDensely(design) || hasFreeLexicon(solution) || options.l1 > 0) return NO_ERRORS;
  if (!dispersion) return standardErrors(estimate, found);
  return standardErrors(estimate, found, (direction) => weightEffect(dispersion, direction));
}

/** A prior moves these sums too, so their values come from a fit without it. */
function fixedSums(
  solution: Solution,
  found: Identification,
  errors: StandardErrors,
  dispersion: Dispersion | null,
): Combination[] {
  const names = solution.data.constraints;
  const bare = withoutPrior(solution);
  const own = bare === solution ? found : examine(bare).found;
  const ownErrors = bare === solution ? errors : errorsOf(bare, own, dispersion);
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
