import type { Dataset } from "@harmonia/core";
import type { Weighting } from "@harmonia/core/authoring";
import type { Sheet, SheetCell } from "@harmonia/office";
import { longest } from "../layout/text.js";
import { heading } from "./tables.js";

const NAME = "UR constraints";

export interface UrSheet {
  sheet: Sheet;
  /** The summed weights of the word's UR constraints that demand another UR, if there are any. */
  penalty(word: number, ur: number): { value: number; formula: string } | undefined;
}

/** A row for each UR constraint, since a column for each would be thousands of columns. */
export function urSheet(data: Dataset, { lexical, present }: Weighting): UrSheet | undefined {
  if (!present.includes(1)) return undefined;
  const rows: SheetCell[][] = [[heading("Input"), heading("UR"), heading("Weight", true)]];
  const lines = new Map<number, number>();
  const constraintsOf = data.words.map((input, word) => {
    const own: number[] = [];
    for (let ur = data.urStart[word]; ur < data.urStart[word + 1]; ur++) {
      if (!present[ur]) continue;
      lines.set(ur, rows.push([input, data.urs[ur], { value: lexical[ur], style: "editable" }]));
      own.push(ur);
    }
    return own;
  });
  const widths = [longest(data.words), longest(data.urs), 8];
  return {
    sheet: { name: NAME, widths, frozen: { rows: 1, columns: 0 }, rows },
    penalty(word: number, ur: number): ReturnType<UrSheet["penalty"]> {
      const own = constraintsOf[word];
      const violated = [own.filter((other) => other < ur), own.filter((other) => other > ur)];
      const ranges = violated
        .filter(({ length }) => length > 0)
        .map((run) => `'${NAME}'!C${lines.get(run[0])}:C${lines.get(run[run.length - 1])}`);
      if (ranges.length === 0) return undefined;
      const value = violated.flat().reduce((sum, other) => sum + lexical[other], 0);
      return { value, formula: `SUM(${ranges})` };
    },
  };
}
