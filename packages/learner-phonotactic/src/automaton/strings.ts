/**
 * Counted strings in flat arrays. Symbols are numbered from 0. Wherever the edge of a string is
 * needed as a symbol, it takes the next number: with 24 symbols, the boundary is 24.
 */
export interface Strings {
  readonly symbols: Uint16Array;
  /** String → its first place in `symbols`; one more entry closes the last. */
  readonly start: Int32Array;
  readonly counts: Float64Array;
}

/** Packs strings of symbol numbers. Each counts once unless `counts` says otherwise. */
export function packStrings(
  strings: readonly ArrayLike<number>[],
  counts: ArrayLike<number> = strings.map(() => 1),
): Strings {
  const start = new Int32Array(strings.length + 1);
  for (let at = 0; at < strings.length; at++) start[at + 1] = start[at] + strings[at].length;
  const symbols = new Uint16Array(start[strings.length]);
  for (let at = 0; at < strings.length; at++) symbols.set(strings[at], start[at]);
  return { symbols, start, counts: Float64Array.from(counts) };
}

export function stringAt({ symbols, start }: Strings, at: number): Uint16Array {
  return symbols.subarray(start[at], start[at + 1]);
}

export function longestOf({ start, counts }: Strings): number {
  return counts.reduce((most, _, at) => Math.max(most, start[at + 1] - start[at]), 0);
}

/** Length → the count of strings that long. */
export function countByLength(strings: Strings, longest = longestOf(strings)): Float64Array {
  const { start, counts } = strings;
  const byLength = new Float64Array(longest + 1);
  for (let at = 0; at < counts.length; at++) byLength[start[at + 1] - start[at]] += counts[at];
  return byLength;
}

export function total(values: Float64Array): number {
  return values.reduce((sum, value) => sum + value, 0);
}
