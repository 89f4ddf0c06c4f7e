import type { Dataset } from "../data/dataset.js";
import { forEachDifference } from "../data/difference.js";
import type { Weighting } from "../data/weighting.js";
import type { Random } from "../random/random.js";

/** Cells are read in blocks of this many, so that most tableaux take one pass and no branch. */
const BLOCK = 4;

/** The log-odds that bound each 1,024th of the unit interval. No 32-bit draw lies beyond ±23. */
const LOG_ODDS = Float64Array.from({ length: 1025 }, (_, index) =>
  Math.max(-23, Math.min(23, Math.log(index / (1024 - index)))),
);

/**
 * MaxEnt's draw for data in which every tableau has two candidates; otherwise undefined. From the
 * same random bits it picks the same row as the general draw, nearly always without an exponential.
 */
export function pairDraw(
  data: Dataset,
  { weights, lexical }: Weighting,
  random: Random,
): ((tableau: number) => number) | undefined {
  if (!data.tableauStart.every((row, tableau) => row === 2 * tableau)) return undefined;
  const { start, column, difference } = pairDifferences(data);
  const { rowUr } = data;
  return (tableau: number): number => {
    const row = 2 * tableau;
    let lead = lexical[rowUr[row]] - lexical[rowUr[row + 1]];
    for (let cell = start[tableau], end = start[tableau + 1]; cell < end; cell += BLOCK) {
      lead +=
        weights[column[cell]] * difference[cell] +
        weights[column[cell + 1]] * difference[cell + 1] +
        (weights[column[cell + 2]] * difference[cell + 2] +
          weights[column[cell + 3]] * difference[cell + 3]);
    }
    // The first row wins when its lead in harmony exceeds the log-odds of a uniform draw.
    const bits = random.next() >>> 0;
    const low = LOG_ODDS[bits >>> 22];
    if ((lead - low) * (lead - LOG_ODDS[(bits >>> 22) + 1]) > 0) return row + +(lead < low);
    return row + +((bits + 0.5) * 2 ** -32 * (1 + Math.exp(-lead)) >= 1);
  };
}

/** Each tableau's second row minus its first, padded with zeros to whole blocks. */
function pairDifferences(data: Dataset): {
  start: Int32Array;
  column: Int32Array;
  difference: Float64Array;
} {
  const start = new Int32Array(data.tableauStart.length);
  const column = new Int32Array(data.column.length + BLOCK * start.length);
  const difference = new Float64Array(column.length);
  let cells = 0;
  const put = (at: number, amount: number): void => {
    column[cells] = at;
    difference[cells++] = amount;
  };
  for (let tableau = 0; tableau + 1 < start.length; tableau++) {
    forEachDifference(data, 2 * tableau + 1, 2 * tableau, put);
    cells = BLOCK * Math.ceil(cells / BLOCK);
    start[tableau + 1] = cells;
  }
  return { start, column, difference };
}
