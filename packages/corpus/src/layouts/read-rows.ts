import { normalized } from "@harmonia/core/authoring";
import { type Log, quote } from "../problems.js";
import { hasHand, isError, withoutPointer } from "../sheets/marks.js";
import { errorProblem, numberParser } from "../sheets/numbers.js";
import { cellAt, headOf, type Row, type Sheet, type SourceOptions } from "../sheets/sheet.js";
import { cellReader } from "./cells.js";
import { type ConstraintColumns, constraintColumns } from "./constraints.js";
import { describePlan } from "./describe.js";
import { Entries, splitParse, unbracketed } from "./entries.js";
import type { Plan } from "./plan.js";
import { LETTER } from "./shapes.js";

/** Each row under the header as an entry, with every named column as a constraint. */
export function readRows(
  sheet: Sheet,
  plan: Plan,
  options: SourceOptions,
  log: Log,
): { entries: Entries; constraints: ConstraintColumns } {
  const { columns, layout } = plan;
  const head = headOf(sheet);
  describePlan(plan, head, log);
  const isNumberCell = (row: Row, column: number): boolean =>
    row.number > plan.headerEnd &&
    (column >= plan.firstConstraint || column === columns.count || column === columns.total);
  const cells = cellReader(plan, numberParser(sheet, isNumberCell, log, options.decimal), log);
  const sample = head.filter(({ number }) => number > plan.headerEnd);
  const constraints = constraintColumns(plan, sample, cells, log);
  const entries = new Entries(log);
  const text = (row: Row, column?: number): string => {
    const cell = cellAt(row, column);
    if (cell === "") return cell;
    if (cell[0] === "#" && isError(cell)) log.fault(errorProblem(row, column ?? 0));
    return normalized(cell);
  };
  const inputInHeader = (row: Row): string =>
    (row.cells.slice(0, plan.firstConstraint).find(Boolean) ?? "")
      .replace(/^input:\s*/i, "")
      .normalize();
  // What a row of an outline says for the rows below it.
  let input = layout === "typed" ? inputInHeader(plan.names) : "";
  const spellings = new Map<string, string>();
  let word = "";
  let overt = { surface: "", count: 0 };

  const labelsFirst = Object.values(columns).every((at = -1) => at < plan.firstConstraint);
  for (const row of sheet.rows(labelsFirst ? plan.firstConstraint : undefined)) {
    if (row.number <= plan.headerEnd) continue;
    if (row.cells[0][0] === "[" && /^\[end of tableaux\]/i.test(row.cells[0])) {
      log.assume(`OT-Help's options, from row ${row.number} on, are ignored.`);
      break;
    }
    constraints.dropRemarks(row);
    if (row.cells.length === 0) continue;
    if (constraints.repeatsHeader(row)) {
      if (layout === "typed") input = inputInHeader(row) || input;
      if (layout === "typed" || !plan.shortNames) constraints.adopt(row);
      continue;
    }
    if (sheet.separator === " " && row.cells.length < plan.names.cells.length) {
      log.fault({
        row: row.number,
        cause: "The row is short, and spaces cannot show which of its cells are blank.",
        cure: "Separate the cells with tabs or commas, or fill in every one.",
      });
      continue;
    }
    if (cellAt(row, columns.input) !== "") {
      if (input !== "") log.assume(`${quote(input)} has no candidates, and is taken for a remark.`);
      // One string serves all of a word's rows, which counts when there are millions.
      if (cellAt(row, columns.input) !== word) word = text(row, columns.input);
      input = word;
    }
    let surface = text(row, columns.surface);

    let parse: string | undefined = text(row, columns.parse) || undefined;
    let count = cells.count(row, columns.count);
    if (layout === "prickett") {
      if (surface !== "") overt = { surface, count };
      if (parse === undefined && !row.numbers && row.cells.length <= plan.firstConstraint) continue;
      ({ surface, count } = overt);
      overt = { surface, count: 0 };
    }
    if (surface === "" && !row.numbers && row.cells.length - 1 === columns.input) continue;
    const bare = layout === "typed" ? withoutLetter(surface) : surface;
    // Elsewhere than in a typed tableau, an arrow may be part of a form.
    const form = ((layout === "typed" || hasHand(bare)) && withoutPointer(bare)) || bare;
    const pointer = cellAt(row, columns.pointer);
    if (form !== bare || (pointer !== "" && pointer.replace(LETTER, "") !== "")) {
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
    const written = constraints.readMarks(row, entries);
    const counted = count > 0 || cellAt(row, columns.count) !== "";
    entries.add({ row: row.number, input, surface, parse, ur, count, total, written, counted });
    input = "";
  }
  if (input !== "") log.assume(`${quote(input)} has no candidates, and is taken for a remark.`);
  if (entries.length === 0) log.refuse({ cause: "It has a header but no candidates." });
  return { entries, constraints };
}

function withoutLetter(candidate: string): string {
  return candidate.replace(/^\(?[a-z][.)]\s+/, "");
}
