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
  total: number;
}

/** A file's candidates in order, with their non-zero violations packed as in a data set. */
export class Entries {
  readonly list: Entry[] = [];
  /** Entry → its cells. */
  readonly start: number[] = [0];
  constraint = new Int32Array(1024);
  violations = new Float64Array(1024);
  cells = 0;
  private readonly log: Log;

  constructor(log: Log) {
    this.log = log;
  }

  /** Marks the entry that is added next. Constraints must come in rising order. */
  mark(constraint: number, violations: number): void {
    if (violations === 0) return;
    if (this.cells === this.constraint.length) {
      const { constraint: oldConstraint, violations: oldViolations } = this;
      this.constraint = new Int32Array(2 * this.cells);
      this.violations = new Float64Array(2 * this.cells);
      this.constraint.set(oldConstraint);
      this.violations.set(oldViolations);
    }
    this.constraint[this.cells] = constraint;
    this.violations[this.cells++] = violations;
  }

  add(entry: Entry): void {
    if (this.list.push(entry) > limits.candidates) {
      this.log.refuse({ row: entry.row, cause: `The limit is ${limits.candidates} candidates.` });
    }
    this.start.push(this.cells);
  }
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
