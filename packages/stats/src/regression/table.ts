import { InputError } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import { textFactor, type Variable } from "./variables.js";

export type Value = number | string | boolean | null | undefined;

/** A table as `@harmonia/corpus` reads it. */
export interface TextTable {
  readonly header: readonly string[];
  text(column: number): string[];
  numbers(column: number, options: { missing: number }): number[];
  isNumeric(column: number): boolean;
}

/** Columns by name, all of one length. Null, NaN, "" and "NA" are missing values. */
export type Columns =
  Readonly<Record<string, ArrayLike<Value>>> | ReadonlyMap<string, ArrayLike<Value>> | TextTable;

/**
 * What a column is wanted as. Labels are text even if they look like numbers, as a participant's
 * code may. Levels are numbers only if all are. Among values, a stray word in numbers is a slip.
 */
export type Reading = "labels" | "levels" | "values";

/** R's short names for TRUE and FALSE, unless a column has one. */
const TRUTHS = ["T", "F"];

interface OpenTable {
  header: readonly string[];
  read(column: number, as: Reading): Variable;
}

/** Those of the `wanted` columns that the table has. Only the `optional` ones may be absent. */
export function readColumns(
  source: Columns,
  wanted: ReadonlyMap<string, Reading>,
  optional: readonly string[],
  tableName: string,
): { columns: Map<string, Variable>; length: number } {
  const { header, read } = openTable(source);
  const matches = (name: string): string[] => {
    const exact = header.filter((each) => each === name);
    return exact.length > 0 || TRUTHS.includes(name)
      ? exact
      : header.filter((each) => each.toLowerCase() === name.toLowerCase());
  };
  const names = [...wanted.keys()].filter((name) => matches(name).length > 0);
  const absent = [...wanted.keys()].filter((name) => !names.includes(name));
  const unknown = absent.filter((name) => !optional.includes(name) && !TRUTHS.includes(name));
  if (unknown.length > 0) {
    throw new InputError(
      `The formula names ${listNames(unknown)}, which ${tableName} does not have. Its columns are ${listNames(header, 30)}.`,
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
  const { length } = (columns.get(names[0]) ?? read(0, "labels")).values;
  for (const [name, { values }] of columns) {
    if (values.length === length) continue;
    throw new InputError(
      `The column "${name}" has ${values.length} values, but "${names[0]}" has ${length}.`,
    );
  }
  for (const name of absent.filter((each) => TRUTHS.includes(each)))
    columns.set(name, { values: new Array(length).fill(+(name === "T")), logical: true });
  return { columns, length };
}

function openTable(source: Columns): OpenTable {
  if ("isNumeric" in source && typeof source.isNumeric === "function") {
    const table = source as TextTable;
    return { header: table.header, read: (column, as): Variable => readText(table, column, as) };
  }
  const entries: [string, ArrayLike<Value>][] =
    source instanceof Map ? [...source] : Object.entries(source);
  return {
    header: entries.map(([name]) => name.normalize()),
    read(column: number, as: Reading): Variable {
      const cells = Array.from(entries[column]?.[1] ?? []);
      if (as === "labels" || cells.some((cell) => typeof cell === "string")) {
        return textFactor(
          cells.map((cell) => (Number.isNaN(cell) ? "" : String(cell ?? "").normalize())),
        );
      }
      const values = cells.map((cell) => Number(cell ?? Number.NaN));
      const logical = cells.every(
        (cell, row) => typeof cell === "boolean" || Number.isNaN(values[row]),
      );
      return { values, logical };
    },
  };
}

function readText(table: TextTable, column: number, as: Reading): Variable {
  const texts = table.text(column);
  if (as === "labels" || !table.isNumeric(column)) return textFactor(texts);
  try {
    const values = table.numbers(column, { missing: Number.NaN });
    const logical = texts.every(
      (text, row) => Number.isNaN(values[row]) || /^(?:true|false)$/i.test(text),
    );
    return { values, logical };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (as === "levels") return textFactor(texts);
    error.message += `\nIf the column holds categories, write factor(${table.header[column]}).`;
    throw error;
  }
}

export function nameRows(rows: readonly number[]): string {
  const more = rows.length > 5 ? ` and ${rows.length - 5} more` : "";
  const shown = rows.slice(0, 5).map((row) => row + 1);
  return `${rows.length > 1 ? "rows" : "row"} ${shown.join(", ")}${more} (not counting the header)`;
}
