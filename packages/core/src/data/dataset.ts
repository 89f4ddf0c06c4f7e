import { InputError, listNames } from "../problems.js";
import type { Declaration } from "./declaration.js";

/** Any data made of items that were each seen some number of times: forms, pairs, lines of verse. */
export interface Observations {
  readonly counts: Float64Array;
}

/**
 * Compiled tableaux: compressed sparse rows, a row a candidate. It holds no functions, so it can be
 * sent to a worker, and is never changed once built.
 *
 * Each `…Start` array is one longer than the things it divides: tableau `t` has the rows from
 * `tableauStart[t]` up to, but not including, `tableauStart[t + 1]`. Text is in Unicode form NFC.
 */
export interface Dataset extends Observations {
  readonly constraints: readonly string[];
  /** Abbreviations for printing. They equal the full names where a file gives none. */
  readonly shortNames: readonly string[];
  /** Column → its kind and definition. Left out if no constraint has either. */
  readonly declarations?: readonly Declaration[];

  /** The distinct input names. */
  readonly words: readonly string[];
  readonly tableauWord: Int32Array;
  /** Tableau → its rows. */
  readonly tableauStart: Int32Array;

  /** Row → its non-zero cells, in rising order of column. */
  readonly rowStart: Int32Array;
  readonly column: Int32Array;
  readonly violations: Float64Array;
  /** Row → its label: the hidden structure if there is any, otherwise the surface. */
  readonly parses: readonly string[];

  /** Tableau → its surfaces. Counts belong to surfaces; several rows may share one. */
  readonly surfaceStart: Int32Array;
  readonly surfaces: readonly string[];
  readonly counts: Float64Array;
  readonly rowSurface: Int32Array;

  /** Word → its URs. Each is the place of one possible UR constraint. */
  readonly urStart: Int32Array;
  readonly urs: readonly string[];
  readonly rowUr: Int32Array;
}

/** Tells tableaux from the other data that a learner may take. */
export function isDataset(data: unknown): data is Dataset {
  return typeof data === "object" && data !== null && "tableauStart" in data && "rowUr" in data;
}

export interface DatasetSize {
  tableaux: number;
  candidates: number;
  constraints: number;
  tokens: number;
}

export function datasetSize(data: Dataset): DatasetSize {
  return {
    tableaux: data.tableauWord.length,
    candidates: data.rowSurface.length,
    constraints: data.constraints.length,
    // Counts made from rounded shares should still add up to the file's round total.
    tokens: Number(data.counts.reduce((sum, count) => sum + count, 0).toPrecision(12)),
  };
}

export function tableauTokens(data: Dataset, tableau: number): number {
  let tokens = 0;
  for (let s = data.surfaceStart[tableau]; s < data.surfaceStart[tableau + 1]; s++) {
    tokens += data.counts[s];
  }
  return tokens;
}

export function hasHiddenStructure(data: Dataset): boolean {
  return data.surfaces.length < data.rowSurface.length;
}

/** Whether any candidate has an underlying form that is not its surface. */
export function hasUrs({ urs, rowUr, surfaces, rowSurface }: Dataset): boolean {
  return urs !== surfaces && rowUr.some((ur, row) => urs[ur] !== surfaces[rowSurface[row]]);
}

/** The rows of a tableau's candidates. */
export function rowsOf(data: Dataset, tableau: number): number[] {
  const first = data.tableauStart[tableau];
  return Array.from({ length: data.tableauStart[tableau + 1] - first }, (_, at) => first + at);
}

/** A row with its zeros written out. For printing and tests; loops read the cells in place. */
export function denseRow(data: Dataset, row: number): number[] {
  const dense = new Array<number>(data.constraints.length).fill(0);
  for (let cell = data.rowStart[row]; cell < data.rowStart[row + 1]; cell++) {
    dense[data.column[cell]] = data.violations[cell];
  }
  return dense;
}

/** For a `…Start` array, the owner of each item: `owners(tableauStart)[row]` is a tableau. */
export function owners(start: Int32Array): Int32Array {
  const owner = new Int32Array(start[start.length - 1]);
  for (let index = 0; index + 1 < start.length; index++) {
    for (let item = start[index]; item < start[index + 1]; item++) owner[item] = index;
  }
  return owner;
}

/** For a `…Start` array, the most items that any owner has. */
export function longestRun(start: Int32Array): number {
  let longest = 0;
  for (let index = 1; index < start.length; index++) {
    longest = Math.max(longest, start[index] - start[index - 1]);
  }
  return longest;
}

/** The columns of constraints, by full or short name. `source` begins the message for strangers. */
export function findConstraints(data: Dataset, names: readonly string[], source: string): number[] {
  const columns = new Map<string, number>();
  for (const list of [data.shortNames, data.constraints]) {
    for (const [column, name] of list.entries()) columns.set(name, column);
  }
  const found = names.map((name) => columns.get(name.normalize()) ?? -1);
  const unknown = names.filter((_, index) => found[index] < 0);
  if (unknown.length > 0) {
    throw new InputError(
      `${source} names ${listNames(unknown)}, which the tableaux do not have. Their constraints are ${listNames(data.constraints)}.`,
    );
  }
  return found;
}
