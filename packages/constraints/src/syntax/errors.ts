import { InputError, isInputError } from "@harmonia/core";
import type { Place } from "./tree.js";

/** A mistake in an analysis file. An editor can mark `length` characters from `line` and `column`. */
export class AnalysisError extends InputError implements Place {
  readonly line: number;
  readonly column: number;
  readonly length: number;
  /** The cause and the remedy, without the place. */
  readonly reason: string;

  constructor(reason: string, at: Place, message = reason) {
    super(message);
    this.reason = reason;
    this.line = at.line;
    this.column = at.column;
    this.length = at.length;
  }
}

/** Goes by its fields, so that it holds across two installed copies of this package. */
export function isAnalysisError(error: unknown): error is AnalysisError {
  return isInputError(error) && "reason" in error && "line" in error && "column" in error;
}

export function mistake(reason: string, at: Place | undefined): InputError {
  return at ? new AnalysisError(reason, at) : new InputError(reason);
}

/** Gives a place to any complaint that `work` makes without one. */
export function placing<Result>(at: Place | undefined, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw isInputError(error) && !isAnalysisError(error) ? mistake(error.message, at) : error;
  }
}

export function linesOf(text: string): string[] {
  return text.replace(/^\ufeff/, "").split(/\r\n?|[\n\u2028]/);
}

/** Shows any mistake that `work` finds under the line that holds it. */
export function quoting<Result>(
  text: string,
  file: string | undefined,
  work: () => Result,
): Result {
  try {
    return work();
  } catch (error) {
    if (!isAnalysisError(error)) throw error;
    const { line, column, length, reason } = error;
    const source = (linesOf(text)[line - 1] ?? "").replace(/\t/g, " ");
    const from = Math.max(0, column - 61);
    const width = (part: string): number => [...part.replace(/\p{M}/gu, "")].length;
    const indent = " ".repeat(width(source.slice(from, column - 1)));
    const marks = "^".repeat(
      Math.max(1, width(source.slice(column - 1, column - 1 + Math.min(length, 60)))),
    );
    const where = `${file ? `${file}, line` : "Line"} ${line}, column ${column}`;
    const message = `${where}: ${reason}\n  ${source.slice(from, from + 120)}\n  ${indent}${marks}`;
    throw new AnalysisError(reason, error, message);
  }
}
