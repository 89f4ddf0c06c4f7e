import { type Diagnostic, InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";

/** One thing wrong with a file. Rows and columns count from 1, as a spreadsheet shows them. */
export interface Problem {
  sheet?: string;
  row?: number;
  column?: number;
  /** The name of the column. */
  header?: string;
  /** What the cell holds. */
  cell?: string;
  cause: string;
  cure?: string;
}

/** An `InputError`, by name too, that also gives each problem's place as data. */
export class FileError extends InputError {
  readonly file: string;
  readonly problems: readonly Problem[];

  constructor(file: string, problems: readonly Problem[], more = false) {
    const lines = problems.map(describeProblem);
    const count = `${more ? "more than " : ""}${problems.length}`;
    super(
      lines.length === 1
        ? `${file}${placeOf(problems[0]) ? "," : ":"} ${lines[0]}`
        : [`${file} has ${count} problems:`, ...lines].join("\n  "),
    );
    this.file = file;
    this.problems = problems;
  }
}

/** What one reading of a file has assumed and what it has found wrong. */
export class Log {
  readonly file: string;
  readonly assumptions = new Set<string>();
  readonly warnings: Diagnostic[] = [];
  /** The sheet being read, if the file is a workbook. */
  sheet?: string;
  /** Whether what is in doubt is to be read as it stands. */
  readonly asWritten: boolean;
  private readonly problems: Problem[] = [];

  constructor(file = "The file", asWritten = false) {
    this.file = file;
    this.asWritten = asWritten;
  }

  assume(assumption: string): void {
    this.assumptions.add(assumption);
  }

  /** An assumption that bears on any result, so that every command passes it on. */
  warn(kind: string, message: string, constraints: string[] = []): void {
    if (!this.assumptions.has(message)) this.warnings.push({ kind, constraints, message });
    this.assume(message);
  }

  /** Notes a problem and reads on, so that several can be listed at once. */
  fault(problem: Problem): void {
    if (this.problems.length === MOST_PROBLEMS) throw new FileError(this.file, this.problems, true);
    this.problems.push(this.sheet === undefined ? problem : { sheet: this.sheet, ...problem });
  }

  /** Two readings would give different results. That is a fault, unless the user has chosen. */
  doubt(problem: Problem): void {
    const cure = `${problem.cure} If it is meant as it stands, use ${mention("asWritten")}.`;
    if (!this.asWritten) this.fault({ ...problem, cure });
    else if (this.warnings.length < MOST_PROBLEMS)
      this.warn("as-written", `Read as it stands: ${describeProblem({ ...problem, cure: "" })}`);
  }

  /** Stops at a problem that makes reading on pointless. */
  refuse(problem: Problem): never {
    this.fault(problem);
    throw new FileError(this.file, this.problems);
  }

  /** Throws the problems noted so far, if there are any. */
  settle(): void {
    if (this.problems.length > 0) throw new FileError(this.file, this.problems);
  }
}

const MOST_PROBLEMS = 12;

/** Quotes a cell for a message, on one line and of a readable length. */
export function quote(text: string): string {
  const shown = text.slice(0, 60).replace(/\p{Cc}+/gu, " ");
  return `"${shown}${text.length > 60 ? "…" : ""}"`;
}

/** A column's letters in a spreadsheet, from its number: 27 is AA. */
export function columnLetters(column: number): string {
  const before = Math.floor((column - 1) / 26);
  return (before > 0 ? columnLetters(before) : "") + String.fromCharCode(65 + ((column - 1) % 26));
}

function placeOf({ sheet, row, column, header }: Problem): string {
  const label = column && [columnLetters(column), header && quote(header)].filter(Boolean);
  const parts = [
    sheet !== undefined && `sheet ${quote(sheet)}`,
    row && `row ${row}`,
    label && `column ${column} (${label.join(", ")})`,
  ];
  return parts.filter(Boolean).join(", ");
}

/** A problem as a line of text: its place, cause and cure. */
export function describeProblem(problem: Problem): string {
  const place = placeOf(problem);
  return [place && `${place}:`, problem.cause, problem.cure].filter(Boolean).join(" ");
}
