import type { Dataset, Grammar } from "@harmonia/core";
import { evaluatorOf, hasHiddenStructure, hasUrs } from "@harmonia/core/authoring";
import { columnName, type SheetCell } from "@harmonia/office";
import { longest } from "../layout/text.js";
import { LIVE_MODELS } from "./formulas.js";
import { heading } from "./tables.js";

/** The constraints' names are on line 1, and their weights on line 2. */
export const FIRST_LINE = 3;

export type Field =
  | "input"
  | "output"
  | "parse"
  | "ur"
  | "count"
  | "observed"
  | "predicted"
  | "probability"
  | "likelihood"
  | "harmony"
  | "total"
  | "penalty";

/** Where things are on the sheet of tableaux: the fields that it needs, then the constraints. */
export interface Layout {
  headers: SheetCell[];
  widths: number[];
  /** The address of a field on one line, or on a run of lines. */
  cells(field: Field, from: number, to?: number): string;
  /** The formula for the weighted sum of a line's violations. */
  weightedSum(line: number): string;
  arrange(fields: Partial<Record<Field, SheetCell>>, constraints: SheetCell[]): SheetCell[];
}

export function layOut(data: Dataset, { model }: Grammar, lexical: boolean): Layout {
  const hidden = hasHiddenStructure(data);
  const weighted = !evaluatorOf(model).ranks;
  const surface = (row: number): string => data.surfaces[data.rowSurface[row]];
  const candidates: [Field, header: string | false | undefined, texts?: readonly string[]][] = [
    ["input", "Input", [...data.words, "Ranking values"]],
    ["output", "Output", data.surfaces],
    ["parse", data.parses.some((parse, row) => parse !== surface(row)) && "Structure", data.parses],
    ["ur", hasUrs(data) && "UR", data.urs],
    ["count", "Count"],
    ["observed", "Observed"],
    ["predicted", hidden && "P(output)"],
    ["probability", hidden ? "P(candidate)" : "Probability"],
    ["likelihood", "Log-likelihood"],
    ["harmony", weighted && "Harmony"],
    ["total", LIVE_MODELS.get(model.id)?.totalHeader],
    ["penalty", weighted && lexical && "UR penalty"],
  ];
  const fields = candidates.filter(([, header]) => header);
  const headers = [...fields.map(([, header]) => String(header)), ...data.constraints];
  const letters = new Map(fields.map(([field], at) => [field, columnName(at)]));
  const [left, right] = [columnName(fields.length), columnName(headers.length - 1)];
  return {
    headers: headers.map((header, at) => heading(header, !fields[at]?.[2])),
    widths: headers.map((header, at) => longest([header, ...(fields[at]?.[2] ?? [])])),
    cells: (field: Field, from: number, to = from): string =>
      `${letters.get(field)}${from}${to > from ? `:${letters.get(field)}${to}` : ""}`,
    weightedSum: (line: number): string =>
      data.constraints.length > 0
        ? `SUMPRODUCT($${left}$2:$${right}$2,${left}${line}:${right}${line})`
        : "0",
    arrange: (given: Partial<Record<Field, SheetCell>>, rest: SheetCell[]): SheetCell[] => [
      ...fields.map(([field]) => given[field] ?? null),
      ...rest,
    ],
  };
}
