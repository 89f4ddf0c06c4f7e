import { InputError } from "@harmonia/core";
import { mention, readOption } from "@harmonia/core/authoring";
import { type FoldSettings, foldOptions } from "@harmonia/stats";
import type { LoadedTableaux } from "../inputs/tableaux.js";
import { type Given, withFields } from "../parameters.js";

export const heldOutOptions = withFields(
  {
    crossValidate: {
      kind: "flag",
      default: false,
      help: "also score each on data that it was not trained on",
    },
    holdOut: {
      kind: "text",
      placeholder: "number",
      unset: "0.1",
      help: "share to keep from each training and score it on",
    },
    holdOutBy: {
      kind: "text",
      placeholder: "unit",
      unset: "words",
      help: "what that is a share of: words, tokens, or a column such as the participant",
    },
    folds: foldOptions.folds,
  } as const,
  { group: "Cross-validation" },
);

export interface Folding {
  /** What is held out, in words. */
  unit: string;
  settings: FoldSettings;
}

/** What is held out, and in how many parts. Commands of the first release name the unit in place of the share. */
export function partsOf({ folds, holdOut, holdOutBy }: Given<typeof heldOutOptions>): {
  unit: string;
  folds?: number;
} {
  if (holdOut === undefined || Number.isNaN(Number(holdOut))) {
    if (holdOut && holdOutBy)
      throw new InputError(`Give ${mention("holdOut")} a share, such as 0.2, not "${holdOut}".`);
    return { unit: holdOutBy ?? holdOut ?? "words", folds };
  }
  const share = readOption(
    "holdOut",
    { kind: "number", above: 0, max: 0.5, help: "" },
    holdOut,
  ) as number;
  const parts = Math.round(1 / share);
  if (folds !== undefined && folds !== parts) {
    throw new InputError(
      `${mention("holdOut", holdOut)} makes ${parts} folds, so leave out ${mention("folds")}.`,
    );
  }
  return { unit: holdOutBy ?? "words", folds: parts };
}

export function foldingOf(
  { unit, folds }: ReturnType<typeof partsOf>,
  loaded: LoadedTableaux[],
): Folding {
  if (unit === "words" || unit === "tokens") return { unit, settings: { folds, holdOut: unit } };
  const groups = loaded[0].groups?.find(({ column }) => column === unit)?.values;
  if (!groups || loaded.length > 1) {
    throw new InputError(
      `Give ${mention("holdOutBy")} words, tokens or, for one table of trials, one of its columns, not "${unit}".`,
    );
  }
  return { unit: `values of ${unit}`, settings: { folds, groups } };
}
