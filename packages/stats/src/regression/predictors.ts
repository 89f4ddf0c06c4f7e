import { InputError } from "@harmonia/core";
import type { Expression } from "./expression.js";
import { type Formula, type Term, termName } from "./formula.js";
import type { Frame } from "./frame.js";
import { type Factor, numbersOf, valuesOf, variableOf } from "./variables.js";

/** Some columns of the model matrix, of which each row has a value in at most one. */
export interface Predictor {
  term: Term;
  names: string[];
  /** Row → which of the columns, or −1. */
  codes: ArrayLike<number>;
  values: ArrayLike<number>;
}

const MOST_COEFFICIENTS = 2000;

/** The intercept and each term, with R's treatment contrasts and names. */
export function fixedPredictors(
  { intercept, terms, variables }: Formula,
  frame: Frame,
): Predictor[] {
  const count = frame.rows.length;
  const used = new Set(terms.flat());
  const data = new Map(
    [...used].map((name) => [name, variableOf(variables.get(name) as Expression, frame)]),
  );
  let spanned = intercept;
  let total = 0;
  return [...(intercept ? [[]] : []), ...terms].map((term: Term, index, all) => {
    const [codes, values] = [new Int32Array(count), new Float64Array(count).fill(1)];
    let names: string[][] = [[]];
    for (const name of term) {
      const variable = data.get(name) as Factor | number[];
      if (Array.isArray(variable)) {
        for (let row = 0; row < count; row++) values[row] *= variable[row];
        names = names.map((parts) => [...parts, name]);
        continue;
      }
      if (variable.levels.length < 2) {
        throw new InputError(
          `The predictor ${name} is always "${variable.levels[0]}", so it can explain nothing. Take it out of the formula.`,
        );
      }
      // The first level is left out if an earlier term already stands for it.
      const rest = term.filter((other) => other !== name);
      const covered = all
        .slice(0, index)
        .some((earlier) => rest.every((other) => earlier.includes(other)));
      const skip = +(rest.length === 0 ? spanned : covered);
      spanned ||= rest.length === 0;
      if (total + names.length * (variable.levels.length - skip) > MOST_COEFFICIENTS) {
        throw new InputError(
          `${termName(term)} takes the model past ${MOST_COEFFICIENTS} coefficients, as ${name} has ${variable.levels.length} levels. For so many, use a random intercept: (1 | ${name}).`,
        );
      }
      for (let row = 0; row < count; row++) {
        const level = variable.codes[row] - skip;
        codes[row] = level < 0 || codes[row] < 0 ? -1 : codes[row] + level * names.length;
      }
      const before = names;
      names = variable.levels
        .slice(skip)
        .flatMap((level) => before.map((parts) => [...parts, name + level]));
    }
    total += names.length;
    return { term, names: names.map((parts) => parts.join(":") || "(Intercept)"), codes, values };
  });
}

/** The sum of the offsets, as a predictor whose coefficient is to be held at 1. */
export function offsetPredictor({ offsets, variables }: Formula, frame: Frame): Predictor {
  const values = new Float64Array(frame.rows.length);
  for (const name of offsets) {
    numbersOf(variables.get(name) as Expression, frame).forEach((value, row) => {
      values[row] += value;
    });
  }
  return { term: [], names: ["offset"], codes: new Int32Array(values.length), values };
}

/** A column for each level of each group, in the order in which they first appear. */
export function groupPredictors({ groups, variables }: Formula, frame: Frame): Predictor[] {
  return groups.map((term) => {
    const parts = term.map((name) => valuesOf(variables.get(name) as Expression, frame));
    const codeOf = new Map<string | number, number>();
    const names: string[] = [];
    const codes = frame.rows.map((_, row) => {
      const key =
        parts.length === 1 ? parts[0][row] : JSON.stringify(parts.map((part) => part[row]));
      if (!codeOf.has(key))
        codeOf.set(key, names.push(parts.map((part) => part[row]).join(":")) - 1);
      return codeOf.get(key) as number;
    });
    if (names.length < 2) {
      throw new InputError(
        `The group ${termName(term)} has only one level, so it has no variance to estimate.`,
      );
    }
    return { term, names, codes, values: new Float64Array(codes.length).fill(1) };
  });
}
