import type { Design } from "../likelihood/design.js";
import { createBasis } from "./basis.js";
import { type Inequalities, strictRows } from "./cone.js";
import { type Dependence, placesOf, tiedSets } from "./dependence.js";

export interface Separation {
  /** 1 for each unattested row that can be driven to probability 0 at no cost to any other. */
  vanishing: Uint8Array;
  /** The columns that may take part. The others would have to go below their bound. */
  movable: number[];
}

/**
 * The likelihood rises for ever along a direction that keeps the attested rows of each tableau
 * level, lets no unattested row gain on them, leaves some behind, and lowers no `bounded` weight.
 * This depends on which forms are attested, and on neither the counts nor the fitted weights.
 * `level` is the dependence of the columns over the attested rows, so it gives the first condition.
 */
export function findSeparation(
  design: Design,
  level: Dependence,
  bounded: (column: number) => boolean,
): Separation {
  const rowCount = design.sourceRow.length;
  const vanishing = new Uint8Array(rowCount);
  const columns = tiedSets(level)
    .flat()
    .sort((a, b) => a - b);
  const place = placesOf(design, columns);
  const rows = inequalities(design, columns, bounded);
  const alone = columns.map((column) => level.dependent.get(column)?.columns.length === 0);
  const { open, strict, spent } = takeOneSided(rows, alone);

  const basis = createBasis();
  for (const [column, { columns: others, coefficients }] of level.dependent) {
    if (spent[place[column]]) continue;
    const direction = new Float64Array(columns.length);
    direction[place[column]] = 1;
    for (let at = 0; at < others.length; at++) {
      const other = others[at];
      direction[place[other]] = (-coefficients[at] * design.scale[other]) / design.scale[column];
    }
    basis.add(direction, 0);
  }
  const rising = new Set<number>();
  for (const row of [...strict, ...strictRows(rows, basis.axes, open)]) {
    if (row < rowCount) vanishing[row] = 1;
    else rising.add(columns[row - rowCount]);
  }
  return { vanishing, movable: columns.filter((column) => rising.has(column) || !bounded(column)) };
}

/** A row for each row of the design, empty if it is attested, and then one for each column's bound. */
function inequalities(
  design: Design,
  columns: readonly number[],
  bounded: (column: number) => boolean,
): Inequalities {
  const { rowStart, difference, scale, count } = design;
  const place = placesOf(design, columns);
  const start = new Int32Array(count.length + columns.length + 1);
  const column = new Int32Array(difference.length + columns.length);
  const value = new Float64Array(column.length);
  let cells = 0;
  for (let row = 0; row < count.length; row++) {
    let squares = 0;
    for (let cell = rowStart[row]; count[row] === 0 && cell < rowStart[row + 1]; cell++) {
      if (place[design.column[cell]] < 0) continue;
      column[cells] = place[design.column[cell]];
      value[cells] = difference[cell] / scale[design.column[cell]];
      squares += value[cells++] ** 2;
    }
    for (let cell = start[row]; cell < cells; cell++) value[cell] /= Math.sqrt(squares);
    start[row + 1] = cells;
  }
  columns.forEach((each, at) => {
    if (bounded(each)) [column[cells], value[cells++]] = [at, 1];
    start[count.length + at + 1] = cells;
  });
  return { size: columns.length, start, column, value };
}

/**
 * The easy part, as in constraint demotion: a column that is free to move `alone` and has one sign
 * in all open rows settles those rows, and is `spent`.
 */
function takeOneSided(
  { size, start, column, value }: Inequalities,
  alone: readonly boolean[],
): { open: number[]; strict: number[]; spent: Uint8Array } {
  let open: number[] = [];
  for (let row = 0; row + 1 < start.length; row++) if (start[row + 1] > start[row]) open.push(row);
  const strict: number[] = [];
  const spent = new Uint8Array(size);
  for (let before = Infinity; open.length < before; ) {
    before = open.length;
    const signs = new Uint8Array(size);
    for (const row of open) {
      for (let cell = start[row]; cell < start[row + 1]; cell++)
        signs[column[cell]] |= value[cell] > 0 ? 1 : 2;
    }
    for (let at = 0; at < size; at++) spent[at] = +(alone[at] && signs[at] !== 3);
    open = open.filter((row) => {
      for (let cell = start[row]; cell < start[row + 1]; cell++)
        if (spent[column[cell]]) return !strict.push(row);
      return true;
    });
  }
  return { open, strict, spent };
}
