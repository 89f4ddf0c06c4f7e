import { mention } from "@harmonia/core/authoring";
import { isMissing, type Table } from "../sheets/table.js";
import { expand, type ModelColumns, type RawOptions } from "./options.js";

/** The columns that keep tableaux apart, each with its value in every tableau. */
export type Groups = {
  column: string;
  values: string[];
  /** For a kept column of numbers. */
  numbers?: number[];
  /** True if it was kept, but not named as a group. */
  kept?: boolean;
}[];

/** With a value for each of the table's rows. `used` are the rows that are counted. */
export function groupColumns(
  table: Table,
  options: RawOptions & ModelColumns,
  used: readonly number[],
): Groups {
  const { measures = [], unseen } = options;
  const keep = [...(options.keep ?? []), ...measures];
  const named = expand(table, options.group);
  // To a model, "word" stands for the input where no column has that name.
  const wanted = [...new Set([...named, ...keep])].filter(
    (name) =>
      table.find(name) !== undefined || !(unseen || (name === "word" && !named.includes(name))),
  );
  return wanted.map((column) => {
    const values = table.levels(column);
    if (!keep.includes(column)) return { column, values };
    const gaps = used.filter((row) => isMissing(values[row]));
    if (gaps.length > 0) {
      const cure = `Fill it in, or leave such rows out with ${mention("where", `${column}!=${values[gaps[0]]}`)}.`;
      table.refuse(
        gaps.map((row) => ({ row, column, cause: "The model needs this value.", cure })),
      );
    }
    const numeric = measures.includes(column) && table.isNumeric(column);
    const numbers = numeric ? table.numbers(column, { missing: Number.NaN }) : undefined;
    return { column, values, numbers, kept: !named.includes(column) };
  });
}
