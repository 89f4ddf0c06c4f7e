import { byTier, type Pattern, tierMask } from "./patterns.js";
import type { Strings } from "./strings.js";

/**
 * Pattern → the strings that it matches, in order, each once a match. Thirty-two patterns are
 * matched at a time, one a bit, which is quicker than building an automaton to use it once.
 */
export function findMatches(
  symbols: number,
  patterns: readonly Pattern[],
  strings: Strings,
): Int32Array[] {
  const matches = new Map<Pattern, Int32Array>();
  for (const group of byTier(patterns)) {
    for (let from = 0; from < group.length; from += 32) {
      const some = group.slice(from, from + 32);
      matchSome(symbols, some, strings).forEach((found, at) => void matches.set(some[at], found));
    }
  }
  return patterns.map((pattern) => matches.get(pattern) as Int32Array);
}

function matchSome(
  boundary: number,
  patterns: Pattern[],
  { symbols, start, counts }: Strings,
): Int32Array[] {
  const seen = tierMask(boundary, patterns[0].tier);
  const depth = Math.max(...patterns.map(({ classes }) => classes.length));
  // Symbol × depth + places from the end → the patterns that accept it there.
  const accepts = new Int32Array((boundary + 1) * depth);
  // Places from the end → the patterns that begin there.
  const begins = new Int32Array(depth);
  patterns.forEach(({ classes }, bit) => {
    begins[classes.length - 1] |= 1 << bit;
    classes.forEach((members, at) => {
      for (const symbol of members) accepts[symbol * depth + classes.length - 1 - at] |= 1 << bit;
    });
  });
  const found = patterns.map(() => new Int32Array(256));
  const sizes = new Int32Array(patterns.length);
  const open = new Int32Array(depth + 1);
  for (let string = 0; string < counts.length; string++) {
    const [first, end] = [start[string], start[string + 1]];
    for (let left = 0; left < depth; left++) open[left] = 0;
    for (let at = first - 1; at <= end; at++) {
      const symbol = at < first || at === end ? boundary : symbols[at];
      if (seen[symbol] === 0) continue;
      for (let left = 0; left < depth; left++) {
        open[left] = (open[left + 1] | begins[left]) & accepts[symbol * depth + left];
      }
      for (let done = open[0]; done !== 0; done &= done - 1) {
        const bit = 31 - Math.clz32(done & -done);
        if (sizes[bit] === found[bit].length) {
          const full = found[bit];
          found[bit] = new Int32Array(4 * full.length);
          found[bit].set(full);
        }
        found[bit][sizes[bit]++] = string;
      }
    }
  }
  return found.map((list, bit) => list.subarray(0, sizes[bit]));
}
