import {
  type Design,
  type Fitted,
  findDependence,
  fitsDensely,
  gram,
  grammarAt,
  type Identification,
  identify,
  isAtZero,
  tiedSets,
} from "@harmonia/maxent";
import { hasFreeLexicon } from "./data-diagnostics.js";
import { linearise } from "./linearise.js";
import type { Solution } from "./solve.js";

export interface Examination {
  fitted: Fitted;
  found: Identification;
  /** Of the weights that are not fixed: those that decide nothing, and the rest. */
  inert: number[];
  columns: number[];
  /** The design whose rows `found` speaks of, which with hidden structure is not the fit's. */
  local: Design;
}

/** Finds which weights of a fit are inert, confounded or unbounded. */
export function examine(solution: Solution, longestSum = 0): Examination {
  const { data, design, penalty, estimate } = solution;
  const fitted = { design, penalty, ...estimate };
  const adjustable = [...data.constraints.keys()].filter(
    (column) => penalty.lower[column] < penalty.upper[column],
  );
  const inert = adjustable.filter((column) => design.scale[column] === 0);
  const columns = adjustable.filter((column) => design.scale[column] > 0);
  const dense = fitsDensely(design);
  const local =
    design.hidden && dense ? linearise(data, grammarAt(solution, estimate.point)) : design;
  const found = !dense
    ? nothingFound(columns.length)
    : hasFreeLexicon(solution)
      ? structureOnly(fitted, columns)
      : design.hidden
        ? identifyNearby(fitted, { ...fitted, design: local }, columns, longestSum)
        : identify(fitted, columns, longestSum);
  return { fitted, found, inert, columns, local };
}

function nothingFound(rank: number): Identification {
  const none = {
    confounded: [],
    unbounded: [],
    heldByPrior: [],
    movable: [],
    sums: [],
    varying: [],
  };
  return { ...none, rank, longSums: 0, vanishing: new Uint8Array(0), entangled: new Set() };
}

/** Only what holds whatever is attested. */
function structureOnly({ design }: Fitted, columns: readonly number[]): Identification {
  const structure = findDependence(gram(design, columns), columns, design.scale);
  return { ...nothingFound(structure.independent.length), confounded: tiedSets(structure) };
}

/** With hidden structure. A weight that is idle in the linearised data has only parses to rule out. */
function identifyNearby(
  fitted: Fitted,
  local: Fitted,
  columns: readonly number[],
  longestSum: number,
): Identification {
  const found = identify(
    local,
    columns.filter((column) => local.design.scale[column] > 0),
    longestSum,
  );
  const spent = columns.filter(
    (column) =>
      local.design.scale[column] === 0 &&
      fitted.penalty.precision[column] === 0 &&
      !isAtZero(fitted, column),
  );
  const unbounded = [...found.unbounded, ...spent].sort((a, b) => a - b);
  return { ...found, unbounded, rank: structureOnly(fitted, columns).rank };
}
