import { type Dataset, InputError } from "@harmonia/core";
import { addColumns, listNames, mention, owners } from "@harmonia/core/authoring";
import { scatter } from "@harmonia/numerics";
import type { Formula } from "../regression/formula.js";
import { readFrame, readings } from "../regression/frame.js";
import { readLevels } from "../regression/levels.js";
import { modelMatrix } from "../regression/predictors.js";
import type { Constants } from "../regression/scope.js";
import type { TextTable } from "../regression/table.js";
import type { TableauColumn, VariationSettings } from "./options.js";
import { constraintsIn, parseScale } from "./syntax.js";

/** A number for each tableau. A column of text gives one for each level but the first. */
export interface Covariate {
  name: string;
  values: Float64Array;
}

/** A constraint that stands for ρ in w + ρx. */
export interface Scale {
  /** Its own column, and those of the constraints whose weights it changes. */
  column: number;
  constraints: number[];
  covariate: Covariate;
}

/** `data` has the fitted tableaux and then the new ones. */
export function covariatesOf(
  formula: Formula,
  data: Dataset,
  { groups = [], newData, levels = [] }: VariationSettings,
  constants?: Constants,
): Covariate[] {
  const used = [...readings(formula).keys()];
  if (groups.length === 0) {
    throw new InputError(
      `Tableaux have no column ${listNames(used, 1)}. Give a table of trials or counts, and read it with ${mention("input")}.`,
    );
  }
  const lacking = used.filter(
    (name) =>
      newData &&
      groups.some(({ column }) => column === name) &&
      !newData.groups?.some(({ column }) => column === name),
  );
  if (lacking.length > 0)
    throw new InputError(`The table to predict has no column ${listNames(lacking)}.`);
  const frame = readFrame(asTable(groups), formula, {
    levels: levels.filter((each) => used.some((name) => readLevels([each]).has(name))),
    constants,
    newData: newData && asTable(newData.groups ?? []),
    place: (rows: readonly number[]): string =>
      `the tableaux of ${listNames([...new Set(rows.map((row) => data.words[data.tableauWord[row]]))], 3)}`,
  });
  if (frame.rows.length < frame.length)
    throw new InputError(`In the table to predict, ${listNames(used)} must have no gaps.`);
  return modelMatrix(formula, formula, frame, "=")
    .filter(({ term }) => term.length > 0)
    .map(({ name, rows, values }) => {
      const dense = new Float64Array(frame.length);
      scatter(rows, values, 0, rows.length, 1, dense);
      return { name, values: dense };
    });
}

/** The data with a constraint for each ρ, whose violations are the scaled constraint's times x. */
export function withScales(
  data: Dataset,
  settings: VariationSettings,
  constants: Constants,
): { data: Dataset; scales: Scale[] } {
  const wanted = (settings.scale ?? []).flatMap((text) => {
    const { constraints: list, covariates } = parseScale(text);
    const shared = /^\(.*\)$/s.test(list) && !data.constraints.includes(list);
    const columns = constraintsIn(data, shared ? list.slice(1, -1) : list, "A scale");
    const found = covariatesOf(covariates, data, settings, constants);
    return (shared ? [columns] : columns.map((each) => [each])).flatMap((constraints) => {
      const names = constraints.map((at) => data.constraints[at]).join(" + ");
      const subject = constraints.length > 1 ? `(${names})` : names;
      return found.map((covariate) => ({
        name: `${subject} × ${covariate.name}`,
        constraints,
        covariate,
      }));
    });
  });
  if (wanted.length === 0) return { data, scales: [] };
  const distinct = [...new Map(wanted.map((each) => [each.name, each])).values()];
  const tableauOf = owners(data.tableauStart);
  const scaled = addColumns(
    data,
    distinct.map(({ name }) => ({ name })),
    (row, index) => {
      const { constraints, covariate } = distinct[index];
      let marks = 0;
      for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++)
        if (constraints.includes(data.column[cell])) marks += data.violations[cell];
      return marks * covariate.values[tableauOf[row]];
    },
  );
  const scales = distinct.map(({ constraints, covariate }, at) => ({
    column: data.constraints.length + at,
    constraints,
    covariate,
  }));
  return { data: scaled, scales };
}

function asTable(columns: readonly TableauColumn[]): TextTable {
  const numbers = (at: number): number[] => [
    ...(columns[at].numbers ?? columns[at].values.map(Number)),
  ];
  return {
    header: columns.map(({ column }) => column),
    text: (at: number): string[] => [...(columns[at]?.values ?? [])],
    numbers,
    isNumeric: (at: number): boolean =>
      !columns[at].values.includes("") && numbers(at).every(Number.isFinite),
  };
}
