import { ARC_LIMIT, checkSize, FORBIDDEN, type Machine, machineOf } from "./machine.js";
import { RowSet } from "./row-set.js";

/** A sequence of classes, violated once wherever it matches. Matches may overlap. */
export interface Pattern {
  /** The number of the constraint that it counts for. Several patterns may share one. */
  readonly constraint: number;
  /** Each class as its symbols, which may include the boundary. */
  readonly classes: readonly (readonly number[])[];
  /** The symbols that it sees, besides the boundaries. Left out: all. */
  readonly tier?: readonly number[];
}

/**
 * A machine for each tier that the patterns use.
 *
 * @example
 * // Symbols 0 and 1, so 2 is the boundary: *11 and *1#.
 * patternMachines(2, [
 *   { constraint: 0, classes: [[1], [1]] },
 *   { constraint: 1, classes: [[1], [2]] },
 * ]);
 */
export function patternMachines(
  symbols: number,
  patterns: readonly Pattern[],
  arcLimit = ARC_LIMIT,
): Machine[] {
  return byTier(patterns).map((group) => tierMachine(symbols, group, arcLimit));
}

export function byTier<Each extends Pick<Pattern, "tier">>(patterns: readonly Each[]): Each[][] {
  const groups = new Map<string | undefined, Each[]>();
  for (const pattern of patterns) {
    const group = groups.get(pattern.tier?.join()) ?? [];
    groups.set(pattern.tier?.join(), group);
    group.push(pattern);
  }
  return [...groups.values()];
}

/** Symbol → 1 if the tier sees it. */
export function tierMask(symbols: number, tier?: readonly number[]): Uint8Array {
  const seen = new Uint8Array(symbols + 1).fill(tier ? 0 : 1);
  for (const symbol of [...(tier ?? []), symbols]) seen[symbol] = 1;
  return seen;
}

/**
 * The shift-and matcher (Baeza-Yates and Gonnet 1992), made deterministic. Each class of each
 * pattern has a bit, and a state is the set of unfinished matches, so histories that no pattern
 * tells apart are one state.
 */
function tierMachine(symbols: number, patterns: readonly Pattern[], arcLimit: number): Machine {
  const owners = patterns.flatMap(({ constraint, classes }) => classes.map(() => constraint));
  // A spare word tells the state before the first boundary from all others.
  const words = (owners.length >>> 5) + 2;
  const [first, last, row] = [0, 1, 2].map(() => new Int32Array(words));
  const accepts = new Int32Array((symbols + 1) * words);
  let bit = 0;
  for (const { classes } of patterns) {
    first[bit >>> 5] |= 1 << bit;
    for (const members of classes) {
      for (const symbol of members) accepts[symbol * words + (bit >>> 5)] |= 1 << bit;
      bit++;
    }
    last[(bit - 1) >>> 5] |= 1 << (bit - 1);
  }

  const seen = tierMask(symbols, patterns[0].tier);
  const states = new RowSet(words);
  states.add(row.map((_, word) => +(word === words - 1)));
  const open = new Int32Array(words);
  const [next, markStart, marks]: number[][] = [[], [0], []];
  for (let state = 0; state < states.size; state++) {
    checkSize(states.size, symbols, arcLimit);
    for (let word = 0, carry = 0; word < words; word++) {
      const held = states.rows[state * words + word];
      open[word] = (held << 1) | carry | first[word];
      carry = held >>> 31;
    }
    for (let symbol = 0; symbol <= symbols; symbol++) {
      if (state === 0 && symbol < symbols) next.push(FORBIDDEN);
      else if (!seen[symbol]) next.push(state);
      else {
        for (let word = 0; word < words; word++) {
          const matched = open[word] & accepts[symbol * words + word];
          row[word] = matched & ~last[word];
          for (let done = matched & last[word]; done !== 0; done &= done - 1) {
            marks.push(owners[32 * word + 31 - Math.clz32(done & -done)]);
          }
        }
        next.push(state > 0 && symbol === symbols ? 0 : states.add(row));
      }
      markStart.push(marks.length);
    }
  }
  return machineOf(symbols, next, markStart, marks);
}
