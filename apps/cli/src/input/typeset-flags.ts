import { type Dataset, InputError } from "@harmonia/core";
import { listNames, selectTableaux } from "@harmonia/core/authoring";
import type { TableauOptions } from "@harmonia/report";
import { type Command, Option } from "commander";
import { repeatable } from "./raw-flags.js";

export interface TypesetFlags
  extends Pick<TableauOptions, "marks" | "shortNames" | "omitUnviolated"> {
  word?: string[];
  comparative?: boolean;
}

export function addTypesetFlags(command: Command): void {
  command
    .optionsGroup("Typeset tableaux:")
    .option("--word <input>", "only the tableaux of this input (may be repeated)", repeatable)
    .option("--comparative", "a row for each winner and loser, marked W and L")
    .addOption(
      new Option("--marks <style>", "how violations are shown").choices(["stars", "numbers"]),
    )
    .option("--short-names", "head the columns with the short names")
    .option("--omit-unviolated", "leave out the constraints that a tableau never violates");
}

export function typesetOptions(flags: TypesetFlags): TableauOptions {
  const { marks, shortNames, omitUnviolated, comparative } = flags;
  return { marks, shortNames, omitUnviolated, form: comparative ? "comparative" : "violations" };
}

/** The tableaux that `--word` asks for. */
export function chosenTableaux(data: Dataset, { word: names }: TypesetFlags): Dataset {
  const tableaux = names?.flatMap((name) => {
    const word = data.words.indexOf(name.normalize());
    if (word < 0)
      throw new InputError(`There is no input "${name}". The inputs are ${listNames(data.words)}.`);
    return [...data.tableauWord.keys()].filter((tableau) => data.tableauWord[tableau] === word);
  });
  return tableaux ? selectTableaux(data, tableaux) : data;
}
