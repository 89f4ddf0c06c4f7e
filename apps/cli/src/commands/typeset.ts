import { type Given, withFields } from "@harmonia/analyses";
import { type Dataset, InputError } from "@harmonia/core";
import { listNames, selectTableaux } from "@harmonia/core/authoring";
import type { TableauOptions } from "@harmonia/report";

export const typesetOptions = withFields(
  {
    word: { kind: "list", placeholder: "input", help: "only the tableaux of this input" },
    comparative: {
      kind: "flag",
      default: false,
      help: "a row for each winner and loser, marked W and L",
    },
    marks: {
      kind: "choice",
      choices: ["stars", "numbers"],
      placeholder: "style",
      help: "how violations are shown",
    },
    shortNames: { kind: "flag", default: false, help: "head the columns with the short names" },
    omitUnviolated: {
      kind: "flag",
      default: false,
      help: "leave out the constraints that a tableau never violates",
    },
  } as const,
  { group: "Typeset tableaux" },
);

type Typesetting = Given<typeof typesetOptions>;

export function tableauStyle({
  marks,
  shortNames,
  omitUnviolated,
  comparative,
}: Typesetting): TableauOptions {
  return { marks, shortNames, omitUnviolated, form: comparative ? "comparative" : "violations" };
}

/** The tableaux that `--word` asks for. */
export function chosenTableaux(data: Dataset, { word: names }: Typesetting): Dataset {
  const tableaux = names?.flatMap((name) => {
    const word = data.words.indexOf(name.normalize());
    if (word < 0)
      throw new InputError(`There is no input "${name}". The inputs are ${listNames(data.words)}.`);
    return [...data.tableauWord.keys()].filter((tableau) => data.tableauWord[tableau] === word);
  });
  return tableaux ? selectTableaux(data, tableaux) : data;
}
