import { InputError } from "@harmonia/core";
import type { Expression } from "./expression.js";
import { type Effects, type Formula, type Term, termName } from "./formula.js";
import { type Frame, numbersIn, predictorIn } from "./frame.js";
import type { Variable } from "./variables.js";

/** A column of the model matrix: the rows in which it is not 0, and its values there. */
export interface Column {
  rows: Int32Array;
  values: Float64Array;
}

export interface Predictor extends Column {
  name: string;
  term: Term;
}

export const INTERCEPT = "(Intercept)";

const MOST_COEFFICIENTS = 2000;

/** The columns of R's `model.matrix`, with treatment contrasts. `joiner` goes before a level's name. */
export function modelMatrix(
  { intercept, terms }: Effects,
  { variables }: Formula,
  frame: Frame,
  joiner = "",
): Predictor[] {
  const count = frame.rows.length;
  const data = new Map(
    [...new Set(terms.flat())].map((name) => [
      name,
      predictorIn(variables.get(name) as Expression, frame),
    ]),
  );
  let needsIntercept = !intercept;
  let total = 0;
  return [...(intercept ? [[]] : []), ...terms].flatMap((term: Term, index, all) => {
    // Row → which of the term's columns it has a value in, or −1.
    const [codes, values] = [new Int32Array(count), new Float64Array(count).fill(1)];
    let names: string[][] = [[]];
    for (const name of term) {
      const variable = data.get(name) as Variable;
      const levels = variable.logical ? ["FALSE", "TRUE"] : variable.levels;
      if (!levels) {
        for (let row = 0; row < count; row++) values[row] *= variable.values[row];
        names = names.map((parts) => [...parts, name]);
        continue;
      }
      if (levels.length < 2) {
        throw new InputError(
          `The predictor ${name} is always "${levels[0]}", so it can explain nothing. Take it out of the formula.`,
        );
      }
      // The first level is left out if an earlier term stands for it. With no intercept, the first
      // factor that would lose a level keeps it.
      const rest = term.filter((other) => other !== name);
      const covered =
        rest.length === 0 ||
        all.slice(0, index).some((earlier) => rest.every((other) => earlier.includes(other)));
      const skip = +(covered && !needsIntercept);
      needsIntercept = false;
      if (total + names.length * (levels.length - skip) > MOST_COEFFICIENTS) {
        throw new InputError(
          `${termName(term)} takes the model past ${MOST_COEFFICIENTS} coefficients, as ${name} has ${levels.length} levels. For so many, use a random intercept: (1 | ${name}).`,
        );
      }
      for (let row = 0; row < count; row++) {
        const level = variable.values[row] - skip;
        codes[row] = level < 0 || codes[row] < 0 ? -1 : codes[row] + level * names.length;
      }
      const labels = variable.logical && skip ? [""] : levels.slice(skip);
      const before = names;
      names = labels.flatMap((label) =>
        before.map((parts) => [...parts, label ? name + joiner + label : name]),
      );
    }
    total += names.length;
    return splitColumns(codes, values, names.length).map((column, at) => ({
      ...column,
      name: names[at].join(":") || INTERCEPT,
      term,
    }));
  });
}

/** `codes` says which column each row's value is in, or −1. */
function splitColumns(
  codes: ArrayLike<number>,
  values: ArrayLike<number>,
  count: number,
): Column[] {
  const sizes = new Int32Array(count);
  for (let row = 0; row < codes.length; row++)
    if (codes[row] >= 0 && values[row] !== 0) sizes[codes[row]]++;
  const columns = Array.from(sizes, (size) => ({
    rows: new Int32Array(size),
    values: new Float64Array(size),
  }));
  for (let row = codes.length - 1; row >= 0; row--) {
    if (codes[row] < 0 || values[row] === 0) continue;
    const at = --sizes[codes[row]];
    columns[codes[row]].rows[at] = row;
    columns[codes[row]].values[at] = values[row];
  }
  return columns;
}

export const sparseColumn = (values: Float64Array): Column =>
  splitColumns(new Int32Array(values.length), values, 1)[0];

/** The sum of the offsets, whose coefficient is to be held at 1. */
export function offsetColumn({ offsets, variables }: Formula, frame: Frame): Column {
  const values = new Float64Array(frame.rows.length);
  for (const name of offsets) {
    numbersIn(variables.get(name) as Expression, frame).forEach((value, row) => {
      values[row] += value;
    });
  }
  return sparseColumn(values);
}
