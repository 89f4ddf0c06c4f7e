import { InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import type { ModelColumns, RawOptions } from "@harmonia/corpus";
import { type Given, type Parameter, pick, withFields } from "../parameters.js";

const columns = { kind: "list", placeholder: "columns" } as const;
const column = { kind: "text", placeholder: "column" } as const;

export const rawOptions = withFields(
  {
    input: {
      ...columns,
      help: "the column of words or items; A,B joins two columns, and A..D joins all from A to D",
    },
    outcome: { ...column, help: "the column of the form that was observed" },
    count: {
      ...columns,
      help: "the column of token counts, if a row is more than one token; with no outcome, one such column for each candidate",
    },
    proportion: {
      ...column,
      help: "the column that gives the first of two candidates' share of the count",
    },
    group: {
      ...columns,
      help: "a column such as the participant; each gets tableaux of its own, and standard errors allow for that",
    },
    candidates: {
      kind: "list",
      placeholder: "forms",
      help: "the candidates of every input; {COLUMN} in one stands for that column's cell in the row",
    },
    columns: {
      ...columns,
      help: "the columns that are constraints, each as COLUMN, COLUMN@CANDIDATE or COLUMN=VALUE@CANDIDATE",
    },
    differences: {
      ...columns,
      help: "columns that are constraints, in which a positive value favours the first candidate",
    },
    where: {
      kind: "list",
      placeholder: "test",
      help: "read only rows with COLUMN=VALUE or COLUMN!=VALUE",
    },
  } as const satisfies Record<keyof RawOptions, Parameter>,
  { group: "Counting raw data into tableaux" },
);

/** How to count raw data, if any option for that is given. */
export function rawSettings(
  options: Given<typeof rawOptions> & { needed?: ModelColumns },
): (RawOptions & ModelColumns) | undefined {
  const given = pick(rawOptions, options);
  const [first] = Object.keys(given);
  if (first === undefined) return undefined;
  if (given.input) return { ...given, ...options.needed, input: given.input };
  throw new InputError(`Raw data need ${mention("input", "COLUMN")} as well as ${mention(first)}.`);
}
