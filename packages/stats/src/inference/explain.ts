import type { Diagnostic, WeightedGrammar } from "@harmonia/core";
import {
  type Fitted,
  findDependence,
  fitsDensely,
  gram,
  type Identification,
  identify,
  isAtZero,
  tiedSets,
} from "@harmonia/maxent";
import { freeLexiconDiagnostic, hasFreeLexicon, nameForms, tooLarge } from "./data-diagnostics.js";
import { flatDiagnostics, type StandardErrors, standardErrors } from "./errors.js";
import { linearise } from "./linearise.js";
import type { Combination } from "./result.js";
import type { Solution } from "./solve.js";
import { sumLabel, weightDiagnostics } from "./weight-diagnostics.js";

export interface Explanation {
  rank: number;
  /** By column. */
  errors: (number | null)[];
  combinations: Combination[];
  diagnostics: Diagnostic[];
}

const NO_ERRORS: StandardErrors = { of: (): null => null, ofSum: (): null => null, exist: true };

/** Which weights the data fix, and how well. */
export function explain(solution: Solution, grammar: WeightedGrammar): Explanation {
  const { data, design, penalty, estimate, options } = solution;
  const names = data.constraints;
  const fitted = { design, penalty, ...estimate };
  const adjustable = [...names.keys()].filter(
    (column) => penalty.lower[column] < penalty.upper[column],
  );
  const inert = adjustable.filter((column) => design.reach[column] === 0);
  const columns = adjustable.filter((column) => design.reach[column] > 0);
  const [dense, freeLexicon] = [fitsDensely(design), hasFreeLexicon(solution)];
  const local = design.hidden && dense ? linearise(data, grammar) : design;
  const found = !dense
    ? nothingFound(columns.length)
    : freeLexicon
      ? structureOnly(fitted, columns)
      : design.hidden
        ? identifyNearby(fitted, { ...fitted, design: local }, columns)
        : identify(fitted, columns);
  // Under an L1 prior the curvature at the optimum says nothing of how far a weight could be off.
  const errors =
    dense && !freeLexicon && options.l1 === 0 ? standardErrors(estimate, found) : NO_ERRORS;
  const combinations = found.sums.map((terms) => ({
    label: sumLabel(terms, names),
    coefficients: Object.fromEntries(
      [...terms].map(([column, by]) => [names[column], Number(by.toPrecision(10))]),
    ),
    estimate: [...terms].reduce((sum, [column, by]) => sum + by * estimate.point[column], 0),
    standardError: errors.ofSum(terms),
  }));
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
    diagnostics: [
      ...(dense ? [] : [tooLarge]),
      ...weightDiagnostics(fitted, { ...found, names, inert, combinations, ruledOut }),
      ...(freeLexicon ? [freeLexiconDiagnostic(columns.map((column) => names[column]))] : []),
      ...flatDiagnostics(errors),
    ],
  };
}

function nothingFound(rank: number): Identification {
  const none = { confounded: [], unbounded: [], heldByPrior: [], sums: [], varying: [] };
  return { ...none, rank, vanishing: new Uint8Array(0), entangled: new Set() };
}

/** Only what holds whatever is attested. */
function structureOnly({ design }: Fitted, columns: readonly number[]): Identification {
  const structure = findDependence(gram(design, columns), columns, design.reach);
  return { ...nothingFound(structure.independent.length), confounded: tiedSets(structure) };
}

/** With hidden structure. A weight that is idle in the linearised data has only parses to rule out. */
function identifyNearby(fitted: Fitted, local: Fitted, columns: readonly number[]): Identification {
  const found = identify(
    local,
    columns.filter((column) => local.design.reach[column] > 0),
  );
  const spent = columns.filter(
    (column) =>
      local.design.reach[column] === 0 &&
      fitted.penalty.precision[column] === 0 &&
      !isAtZero(fitted, column),
  );
  const unbounded = [...found.unbounded, ...spent].sort((a, b) => a - b);
  return { ...found, unbounded, rank: structureOnly(fitted, columns).rank };
}
