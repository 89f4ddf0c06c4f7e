import { NumberList } from "@harmonia/core/authoring";
import { limits } from "../limits.js";
import type { Log } from "../problems.js";

/** A candidate as its row gives it, before rows are grouped into tableaux. */
export interface Entry {
  /** The row's number in the file. */
  row: number;
  /** Blank if the row continues the tableau above. */
  input: string;
  surface: string;
  parse?: string;
  ur?: string;
  count: number;
  /** HG in R's `tab.prob`. */
  total?: number;
  /** How many of its marks are filled in, zeros included, and whether its count is. */
  written?: number;
  counted?: boolean;
}

/** A file's candidates in order, kept by column: an object each would exhaust the heap. */
export class Entries {
  readonly inputs: string[] = [];
  readonly surfaces: string[] = [];
  readonly rows = new NumberList(Int32Array);
  readonly counts = new NumberList(Float64Array);
  readonly totals = new NumberList(Float64Array);
  readonly written = new NumberList(Int32Array);
  readonly counted = new NumberList(Int32Array);
  /** Entry → its non-zero cells, packed as in a data set. */
  readonly start = new NumberList(Int32Array);
  readonly constraint = new NumberList(Int32Array);
  readonly violations = new NumberList(Float64Array);
  /** These two end at the last entry that has one. */
  readonly parses: (string | undefined)[] = [];
  readonly urs: (string | undefined)[] = [];
  private readonly log: Log;

  constructor(log: Log) {
    this.log = log;
    this.start.push(0);
  }

  get length(): number {
    return this.surfaces.length;
  }

  /** Marks the entry that is added next. Constraints must come in rising order. */
  mark(constraint: number, violations: number): void {
    if (violations === 0) return;
    this.constraint.push(constraint);
    this.violations.push(violations);
  }

  add({ row, input, surface, parse, ur, count, total = 0, written = 0, counted }: Entry): void {
    const index = this.length;
    if (index === limits.candidates) {
      this.log.refuse({ row, cause: `The limit is ${limits.candidates} candidates.` });
    }
    this.inputs.push(input);
    this.surfaces.push(surface);
    if (parse !== undefined) put(this.parses, index, parse);
    if (ur !== undefined) put(this.urs, index, ur);
    this.rows.push(row);
    this.counts.push(count);
    this.totals.push(total);
    this.written.push(written);
    this.counted.push(counted ? 1 : 0);
    this.start.push(this.constraint.length);
  }

  /** An entry's non-zero marks, each with its constraint. */
  cells(index: number): [number, number][] {
    const [from, to] = [this.start.values[index], this.start.values[index + 1]];
    return Array.from({ length: to - from }, (_, at) => [
      this.constraint.values[from + at],
      this.violations.values[from + at],
    ]);
  }

  /** A copy without some entries and some constraints. */
  without(rows: ReadonlySet<number>, columns: ReadonlySet<number> = new Set()): Entries {
    if (rows.size + columns.size === 0) return this;
    const copy = new Entries(this.log);
    const gone = [...columns];
    this.surfaces.forEach((surface, at) => {
      if (rows.has(at)) return;
      for (const [column, marks] of this.cells(at)) {
        if (!columns.has(column))
          copy.mark(column - gone.filter((each) => each < column).length, marks);
      }
      const [row, count, total] = [this.rows, this.counts, this.totals].map(
        ({ values }) => values[at],
      );
      const input = this.inputs[at] || (copy.length === 0 ? this.inputs[0] : "");
      copy.add({ row, input, surface, parse: this.parses[at], ur: this.urs[at], count, total });
    });
    return copy;
  }

  /** What tells an entry from the other candidates of its input. */
  key(index: number): string {
    if (index >= this.parses.length && index >= this.urs.length) return this.surfaces[index];
    const parse = this.parses[index];
    const ur = this.urs[index];
    return parse === undefined && ur === undefined
      ? this.surfaces[index]
      : `${this.surfaces[index]}\0${parse ?? ""}\0${ur ?? ""}`;
  }
}

/** A gap would turn the array into a slow dictionary. */
function put(list: (string | undefined)[], index: number, value: string): void {
  while (list.length < index) list.push(undefined);
  list.push(value);
}

/** Splits `overt \-> parse`, Praat's way of writing hidden structure, which others have taken up. */
export function splitParse(label: string): { surface: string; parse?: string } {
  const arrow = label.indexOf(ARROW);
  if (arrow <= 0) return { surface: label };
  return { surface: label.slice(0, arrow).trim(), parse: label.slice(arrow + ARROW.length).trim() };
}

export const ARROW = "\\->";

/** An overt form is one with or without its square brackets. */
export function unbracketed(overt: string): string {
  return /^\[[^[\]]*\]$/.test(overt) ? overt.slice(1, -1) : overt;
}
