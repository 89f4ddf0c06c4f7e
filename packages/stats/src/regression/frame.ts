import { InputError } from "@harmonia/core";
import { listNames, mention } from "@harmonia/core/authoring";
import { evaluate, numbersOf } from "./evaluate.js";
import { type Call, columnsOf, type Expression, isCall, show } from "./expression.js";
import type { Formula } from "./formula.js";
import { ordered, readLevels } from "./levels.js";
import { type Constants, constantOf, type Scope } from "./scope.js";
import { type Columns, nameRows, type Reading, readColumns } from "./table.js";
import { asFactor, type Variable, withLevels, withoutUnusedLevels } from "./variables.js";

/** The columns that a formula reads, and which of their rows are used. */
export interface Frame extends Scope {
  rows: number[];
  /** How many of those are the table's own. The rest are to be predicted. */
  observed: number;
  place?: FrameSettings["place"];
}

export interface FrameSettings {
  dropMissing?: boolean;
  levels?: readonly string[];
  newData?: Columns;
  /** Those of an earlier table, or an empty map to be filled with this one's. */
  constants?: Constants;
  /** Says where some rows are, if their numbers would mean nothing to the user. */
  place?(rows: readonly number[]): string;
}

export function readFrame(
  source: Columns,
  formula: Formula,
  { dropMissing, levels: listed, newData, place, constants = new Map() }: FrameSettings,
): Frame {
  const [wanted, levels] = [readings(formula), readLevels(listed)];
  for (const name of levels.keys()) {
    if (!wanted.has(name))
      throw new InputError(`The model does not use "${name}", which ${mention("levels")} names.`);
    wanted.set(name, "labels");
  }
  const table = readColumns(source, wanted, [], "the table");
  for (const [name, order] of levels)
    table.columns.set(name, ordered(name, table.columns.get(name) as Variable, order));
  const own = { ...table, given: table.length, constants };
  const scope = newData ? withNewRows(own, newData, formula) : own;
  const gappy = [...scope.columns]
    .filter(([, { values }]) => values.includes(Number.NaN))
    .map(([name, { values }]) => ({
      name,
      rows: [...values.keys()].filter((row) => Number.isNaN(values[row])),
    }));
  const faults = gappy.flatMap(({ name, rows }) =>
    rows[0] < scope.given
      ? `"${name}" has a missing value in ${nameRows(rows.filter((row) => row < scope.given))}`
      : [],
  );
  if (faults.length > 0 && !dropMissing) {
    throw new InputError(
      `The column ${faults.join("; ")}. Fill these in, or leave such rows out with ${mention("dropMissing")}.`,
    );
  }
  const dropped = new Uint8Array(scope.length);
  const { response, variables } = formula;
  const outcomes = isCall(response, "cbind") ? response.args : [response];
  for (const expression of [...outcomes, ...variables.values()]) {
    const gaps = gappy.filter(({ name }) => columnsOf(expression).includes(name));
    if (gaps.length === 0) continue;
    const { values } = evaluate(expression, scope);
    const end = outcomes.includes(expression) ? scope.given : scope.length;
    for (const row of gaps.flatMap(({ rows }) => rows))
      if (row < end && Number.isNaN(values[row])) dropped[row] = 1;
  }
  const rows: number[] = [];
  for (let row = 0; row < scope.length; row++) if (!dropped[row]) rows.push(row);
  const observed = rows.findLastIndex((row) => row < scope.given) + 1;
  if (observed === 0) throw new InputError("The table has no complete rows to fit.");
  return { ...scope, rows, observed, place };
}

/** An expression in the rows that are used. A level that none of them has is left out. */
export function variableIn(expression: Expression, frame: Frame): Variable {
  const { values, levels, logical } = evaluate(expression, frame);
  const kept = finiteIn(expression, values, frame);
  return levels ? withoutUnusedLevels({ values: kept, levels }) : { values: kept, logical };
}

/** Like `variableIn`, but a row to be predicted cannot have a level of its own. */
export function predictorIn(expression: Expression, frame: Frame): Variable {
  const variable = variableIn(expression, frame);
  const name = `levels of ${show(expression)}`;
  if (!variable.levels && !frame.constants.has(name)) return variable;
  const factor = asFactor(variable);
  const own = withoutUnusedLevels({ ...factor, values: factor.values.slice(0, frame.observed) });
  const levels = constantOf(frame, name, own.levels);
  const fitted = new Set(levels);
  const unseen = factor.levels.filter((level) => !fitted.has(level));
  if (unseen.length === 0) return withLevels(factor, levels);
  throw new InputError(
    `In the table to predict, ${show(expression)} has ${listNames(unseen)}, for which the model has no coefficient.`,
  );
}

export function numbersIn(expression: Expression, frame: Frame): number[] {
  return finiteIn(expression, numbersOf(expression, frame), frame);
}

function finiteIn(
  expression: Expression,
  values: number[],
  { rows, given, place: say }: Frame,
): number[] {
  const bad = rows.filter((row) => !Number.isFinite(values[row]));
  if (bad.length === 0)
    return rows.length === values.length ? values : rows.map((row) => values[row]);
  const hint = isCall(expression, "log", "log2", "log10")
    ? " Only numbers above 0 have a logarithm: for counts, try log1p( )."
    : "";
  const place =
    bad[0] < given
      ? nameRows(bad.filter((row) => row < given))
      : `${nameRows(bad.map((row) => row - given))} of the table to predict`;
  throw new InputError(
    `${show(expression)} is not a finite number in ${say?.(bad) ?? place}.${hint}`,
  );
}

/** Each column that the formula names, with what its uses ask of it. */
export function readings({ response, variables, terms, random }: Formula): Map<string, Reading> {
  const predictors = new Set([terms, ...random.map((each) => each.terms)].flat(2));
  const measured = [...variables].flatMap(([name, each]) =>
    each.kind !== "column" || predictors.has(name) ? [each] : [],
  );
  measured.push(response);
  const found = new Map<string, Reading>();
  for (const each of [response, ...variables.values()])
    for (const name of columnsOf(each)) found.set(name, "labels");
  for (const each of measured) for (const name of columnsOf(each)) found.set(name, "levels");
  for (const each of measured)
    for (const name of columnsOf(each, isCategory)) found.set(name, "values");
  return found;
}

function isCategory(part: Expression, parent: Call): boolean {
  return (
    part.kind === "column" &&
    isCall(parent, "factor", "as.factor", "relevel", "==", "!=", "%in%") &&
    !parent.args.some(({ kind }) => kind === "number" && parent.name.endsWith("="))
  );
}

/** The table with new rows after it. They need no response, and a group that they lack is new. */
function withNewRows(scope: Scope, newData: Columns, formula: Formula): Scope {
  const uses = readings(formula);
  const read = new Set([...formula.variables.values()].flatMap((each) => columnsOf(each)));
  const wanted = new Map(
    [...read].map((name): [string, Reading] => [
      name,
      scope.columns.get(name)?.levels ? "labels" : "values",
    ]),
  );
  const groups = [...read].filter((name) => uses.get(name) === "labels");
  const added = readColumns(newData, wanted, groups, "the table to predict");
  const columns = [...scope.columns].map(([name, old]): [string, Variable] => {
    const fresh = added.columns.get(name) ?? {
      values: new Array<number>(added.length).fill(read.has(name) ? 0 : Number.NaN),
      levels: read.has(name) ? [""] : old.levels,
    };
    if (!old.levels !== !fresh.levels)
      throw new InputError(`In the table to predict, "${name}" must hold numbers.`);
    const levels = old.levels && [...new Set([...old.levels, ...(fresh.levels ?? [])])];
    const { values } = levels ? withLevels(asFactor(fresh), levels) : fresh;
    return [name, { ...old, levels, values: old.values.concat(values) }];
  });
  return { ...scope, columns: new Map(columns), length: scope.length + added.length };
}
