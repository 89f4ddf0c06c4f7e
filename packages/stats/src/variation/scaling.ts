import { type Dataset, type Grammar, InputError } from "@harmonia/core";
import { withScales } from "./covariates.js";
import type { Trials } from "./options.js";

/** What a grammar keeps of its scales, so that they mean the same in another table. */
export interface Scaling {
  /** The options of the fit. */
  scale: readonly string[];
  levels: readonly string[];
  /** The means, standard deviations and levels that those took from the fitted table. */
  constants: Record<string, number | string[]>;
}

/** Undefined for a grammar with no scales. */
export function scalingOf(grammar: Grammar): Scaling | undefined {
  if (!("scaling" in grammar)) return undefined;
  const { scale, levels = [], constants = {} } = Object(grammar.scaling);
  const isTexts = (value: unknown): boolean =>
    Array.isArray(value) && value.every((each) => typeof each === "string");
  const fits = ([name, value]: [string, unknown]): boolean =>
    /^(?:levels|values) of /.test(name) ? isTexts(value) : Number.isFinite(value);
  if (isTexts(scale) && isTexts(levels) && Object.entries(Object(constants)).every(fits))
    return { scale, levels, constants };
  throw new InputError('The "scaling" of the grammar is not as a fit saves it.');
}

/**
 * The tableaux with the constraints that a fitted grammar's scales are the weights of.
 *
 * @example
 * const { grammar } = analyse(data, { groups, scale: ["Max ~ style"] });
 * predict(scaledFor(grammar, otherTrials), grammar);
 */
export function scaledFor(grammar: Grammar, { data, groups }: Trials): Dataset {
  const scaling = scalingOf(grammar);
  if (!scaling) return data;
  const { constants, ...settings } = scaling;
  return withScales(data, { ...settings, groups }, new Map(Object.entries(constants))).data;
}
