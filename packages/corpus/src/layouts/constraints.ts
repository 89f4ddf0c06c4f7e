import { listNames } from "@harmonia/core/authoring";
import { columnLetters, type Log, quote } from "../problems.js";
import { isError, isMark, isText } from "../sheets/marks.js";
import { errorProblem } from "../sheets/numbers.js";
import { cellAt, dropTrailingBlanks, headerKey, type Row } from "../sheets/sheet.js";
import type { CellReader } from "./cells.js";
import type { Entries } from "./entries.js";
import { isUnnamed, namesRemarks } from "./headers.js";
import type { Plan } from "./plan.js";

/** The constraints that a header names, and the reading of a row's marks under them. */
export interface ConstraintColumns {
  names: { full: string[]; short: string[] };
  /** Whether a row is the header over again. */
  repeatsHeader(row: Row): boolean;
  /** Goes by this header from here on. Its constraints may be others, or in another order. */
  adopt(header: Row): void;
  /** Clears a row's remarks, so that they cannot make it look like a candidate or a header. */
  dropRemarks(row: Row): void;
  /** Returns how many of the marks are filled in. */
  readMarks(row: Row, entries: Entries): number;
}

const [UNNAMED, IGNORED] = [-1, -2];

export function constraintColumns(
  plan: Plan,
  sample: readonly Row[],
  cells: CellReader,
  log: Log,
): ConstraintColumns {
  const { firstConstraint, shortNames } = plan;
  const names = { full: [] as string[], short: [] as string[] };
  const indices = new Map<string, number[]>();
  // A later header may spell a name in other capitals or spacing.
  const spellings = new Map<string, string>();
  const roles = new Set(Object.values(plan.columns));
  /** Column → its constraint. */
  let target: number[] = [];
  let inOrder = true;
  /** A row's marks with their constraints, where the header has those out of order. */
  const shuffled: [number, number][] = [];
  const abbreviations = new Set(shortNames?.cells);
  const strays = new Set<number>();

  function adopt(header: Row): void {
    const uses = new Map<string, number>();
    const ignored: string[] = [];
    const width = Math.max(header.cells.length, shortNames?.cells.length ?? 0);
    const known = names.full.length;
    target = Array.from({ length: width }, (_, column) => {
      const short = shortNames ? cellAt(shortNames, column).normalize() : "";
      const written = cellAt(header, column).normalize() || short;
      const name = indices.has(written) ? written : (spellings.get(headerKey(written)) ?? written);
      if (roles.has(column)) return IGNORED;
      const isRemarks = namesRemarks(name) && sample.some((row) => isText(cellAt(row, column)));
      if (column < firstConstraint || isRemarks) {
        if (!isUnnamed(name) && (column >= firstConstraint || plan.layout !== "typed"))
          ignored.push(name);
        return IGNORED;
      }
      if (name === "") return UNNAMED;
      if (isError(name)) log.fault(errorProblem(header, column));
      const use = uses.get(name) ?? 0;
      uses.set(name, use + 1);
      const list = indices.get(name) ?? [];
      indices.set(name, list);
      if (use === list.length) {
        list.push(names.full.push(name) - 1);
        names.short.push(short);
      }
      return list[use];
    });
    for (const name of names.full.slice(known)) spellings.set(headerKey(name), name);
    const used = target.filter((index) => index >= 0);
    inOrder = used.every((index, at) => at === 0 || index > used[at - 1]);
    if (known > 0 && (used.length !== known || names.full.length !== known)) {
      log.warn(
        "partial-header",
        "Not every tableau lists every constraint. One that is left out counts as not violated.",
      );
    }
    if (ignored.length > 0)
      log.warn(
        "ignored-columns",
        `These columns are not read as constraints: ${listNames(ignored)}.`,
      );
  }

  function stray(row: Row, column: number, cell: string): void {
    if (strays.has(column)) return;
    if (isText(cell) || plan.weights) {
      log.assume(
        `Remarks in column ${columnLetters(column + 1)}, which has no header, are ignored.`,
      );
      return;
    }
    strays.add(column);
    log.fault({
      row: row.number,
      column: column + 1,
      cell,
      cause: `${quote(cell)} is in a column that has no constraint name.`,
      cure: "Name the constraint, or see whether the row has slipped to the right.",
    });
  }

  adopt(plan.names);
  const remarks = [...target.keys()].filter(
    (at) => at >= firstConstraint && target[at] === IGNORED && !roles.has(at),
  );
  return {
    names,
    adopt,
    dropRemarks(row: Row): void {
      if (row.numbers) return;
      for (const at of remarks) {
        if (isText(cellAt(row, at)) && !indices.has(row.cells[at])) row.cells[at] = "";
      }
      dropTrailingBlanks(row.cells);
    },
    repeatsHeader(row: Row): boolean {
      if (row.cells.length <= firstConstraint) return false;
      const last = row.cells[row.cells.length - 1];
      if (isMark(last) && !indices.has(last)) return false;
      const rest = row.cells.slice(firstConstraint).filter(Boolean);
      if (!rest.some(isText)) return false;
      if (plan.layout !== "typed" && isMark(cellAt(row, plan.columns.count))) return false;
      const isName = (cell: string): boolean =>
        indices.has(cell.normalize()) || abbreviations.has(cell);
      const named = rest.filter(isName).length;
      return plan.layout === "typed"
        ? named > 0 ||
            (rest.every(isText) &&
              row.cells.slice(0, firstConstraint).some((cell) => /^\/.*\//.test(cell)))
        : named > rest.length / 2;
    },
    readMarks(row: Row, entries: Entries): number {
      const { cells: texts, numbers } = row;
      const size = numbers ? numbers.size : texts.length - firstConstraint;
      let written = numbers ? numbers.zeros : 0;
      for (let at = 0; at < size; at++) {
        const column = numbers ? numbers.columns[at] : firstConstraint + at;
        if (!numbers && (texts[column] === "" || texts[column] === "0")) {
          if (texts[column] === "0") written++;
          continue;
        }
        const index = column < target.length ? target[column] : UNNAMED;
        if (index === UNNAMED) stray(row, column, texts[column] ?? String(numbers?.values[at]));
        if (index < 0) continue;
        written++;
        const marks = numbers
          ? numbers.values[at]
          : cells.violations(row, column, names.full[index]);
        if (inOrder) entries.mark(index, marks);
        else shuffled.push([index, marks]);
      }
      if (inOrder) return written;
      for (const [index, marks] of shuffled.splice(0).sort(([a], [b]) => a - b))
        entries.mark(index, marks);
      return written;
    },
  };
}
