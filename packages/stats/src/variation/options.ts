import type { Dataset, OptionValues } from "@harmonia/core";
import { levelsOption } from "../regression/levels.js";

/** How a grammar may vary over speakers, words and styles. */
export const variationOptions = {
  mixed: {
    kind: "flag",
    default: false,
    help: "give random effects to each word, and to each speaker or other group",
  },
  random: {
    kind: "list",
    help: 'random effects by a column: COLUMN for the candidates, "A + B | COLUMN" for weights (|| if uncorrelated)',
  },
  scale: {
    kind: "list",
    help: 'let weights change with a column, as in "A + B ~ COLUMN"; COLUMN alone scales them all',
  },
  temperature: {
    kind: "list",
    help: "let a column sharpen or flatten the whole grammar",
  },
  levels: levelsOption,
} as const;

/** A column of the user's table, such as the speaker, with its value in each tableau. */
export interface TableauColumn {
  column: string;
  values: readonly string[];
  /** The same values, if they are numbers that `Number` would not read, such as 1,5 or TRUE. */
  numbers?: readonly number[];
  /** True if it is only carried along. Otherwise, unless it is a covariate, errors allow for it. */
  kept?: boolean;
}

/** Tableaux with what is known of each. `readTableaux` gives one for a table of trials. */
export interface Trials {
  data: Dataset;
  groups?: readonly TableauColumn[];
  /** What the candidates of every tableau are called, in order, where their spellings differ. */
  labels?: readonly string[];
}

export interface VariationSettings
  extends Partial<OptionValues<typeof variationOptions>>,
    Omit<Trials, "data"> {
  /** More tableaux to predict. Their counts are not fitted, and a group that they lack is new. */
  newData?: Trials;
}
