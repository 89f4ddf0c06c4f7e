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

/** Some columns in rising order, each with a coefficient. There may be hundreds of each. */
export interface WeightedColumns {
  columns: Int32Array;
  coefficients: Float64Array;
}

export interface Dependence {
  /** The columns that are not combinations of earlier ones. */
  independent: number[];
  /** Each other column, as a combination of those. A column of zeros has no terms. */
  dependent: Map<number, WeightedColumns>;
}

/** Column → its place among some columns, or −1. */
export function placesOf(design: Design, columns: readonly number[]): Int32Array {
  const place = new Int32Array(design.columns).fill(-1);
  for (const [at, each] of columns.entries()) place[each] = at;
  return place;
}

/** `columns` must be in rising order. Each is divided by its scale, so that none can overflow. */
export function gram(
  design: Design,
  columns: readonly number[],
  keep: (row: number) => boolean = (): boolean => true,
): Gram {
  const { rowStart, column, difference, scale } = design;
  const size = columns.length;
  const place = placesOf(design, columns);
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
  const dependent = new Map<number, WeightedColumns>();
  const most = columns.length;
  const places = Int32Array.from(columns, (column) => place[column]);
  const lengths = Float64Array.from(places, (at) => Math.sqrt(values[at * (size + 1)]));
  // Scaled to length 1, so that one threshold suits every column.
  const factor = new Float64Array(most * most);
  for (let i = 0; i < most; i++) {
    const row = places[i] * size;
    for (let j = 0; j <= i; j++) {
      const product = values[row + places[j]];
      if (product !== 0) factor[i * most + j] = product / (lengths[i] * lengths[j]);
    }
  }
  cholesky(factor, most, 0, unexplained);
  const [row, others] = [new Float64Array(most), new Int32Array(most)];
  columns.forEach((column, i) => {
    if (factor[i * most + i] < Infinity) {
      independent.push(column);
      return;
    }
    row.fill(0).set(factor.subarray(i * most, i * most + i));
    backward(factor, most, 0, row, 0);
    let terms = 0;
    for (let j = 0; j < i; j++) {
      if (!(Math.abs(row[j]) > 1e4 * unexplained)) continue;
      const ratio = (lengths[i] * scale[column]) / (lengths[j] * scale[columns[j]]);
      others[terms] = columns[j];
      row[terms++] = row[j] * ratio;
    }
    dependent.set(column, { columns: others.slice(0, terms), coefficients: row.slice(0, terms) });
  });
  return { independent, dependent };
}

/** `findDependence` over some rows. It works nothing out until it is asked, and nothing twice. */
export function dependenceOver(
  design: Design,
  columns: readonly number[],
  keep: (row: number) => boolean,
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
  return mergeSets([...dependent].map(([column, { columns }]) => [column, ...columns]));
}

/** Joins the sets that share a member. */
export function mergeSets(sets: readonly number[][]): number[][] {
  const setOf: (number[] | undefined)[] = [];
  for (const set of sets) {
    const joined = setOf[set[set.length - 1]] ?? [];
    for (const member of set) {
      if (setOf[member] === joined) continue;
      for (const each of setOf[member] ?? [member]) {
        joined.push(each);
        setOf[each] = joined;
      }
    }
  }
  const merged = [...new Set(setOf)].filter((set) => set !== undefined);
  return merged.map((set) => set.sort((a, b) => a - b)).sort((a, b) => a[0] - b[0]);
}

/**
 * The sums of weights that the rows fix, though they do not fix the weights in them. Those of more
 * than `longest` weights are only counted.
 */
export function fixedSums(
  { dependent }: Dependence,
  longest: number,
): { sums: Terms[]; longSums: number } {
  const lengths: number[] = [];
  for (const { columns } of dependent.values())
    for (let at = 0; at < columns.length; at++)
      lengths[columns[at]] = (lengths[columns[at]] ?? 1) + 1;
  const sums = new Map<number, Terms>();
  lengths.forEach((length, lead) => {
    if (length <= longest) sums.set(lead, new Map([[lead, 1]]));
  });
  for (const [column, { columns, coefficients }] of sums.size > 0 ? dependent : [])
    for (let at = 0; at < columns.length; at++)
      sums.get(columns[at])?.set(column, coefficients[at]);
  return { sums: [...sums.values()], longSums: lengths.filter((each) => each > longest).length };
}
