import type { Dataset } from "@harmonia/core";
import type { Log } from "../problems.js";
import { isMark } from "../sheets/marks.js";
import type { Sheet, SourceOptions } from "../sheets/sheet.js";
import { assemble } from "./assemble.js";
import { Entries } from "./entries.js";
import { clearDittos, groupEntries } from "./group.js";
import type { Plan } from "./plan.js";
import { readRows } from "./read-rows.js";
import { settlePercentages, sharesToCounts } from "./shares.js";
import { doubtSplits } from "./splits.js";
import { strayColumns } from "./stray-columns.js";
import { strayRows } from "./stray-rows.js";

/** The tableaux of a sheet whose layout has been recognised, and any row of weights that it has. */
export function readSheet(
  sheet: Sheet,
  plan: Plan,
  options: SourceOptions,
  log: Log,
): { data: Dataset; weights?: number[] } {
  const { entries: rows, constraints } = readRows(sheet, plan, options, log);
  const { full, short } = constraints.names;
  clearDittos(rows.inputs, log);
  const strays = strayRows(rows, full.length, log);
  let entries = rows.without(new Set(strays.map(({ entry }) => entry)));
  for (let at = entries.surfaces.indexOf(""); at >= 0; at = entries.surfaces.indexOf("", at + 1)) {
    const cure = "Name it (∅ will do for an empty form), or remove the row if it holds totals.";
    const place = { row: entries.rows.values[at], column: plan.columns.surface + 1, cell: "" };
    log.fault({ ...place, cause: "The row has no candidate.", cure });
  }
  if (entries.length === 0) log.refuse({ cause: "It has a header but no candidates." });
  log.settle();
  const tableaux = groupEntries(entries, log);
  if (plan.layout === "hg-in-r") sharesToCounts(entries, tableaux, plan, log);
  settlePercentages(entries, tableaux, plan, log);

  const stray = strays.find(({ entry, isSum }) => !isSum && rows.cells(entry).length > 0);
  let weights = stray && new Map(rows.cells(stray.entry));
  if (plan.weights) {
    const row = new Entries(log);
    const cells = plan.weights.cells.map((cell) => (isMark(cell) ? cell : ""));
    constraints.readMarks({ ...plan.weights, cells }, row);
    row.add({ row: 0, input: "", surface: "", count: 0 });
    weights = new Map(row.cells(0));
  }
  const lacksWeight = (at: number): boolean => weights?.has(at) === false;
  const results = strayColumns(entries, tableaux, { names: full, lacksWeight }, plan, log);
  entries = entries.without(new Set(), results);
  const kept = <Item>(items: Item[]): Item[] => items.filter((_, at) => !results.has(at));
  if (isNegated(entries)) {
    log.warn(
      "flipped-signs",
      "No violation is positive, so all are negated counts: −1 is read as 1.",
    );
    entries.violations.view().set(entries.violations.view().map((marks) => -marks));
  }
  const data = assemble(entries, tableaux, { full: kept(full), short: kept(short) }, log);
  doubtSplits(entries, tableaux, data.words, log);
  return {
    data,
    weights: weights && kept(full.map((_, at) => weights.get(at) ?? 0)),
  };
}

function isNegated({ violations }: Entries): boolean {
  return violations.length > 0 && !violations.view().some((marks) => marks > 0);
}
