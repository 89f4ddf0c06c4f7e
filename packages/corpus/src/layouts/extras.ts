import { countStars, isText } from "../sheets/marks.js";
import { cellAt, type Row } from "../sheets/sheet.js";
import {
  namesHarmony,
  namesPrediction,
  namesRemarks,
  namesResult,
  namesShares,
} from "./headers.js";
import type { Plan } from "./plan.js";

/** Tells the columns that stand among the constraints but hold remarks, shares or results. */
export function extraColumns(
  header: Row,
  plan: Plan,
  sample: readonly Row[],
): (column: number) => boolean {
  const [from, to] = betweenResults(header, plan, sample);
  return (column: number): boolean => {
    const name = cellAt(header, column) || cellAt(plan.shortNames ?? header, column);
    if (column < from || column >= to) return true;
    if (namesShares(name)) return followsCounts(column, plan, sample);
    return namesRemarks(name) && sample.some((row) => isText(cellAt(row, column)));
  };
}

/** A constraint may be called "Share", but its marks are not in proportion to the frequencies. */
function followsCounts(column: number, { columns }: Plan, sample: readonly Row[]): boolean {
  const roughly = (row: Row, at?: number): number =>
    Number.parseFloat(cellAt(row, at).replace(",", ".")) || 0;
  const agreements = sample.slice(1).flatMap((row, index) => {
    const above = sample[index];
    if (!["", cellAt(above, columns.input)].includes(cellAt(row, columns.input))) return [];
    const [count, share] = [columns.count, column].map(
      (at) => roughly(row, at) / (roughly(row, at) + roughly(above, at)),
    );
    return Number.isNaN(count) ? [] : [Math.abs(count - share) < 0.03];
  });
  return agreements.filter(Boolean).length > 0.75 * agreements.length;
}

/** The span of the constraints, in a sheet that also works out harmonies or saves predictions. */
function betweenResults({ cells }: Row, plan: Plan, sample: readonly Row[]): [number, number] {
  const { firstConstraint, weights, layout, shortNames } = plan;
  let from = firstConstraint;
  while (weights && from < cells.length && cells[from].length > 1 && namesResult(cells[from]))
    from++;
  const opensResults = (name: string, at: number): boolean => {
    if (at < from) return false;
    if (weights) return at > from && namesResult(name) && cellAt(weights, at) === "";
    if (namesPrediction(name)) return at > from || /^predicted/i.test(name);
    if (at === from || !namesHarmony(name)) return false;
    if (sample.some((row) => countStars(cellAt(row, at)))) return false;
    // H and Harmony are also constraints on tone and vowels, so one alone is taken only from a paper.
    if (at === cells.length - 1) return layout === "typed";
    return !shortNames && namesResult(cells[at + 1]);
  };
  const to = cells.findIndex(opensResults);
  return [from, to < 0 ? Infinity : to];
}
