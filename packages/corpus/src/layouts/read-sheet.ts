import type { Dataset } from "@harmonia/core";
import { type Log, quote } from "../problems.js";
import { HAND, withoutPointer } from "../sheets/marks.js";
import { numberParser } from "../sheets/numbers.js";
import {
  cellAt,
  headOf,
  type Row,
  rowsAfter,
  type Sheet,
  type SourceOptions,
} from "../sheets/sheet.js";
import { assemble } from "./assemble.js";
import { cellReader } from "./cells.js";
import { constraintColumns } from "./constraints.js";
import { Entries, splitParse, unbracketed } from "./entries.js";
import { groupEntries } from "./group.js";
import { isUnnamed, namesCounts } from "./headers.js";
import type { Plan } from "./plan.js";
import { LETTER } from "./shapes.js";
import { sharesToCounts } from "./shares.js";

/** Reads the tableaux of a sheet whose layout has been recognised. */
export function readSheet(sheet: Sheet, plan: Plan, options: SourceOptions, log: Log): Dataset {
  const { columns, layout } = plan;
  const head = headOf(sheet);
  describe(plan, head, log);
  const isNumberCell = (row: Row, column: number): boolean =>
    row.number > plan.headerEnd &&
    (column >= plan.firstConstraint || column === columns.count || column === columns.total);
  const cells = cellReader(plan, numberParser(sheet, isNumberCell, log, options.decimal), log);
  const sample = head.filter(({ number }) => number > plan.headerEnd);
  const constraints = constraintColumns(plan, sample, cells, log);
  const entries = new Entries(log);
  const text = (row: Row, column?: number): string => cellAt(row, column).normalize();
  const inputInHeader = (row: Row): string =>
    (row.cells.slice(0, plan.firstConstraint).find(Boolean) ?? "")
      .replace(/^input:\s*/i, "")
      .normalize();
  // What a row of an outline says for the rows below it.
  let input = layout === "typed" ? inputInHeader(plan.names) : "";
  const spellings = new Map<string, string>();
  let overt = { surface: "", count: 0 };

  for (const row of rowsAfter(sheet, plan.headerEnd)) {
    if (/^\[end of tableaux\]/i.test(row.cells[0])) {
      log.assume(`OT-Help's options, from row ${row.number} on, are ignored.`);
      break;
    }
    if (constraints.repeatsHeader(row)) {
      if (layout === "typed") input = inputInHeader(row) || input;
      if (layout === "typed" || !plan.shortNames) constraints.adopt(row);
      continue;
    }
    if (cellAt(row, columns.input) !== "") {
      if (input !== "") log.assume(`${quote(input)} has no candidates, and is taken for a remark.`);
      input = text(row, columns.input);
    }
    let surface = text(row, columns.surface);
    let parse: string | undefined = text(row, columns.parse) || undefined;
    let count = cells.count(row, columns.count);
    if (layout === "prickett") {
      if (surface !== "") overt = { surface, count };
      if (parse === undefined && row.cells.length <= plan.firstConstraint) continue;
      ({ surface, count } = overt);
      overt = { surface, count: 0 };
    }
    if (surface === "") {
      if (row.cells.length - 1 === columns.input) continue;
      log.fault({
        row: row.number,
        column: columns.surface + 1,
        cell: "",
        cause: "The row has no candidate.",
        cure: "Name it (∅ will do for an empty form), or remove the row if it holds totals.",
      });
    }
    const bare = layout === "typed" ? withoutLetter(surface) : surface;
    // Elsewhere than in a typed tableau, an arrow may be part of a form.
    const form = ((layout === "typed" || HAND.test(bare)) && withoutPointer(bare)) || bare;
    if (form !== bare || cellAt(row, columns.pointer).replace(LETTER, "") !== "") {
      log.assume("A candidate marked as the winner is observed once, unless it has a frequency.");
      if (cellAt(row, columns.count) === "") count = 1;
    }
    surface = layout === "typed" ? withoutLetter(form) : form;
    if (parse === undefined) {
      ({ surface, parse } = splitParse(surface));
      if (parse !== undefined) surface = spellings.get(unbracketed(surface)) ?? surface;
      if (parse !== undefined) spellings.set(unbracketed(surface), surface);
    }
    const ur = text(row, columns.ur) || undefined;
    const total = cells.count(row, columns.total);
    constraints.readMarks(row, entries);
    entries.add({ row: row.number, input, surface, parse, ur, count, total });
    input = "";
  }
  if (input !== "") log.assume(`${quote(input)} has no candidates, and is taken for a remark.`);
  if (entries.list.length === 0) log.refuse({ cause: "It has a header but no candidates." });
  const tableaux = groupEntries(entries.list, log);
  if (layout === "hg-in-r") {
    for (const members of tableaux) {
      sharesToCounts(
        members.map((member) => entries.list[member]),
        columns,
        log,
      );
    }
  }
  return assemble(entries, tableaux, constraints.names, log);
}

function withoutLetter(candidate: string): string {
  return candidate.replace(/^\(?[a-z][.)]\s+/, "");
}

function describe(
  { names, shortNames, weights, columns, layout }: Plan,
  head: Row[],
  log: Log,
): void {
  if (head[0].number < Math.min(names.number, weights?.number ?? Infinity)) {
    log.assume(`What stands above row ${names.number} is a title.`);
  }
  const short = shortNames ? `, and row ${shortNames.number} their short names` : "";
  log.assume(`Row ${names.number} holds the constraints' names${short}.`);
  if (weights)
    log.assume(`Row ${weights.number} holds weights, which are not part of the tableaux.`);
  const third = cellAt(shortNames ?? names, columns.count);
  if (!isUnnamed(third) && !namesCounts(third)) {
    log.warn(
      "frequency-column",
      `The column ${quote(third)} is read as the frequencies. If it is a constraint, put a column "frequency" before it.`,
    );
  }
  if (columns.count === undefined) log.assume("There is no column of frequencies.");
  if (layout === "hg-in-r" && columns.total !== undefined) {
    log.assume("A count is the candidate's share of its input, times tab.prob.");
  }
}
