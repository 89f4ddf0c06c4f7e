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
      help: "the word or item; A,B joins two columns, and A..D is a run of them",
    },
    outcome: { ...column, help: "the form that was observed" },
    count: {
      ...columns,
      help: "tokens a row (default: 1); without an outcome, a column a candidate",
    },
    proportion: { ...column, help: "the first of two candidates' share of the count" },
    group: {
      ...columns,
      help: "the participant or the like; its tableaux stay apart, and errors allow for it",
    },
    candidates: {
      kind: "list",
      placeholder: "forms",
      help: "every input's candidates; {COLUMN} stands for the row's cell",
    },
    columns: {
      ...columns,
      help: "constraints: COLUMN, COLUMN@CANDIDATE or COLUMN=VALUE@CANDIDATE",
    },
    differences: {
      ...columns,
      help: "constraints whose positive values favour the first candidate",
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
