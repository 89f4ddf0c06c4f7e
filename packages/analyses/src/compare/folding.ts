import { InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import type { FoldSettings } from "@harmonia/stats";
import type { LoadedTableaux } from "../inputs/tableaux.js";

interface FoldOptions {
  folds?: number;
  holdOut?: string;
}

export interface Folding {
  /** What is held out, in words. */
  unit: string;
  settings: FoldSettings;
}

export function foldingOf(
  { folds, holdOut = "words" }: FoldOptions,
  loaded: LoadedTableaux[],
): Folding {
  if (holdOut === "words" || holdOut === "tokens")
    return { unit: holdOut, settings: { folds, holdOut } };
  const groups = loaded[0].groups?.find(({ column }) => column === holdOut)?.values;
  if (!groups || loaded.length > 1) {
    throw new InputError(
      `Give ${mention("holdOut")} words, tokens or, for one file of trials, a column named by ${mention("group")}, not "${holdOut}". The share held out is set by ${mention("folds")}.`,
    );
  }
  return { unit: `values of ${holdOut}`, settings: { folds, groups } };
}
