import { InputError } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";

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

export type Values = number[] | string[];

/** The rows that are used, of the columns that are. */
export interface Frame {
  columns: Map<string, Values>;
  /** The place of each among the rows that were given. */
  rows: number[];
  given: number;
}

/** `labels` are read as text even if they look like numbers, as a participant's code may. */
export function readFrame(
  source: Columns,
  names: readonly string[],
  labels: ReadonlySet<string>,
  dropMissing: boolean,
): Frame {
  const { header, read } = open(source);
  const matches = (name: string): string[] => {
    const exact = header.filter((each) => each === name);
    return exact.length > 0
      ? exact
      : header.filter((each) => each.toLowerCase() === name.toLowerCase());
  };
  const unknown = names.filter((name) => matches(name).length === 0);
  if (unknown.length > 0) {
    throw new InputError(
      `The formula names ${listNames(unknown)}, which the table does not have. Its columns are ${listNames(header, 30)}.`,
    );
  }
  const twice = names.find((name) => matches(name).length > 1);
  if (twice) throw new InputError(`Two columns are named "${twice}". Rename one.`);
  const columns = new Map(
    names.map((name) => [name, read(header.indexOf(matches(name)[0]), labels.has(name))]),
  );
  const given = columns.get(names[0])?.length ?? 0;
  const incomplete = new Set<number>();
  const faults: string[] = [];
  for (const [name, values] of columns) {
    if (values.length !== given) {
      throw new InputError(
        `The column "${name}" has ${values.length} values, but "${names[0]}" has ${given}.`,
      );
    }
    const missing: number[] = [];
    for (let row = 0; row < given; row++) {
      if (values[row] === "" || values[row] === "NA" || Number.isNaN(values[row]))
        missing.push(row);
    }
    for (const row of missing) incomplete.add(row);
    if (missing.length > 0) faults.push(`"${name}" has a missing value in ${nameRows(missing)}`);
  }
  if (faults.length > 0 && !dropMissing) {
    throw new InputError(
      `The column ${faults.join("; ")}. Fill these in, or leave such rows out with the option drop-missing.`,
    );
  }
  const rows = Array.from({ length: given }, (_, row) => row).filter((row) => !incomplete.has(row));
  if (rows.length === 0) throw new InputError("The table has no complete rows to fit.");
  for (const [name, values] of incomplete.size > 0 ? columns : []) {
    columns.set(name, rows.map((row) => values[row]) as Values);
  }
  return { columns, rows, given };
}

export function nameRows(rows: readonly number[]): string {
  const more = rows.length > 5 ? ` and ${rows.length - 5} more` : "";
  const shown = rows.slice(0, 5).map((row) => row + 1);
  return `${rows.length > 1 ? "rows" : "row"} ${shown.join(", ")}${more} (not counting the header)`;
}

function open(source: Columns): {
  header: readonly string[];
  read(at: number, asText: boolean): Values;
} {
  if ("isNumeric" in source && typeof source.isNumeric === "function") {
    const table = source as TextTable;
    const read = (at: number, asText: boolean): Values =>
      asText || !table.isNumeric(at) ? table.text(at) : table.numbers(at, { missing: Number.NaN });
    return { header: table.header, read };
  }
  const entries: [string, ArrayLike<Value>][] =
    source instanceof Map ? [...source] : Object.entries(source);
  return {
    header: entries.map(([name]) => name.normalize()),
    read(at: number): Values {
      const values = Array.from(entries[at][1]);
      return values.some((value) => typeof value === "string")
        ? values.map((value) => (Number.isNaN(value) ? "" : String(value ?? "").normalize()))
        : values.map((value) => Number(value ?? Number.NaN));
    },
  };
}
