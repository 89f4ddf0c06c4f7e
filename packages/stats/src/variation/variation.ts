import { type Dataset, InputError } from "@harmonia/core";
import { joinTableaux, listNames, resolveOptions, tableauTokens } from "@harmonia/core/authoring";
import { condition } from "../regression/conditioning.js";
import { sparseColumn } from "../regression/predictors.js";
import type { Constants } from "../regression/scope.js";
import { type Covariate, covariatesOf, type Scale, withScales } from "./covariates.js";
import {
  type Grouping,
  namedGroupings,
  type RandomGrouping,
  randomGroupings,
} from "./groupings.js";
import { type TableauColumn, type VariationSettings, variationOptions } from "./options.js";
import type { Scaling } from "./scaling.js";
import { parseCovariates } from "./syntax.js";

/** How a grammar varies over the tableaux of one data set. */
export interface Variation {
  /** The user's columns. */
  columns: readonly TableauColumn[];
  labels?: readonly string[];
  /** The columns named as groups. Errors allow for them, by random effects or by clustering. */
  named: readonly Grouping[];
  random: readonly RandomGrouping[];
  scales: readonly Scale[];
  scaling?: Scaling;
  /** The logarithm of the temperature is linear in these. */
  logTemperature: readonly Covariate[];
}

/** Tableaux with their variation. They have a constraint for each scale, and end with any new ones. */
export interface VariedData {
  data: Dataset;
  variation: Variation;
}

export const NO_VARIATION: Variation = {
  columns: [],
  named: [],
  random: [],
  scales: [],
  logTemperature: [],
};

/** True if one grammar of the file's own constraints says all that the model does. */
export function isPlain({ random, scales, logTemperature }: Variation): boolean {
  return random.length + scales.length + logTemperature.length === 0;
}

/** True if it has parameters that are not weights, and so is fitted as a mixed model. */
export function isMixed({ random, logTemperature }: Variation): boolean {
  return random.length + logTemperature.length > 0;
}

/**
 * Sets tableaux up for scales, a temperature and random effects, as `analyse` does for itself.
 *
 * @example
 * const varied = vary(data, { groups, random: ["speaker"], scale: ["Max ~ style"] });
 * const { tests } = compareSets(constraintSubsets(varied.data, {}, varied.variation));
 */
export function vary(own: Dataset, given: VariationSettings = {}): VariedData {
  const { groups = [], labels, newData, ...options } = given;
  const settings = { ...given, ...resolveOptions(variationOptions, options) };
  const odd = groups.find(({ values }) => values.length !== own.tableauWord.length);
  if (odd) throw new InputError(`The column "${odd.column}" needs one value for each tableau.`);
  const joined = newData ? withNewTableaux(own, newData.data) : own;
  const columns = groups.map((each) => {
    const added = newData?.groups?.find(({ column }) => column === each.column)?.values;
    const unknown = Array.from(newData?.data.tableauWord ?? [], () => NEW_LEVEL);
    return { ...each, values: each.values.concat(added ?? unknown) };
  });
  const constants: Constants = new Map();
  const { data, scales } = withScales(joined, settings, constants);
  const { scale = [], levels = [] } = settings;
  const scaling = { scale, levels, constants: Object.fromEntries(constants) };
  const all = { ...settings, groups: columns };
  const named = namedGroupings(data, all);
  const logTemperature = (settings.temperature ?? []).flatMap((each) =>
    covariatesOf(parseCovariates(each), data, settings),
  );
  if (logTemperature.length > 0) requireIndependent(data, logTemperature);
  const random = randomGroupings(data, all, named, own.constraints.length);
  return { data, variation: { columns, labels, named, random, scales, scaling, logTemperature } };
}

function requireIndependent(data: Dataset, logTemperature: readonly Covariate[]): void {
  const ones = new Float64Array(data.tableauWord.length).fill(1);
  const observed = ones.map((_, tableau) => Math.sign(tableauTokens(data, tableau)));
  const spanning = [ones, ...logTemperature.map(({ values }) => values)].map(sparseColumn);
  for (const repeat of condition(spanning, observed).repeats.keys()) {
    if (repeat === 0) break;
    throw new InputError(
      `The temperature cannot depend on ${logTemperature[repeat - 1].name}, which never changes, or follows from its other columns.`,
    );
  }
}

const NEW_LEVEL = "(new)";

/** The new tableaux come last, and have no counts. */
function withNewTableaux(a: Dataset, b: Dataset): Dataset {
  if (a.constraints.join("\0") !== b.constraints.join("\0")) {
    throw new InputError(
      `The data to predict must have the same constraints, in order: ${listNames(a.constraints)}.`,
    );
  }
  return joinTableaux(a, { ...b, counts: new Float64Array(b.counts.length) });
}
