import { backward, cholesky, scatter } from "@harmonia/numerics";
import type { Design } from "../likelihood/design.js";

/** The sums of products of some columns over some rows. */
export interface Gram {
  /** Column → its place in the matrix, or −1. */
  place: Int32Array;
  size: number;
  values: Float64Array;
}

/** Column → coefficient. */
export type Terms = Map<number, number>;

export interface Dependence {
  /** The columns that are not combinations of earlier ones. */
  independent: number[];
  /** Each other column, as a combination of those. A column of zeros has no terms. */
  dependent: Map<number, Terms>;
}

/** `columns` must be in rising order. Each is divided by its scale, so that none can overflow. */
export function gram(
  design: Design,
  columns: readonly number[],
  keep: (row: number) => boolean = (): boolean => true,
): Gram {
  const { rowStart, column, difference, scale } = design;
  const size = columns.length;
  const place = new Int32Array(design.columns).fill(-1);
  for (const [at, each] of columns.entries()) place[each] = at;
  const values = new Float64Array(size * size);
  const rows = columns.map((_, at) => values.subarray(at * size));
  const [places, marks] = [new Int32Array(size), new Float64Array(size)];
  for (let row = 0; row + 1 < rowStart.length; row++) {
    if (!keep(row)) continue;
    for (let cell = rowStart[row], count = 0; cell < rowStart[row + 1]; cell++) {
      const at = place[column[cell]];
      if (at < 0) continue;
      const mark = difference[cell] / scale[column[cell]];
      places[count] = at;
      marks[count++] = mark;
      scatter(places, marks, 0, count, mark, rows[at]);
    }
  }
  return { place, size, values };
}

/** A column is a combination of others if they leave less than this share of its sum of squares. */
const UNEXPLAINED = 1e-11;

/**
 * Finds which columns are combinations of earlier ones, by a Cholesky factorisation that skips
 * them. Coefficients are in the units of the violations.
 */
export function findDependence(
  { place, size, values }: Gram,
  columns: readonly number[],
  scale: Float64Array,
  unexplained = UNEXPLAINED,
): Dependence {
  const independent: number[] = [];
  const dependent = new Map<number, Terms>();
  const most = columns.length;
  const lengths = columns.map((column) => Math.sqrt(values[place[column] * (size + 1)]));
  // Scaled to length 1, so that one threshold suits every column.
  const factor = new Float64Array(most * most);
  for (let i = 0; i < most; i++) {
    const row = place[columns[i]] * size;
    for (let j = 0; j <= i; j++) {
      const product = values[row + place[columns[j]]];
      if (product !== 0) factor[i * most + j] = product / (lengths[i] * lengths[j]);
    }
  }
  cholesky(factor, most, 0, unexplained);
  const row = new Float64Array(most);
  columns.forEach((column, i) => {
    if (factor[i * most + i] < Infinity) {
      independent.push(column);
      return;
    }
    row.fill(0).set(factor.subarray(i * most, i * most + i));
    backward(factor, most, 0, row, 0);
    const terms: Terms = new Map();
    for (let j = 0; j < i; j++) {
      if (!(Math.abs(row[j]) > 1e4 * unexplained)) continue;
      const ratio = (lengths[i] * scale[column]) / (lengths[j] * scale[columns[j]]);
      terms.set(columns[j], row[j] * ratio);
    }
    dependent.set(column, terms);
  });
  return { independent, dependent };
}

/** `findDependence` over some rows. It works nothing out until it is asked, and nothing twice. */
export function dependenceOver(
  design: Design,
  columns: readonly number[],
  keep?: (row: number) => boolean,
): (some: readonly number[]) => Dependence {
  let matrix: Gram | undefined;
  const known = new Map<string, Dependence>();
  return (some: readonly number[]): Dependence => {
    matrix ??= gram(design, columns, keep);
    const found = known.get(some.join()) ?? findDependence(matrix, some, design.scale);
    known.set(some.join(), found);
    return found;
  };
}

/** The sets of columns that dependences tie together, each in rising order. */
export function tiedSets({ dependent }: Dependence): number[][] {
  return mergeSets([...dependent].map(([column, terms]) => [column, ...terms.keys()]));
}

/** Joins the sets that share a member. */
export function mergeSets(sets: readonly number[][]): number[][] {
  const setOf = new Map<number, number[]>();
  for (const set of sets) {
    const joined = setOf.get(set[set.length - 1]) ?? [];
    for (const member of set) {
      if (setOf.get(member) === joined) continue;
      for (const each of setOf.get(member) ?? [member]) {
        joined.push(each);
        setOf.set(each, joined);
      }
    }
  }
  const merged = [...new Set(setOf.values())].map((set) => set.sort((a, b) => a - b));
  return merged.sort((a, b) => a[0] - b[0]);
}

/** The sums of weights that the rows fix, though they do not fix the weights in them. */
export function fixedSums({ dependent }: Dependence): Terms[] {
  const sums = new Map<number, Terms>();
  for (const [column, terms] of dependent) {
    for (const [lead, coefficient] of terms) {
      if (!sums.has(lead)) sums.set(lead, new Map([[lead, 1]]));
      sums.get(lead)?.set(column, coefficient);
    }
  }
  return [...sums].sort(([a], [b]) => a - b).map(([, terms]) => terms);
}
