import type { GivenOptions, OptionSpec } from "@harmonia/core";
import type { RawOptions } from "@harmonia/corpus";
import { computed } from "vue";
import { useEngine } from "../engine/client.js";
import type { Read } from "../engine/read.js";
import { pack } from "../grid/packed.js";
import { type Latest, useLatest } from "../ui/latest.js";
import { type Fields, readFields } from "../ui/options.js";
import type { Desk } from "../work/desk.js";

const list = (help: string): OptionSpec => ({ kind: "list", help });

export const readingSpecs = {
  decimal: { kind: "choice", choices: ["point", "comma"], help: "the decimal mark, if in doubt" },
  input: list("for raw data, a row an observation: the columns that name the word"),
  outcome: list("the column of the form that was observed"),
  count: list("the column that counts a row's tokens, or a column for each candidate"),
  proportion: list("the column of the first of two candidates' share"),
  group: list("columns, such as the participant, whose tableaux are kept apart"),
  candidates: list("every input's candidates, where {COLUMN} stands for the row's cell"),
  columns: list("constraints, as COLUMN, COLUMN@CANDIDATE or COLUMN=VALUE@CANDIDATE"),
  differences: list("constraints whose positive values favour the first candidate"),
  where: list("read only the rows with COLUMN=VALUE or COLUMN!=VALUE"),
} satisfies Record<keyof RawOptions | "decimal", OptionSpec>;

export function readingOptions(fields: Fields = {}): GivenOptions {
  return readFields(readingSpecs, fields);
}

/** The tableaux in the desk's cells, read again after each edit. */
export function useReading({ papers }: Desk): Latest<Read> {
  const engine = useEngine();
  const [grid, fields] = [
    computed(() => papers.value.grid),
    computed(() => papers.value.forms.reading),
  ];
  const { separator } = papers.value;
  return useLatest(
    () => [grid.value, fields.value] as const,
    async ([cells, typed]) => {
      const options = readingOptions(typed);
      return engine.ask((jobs) => jobs.read(pack(cells), options, separator));
    },
  );
}
