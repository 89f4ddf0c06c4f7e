import { InputError } from "@harmonia/core";
import type { RawOptions } from "@harmonia/corpus";
import type { Command } from "commander";

export type RawFlags = Partial<RawOptions>;

const FLAGS = {
  input: ["<columns>", "the word or item; A,B joins two columns, and A..D is a run of them"],
  outcome: ["<column>", "the form that was observed"],
  count: ["<columns>", "tokens a row (default: 1); without an outcome, a column a candidate"],
  proportion: ["<column>", "the first of two candidates' share of the count"],
  group: ["<columns>", "keep the tableaux of each participant, block or the like apart"],
  candidates: ["<forms>", "every input's candidates; {COLUMN} stands for the row's cell"],
  columns: ["<columns>", "constraints: COLUMN, COLUMN@CANDIDATE or COLUMN=VALUE@CANDIDATE"],
  differences: ["<columns>", "constraints whose positive values favour the first candidate"],
  where: ["<test>", "read only rows with COLUMN=VALUE or COLUMN!=VALUE"],
} satisfies Record<keyof RawOptions, [string, string]>;

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function addRawFlags(command: Command): void {
  command.optionsGroup("Counting raw data into tableaux:");
  for (const [name, [value, help]] of Object.entries(FLAGS)) {
    if (value === "<column>") command.option(`--${name} ${value}`, help);
    else command.option(`--${name} ${value}`, help, repeatable);
  }
}

/** The options for raw data, if any of its flags is given. */
export function rawOptions(flags: RawFlags): RawOptions | undefined {
  const given = Object.entries(flags).filter(
    ([name, value]) => name in FLAGS && value !== undefined,
  );
  if (given.length === 0) return undefined;
  if (flags.input) return { ...Object.fromEntries(given), input: flags.input };
  throw new InputError(`--${given[0][0]} is for raw data, which also need --input COLUMN.`);
}
