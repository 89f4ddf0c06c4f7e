import { InputError } from "@harmonia/core";
import { listNames, mention } from "@harmonia/core/authoring";
import { evaluate, numbersOf, type Scope } from "./evaluate.js";
import { type Call, columnsOf, type Expression, isCall, show } from "./expression.js";
import type { Formula } from "./formula.js";
import { type Columns, nameRows, openTable, type Reading } from "./table.js";
import { type Variable, withoutUnusedLevels } from "./variables.js";

/** The columns that a formula reads, and which of their rows are used. */
export interface Frame extends Scope {
  rows: number[];
}

export function readFrame(source: Columns, formula: Formula, dropMissing: boolean): Frame {
  const scope = readColumns(source, readings(formula));
  const missing = [...scope.columns].map(([name, { values }]) => ({
    name,
    rows: [...values.keys()].filter((row) => Number.isNaN(values[row])),
  }));
  const gappy = missing.filter(({ rows }) => rows.length > 0);
  if (gappy.length > 0 && !dropMissing) {
    const faults = gappy.map(
      ({ name, rows }) => `"${name}" has a missing value in ${nameRows(rows)}`,
    );
    throw new InputError(
      `The column ${faults.join("; ")}. Fill these in, or leave such rows out with ${mention("dropMissing")}.`,
    );
  }
  const dropped = new Set<number>();
  const { response, variables } = formula;
  const outcomes = isCall(response, "cbind") ? response.args : [response];
  for (const expression of [...outcomes, ...variables.values()]) {
    const gaps = gappy.filter(({ name }) => columnsOf(expression).includes(name));
    if (gaps.length === 0) continue;
    const { values } = evaluate(expression, scope);
    for (const row of gaps.flatMap(({ rows }) => rows))
      if (Number.isNaN(values[row])) dropped.add(row);
  }
  const rows = Array.from({ length: scope.length }, (_, row) => row).filter(
    (row) => !dropped.has(row),
  );
  if (rows.length === 0) throw new InputError("The table has no complete rows to fit.");
  return { ...scope, rows };
}

/** An expression in the rows that are used. A level that none of them has is left out. */
export function variableIn(expression: Expression, frame: Frame): Variable {
  const { values, levels, logical } = evaluate(expression, frame);
  const kept = finiteIn(expression, values, frame);
  return levels ? withoutUnusedLevels({ values: kept, levels }) : { values: kept, logical };
}

export function numbersIn(expression: Expression, frame: Frame): number[] {
  return finiteIn(expression, numbersOf(expression, frame), frame);
}

function finiteIn(expression: Expression, values: number[], { rows }: Frame): number[] {
  const bad = rows.filter((row) => !Number.isFinite(values[row]));
  if (bad.length === 0)
    return rows.length === values.length ? values : rows.map((row) => values[row]);
  const hint = isCall(expression, "log", "log2", "log10")
    ? " Only numbers above 0 have a logarithm: for counts, try log1p( )."
    : "";
  throw new InputError(`${show(expression)} is not a finite number in ${nameRows(bad)}.${hint}`);
}

/** Each column that the formula names, with what its uses ask of it. */
function readings({ response, variables, terms }: Formula): Map<string, Reading> {
  const predictors = new Set(terms.flat());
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

function readColumns(source: Columns, wanted: Map<string, Reading>): Scope {
  const { header, read } = openTable(source);
  const matches = (name: string): string[] => {
    const exact = header.filter((each) => each === name);
    return exact.length > 0
      ? exact
      : header.filter((each) => each.toLowerCase() === name.toLowerCase());
  };
  const truths = ["T", "F"].filter((name) => !header.includes(name));
  const names = [...wanted.keys()].filter((name) => !truths.includes(name));
  const unknown = names.filter((name) => matches(name).length === 0);
  if (unknown.length > 0) {
    throw new InputError(
      `The formula names ${listNames(unknown)}, which the table does not have. Its columns are ${listNames(header, 30)}.`,
    );
  }
  const twice = names.find((name) => matches(name).length > 1);
  if (twice) throw new InputError(`Two columns are named "${twice}". Rename one.`);
  const columns = new Map(
    names.map((name) => [
      name,
      read(header.indexOf(matches(name)[0]), wanted.get(name) as Reading),
    ]),
  );
  const length = columns.get(names[0])?.values.length ?? 0;
  for (const [name, { values }] of columns) {
    if (values.length === length) continue;
    throw new InputError(
      `The column "${name}" has ${values.length} values, but "${names[0]}" has ${length}.`,
    );
  }
  for (const name of truths.filter((each) => wanted.has(each)))
    columns.set(name, { values: new Array(length).fill(+(name === "T")), logical: true });
  return { columns, length };
}
