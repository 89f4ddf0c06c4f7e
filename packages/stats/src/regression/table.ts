import { InputError } from "@harmonia/core";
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

export interface OpenTable {
  header: readonly string[];
  read(column: number, as: Reading): Variable;
}

export function openTable(source: Columns): OpenTable {
  if ("isNumeric" in source && typeof source.isNumeric === "function") {
    const table = source as TextTable;
    return { header: table.header, read: (column, as): Variable => readText(table, column, as) };
  }
  const entries: [string, ArrayLike<Value>][] =
    source instanceof Map ? [...source] : Object.entries(source);
  return {
    header: entries.map(([name]) => name.normalize()),
    read(column: number): Variable {
      const cells = Array.from(entries[column][1]);
      if (cells.some((cell) => typeof cell === "string")) {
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
