import { tierMask } from "../automaton/patterns.js";
import type { Strings } from "../automaton/strings.js";

/** A tier's symbols, numbered afresh from 0 so that its tables are small. */
export interface Alphabet {
  /** New number → symbol. The boundary is last. */
  readonly symbols: readonly number[];
  /** Symbol → new number, or −1 if the tier does not see it. */
  readonly place: Int32Array;
}

export function tierAlphabet(symbols: number, tier?: readonly number[]): Alphabet {
  const seen = tierMask(symbols, tier);
  const kept = [...seen.keys()].filter((symbol) => seen[symbol]);
  return { symbols: kept, place: Int32Array.from(seen, (_, symbol) => kept.indexOf(symbol)) };
}

/** The count of each run of `order` symbols on a tier. A run's cell is its symbols, read as digits. */
export function countNgrams(
  { symbols, start, counts }: Strings,
  { place, symbols: { length: base } }: Alphabet,
  order: number,
): Float64Array {
  const table = new Float64Array(base ** order);
  const contexts = (base ** (order - 1)) | 0;
  const edge = base - 1;
  for (let string = 0; string < counts.length; string++) {
    const count = counts[string];
    const end = start[string + 1];
    if (order === 1) table[edge] += count;
    for (let at = start[string], cell = edge, read = 1; at <= end; at++) {
      const symbol = at < end ? place[symbols[at]] : edge;
      if (symbol < 0) continue;
      cell = (cell % contexts) * base + symbol;
      if (++read >= order) table[cell] += count;
    }
  }
  return table;
}

/** The runs that occur, grouped by the symbols that surround one of their places. */
export interface Slices {
  /** The other symbols, read as digits → their first entry; one more closes the last. */
  readonly start: Int32Array;
  readonly symbol: Uint16Array;
  readonly observed: Float64Array;
  readonly expected: Float64Array;
}

/** `cells` are those that occur, and `stride` is the value of a 1 in the place. */
export function slice(
  observed: Float64Array,
  expected: Float64Array,
  cells: readonly number[],
  base: number,
  stride: number,
): Slices {
  const start = new Int32Array(observed.length / base + 2);
  const contextOf = (cell: number): number =>
    ((cell / (stride * base)) | 0) * stride + (cell % stride);
  for (const cell of cells) start[contextOf(cell) + 2]++;
  for (let at = 2; at < start.length; at++) start[at] += start[at - 1];
  const slices = {
    start,
    symbol: new Uint16Array(cells.length),
    observed: new Float64Array(cells.length),
    expected: new Float64Array(cells.length),
  };
  for (const cell of cells) {
    const at = start[contextOf(cell) + 1]++;
    slices.symbol[at] = ((cell / stride) | 0) % base;
    slices.observed[at] = observed[cell];
    slices.expected[at] = expected[cell];
  }
  return slices;
}

/**
 * For each symbol in the open place, the observed and then the expected count of the runs whose
 * other places hold members of these classes.
 */
export function sumAround(
  { start, symbol, observed, expected }: Slices,
  others: readonly Int32Array[],
  base: number,
): Float64Array {
  const sums = new Float64Array(2 * base);
  let prefixes = [0];
  for (const members of others.slice(0, -1)) {
    const longer: number[] = [];
    for (const prefix of prefixes) for (const each of members) longer.push((prefix + each) * base);
    prefixes = longer;
  }
  const last = others.at(-1) ?? new Int32Array(1);
  for (const prefix of prefixes) {
    for (let each = 0; each < last.length; each++) {
      const context = prefix + last[each];
      for (let at = start[context], end = start[context + 1]; at < end; at++) {
        sums[2 * symbol[at]] += observed[at];
        sums[2 * symbol[at] + 1] += expected[at];
      }
    }
  }
  return sums;
}
