import { type Strings, total } from "../automaton/strings.js";
import { accuracy, poissonGain } from "./choose.js";
import { countNgrams, tierAlphabet } from "./ngrams.js";
import type { SearchTier, SymbolClass, Tier } from "./space.js";

interface Possible {
  tier: SymbolClass;
  /** The broadest classes of the tier, in its own numbers. */
  classes: number[][];
  /** Counted when it is first ranked. */
  observed?: Float64Array;
}

/** A tier that passes over less of the words than this says little that a trigram could not. */
const LEAST_SKIPPED = 0.3;
/** A tier's promise is the gain of this many constraints, discounted for each feature that names it. */
const TRIED_CONSTRAINTS = 3;
const FEATURE_DISCOUNT = 0.95;
/** After each ranking the worse half of the tiers is dropped, down to this many. */
const FEWEST_KEPT = 24;

/** On a tier with more classes of two features than this, only those of one are tried. */
const MOST_CLASSES = 40;
/** The share of one draw that each pair is given, so that a pair which the sample lacks can be scaled. */
const UNSEEN_PAIR = 0.01;
const MARGIN_ROUNDS = 3;

/**
 * Tries tiers by what broad constraints on them would gain: each natural class of one or two
 * features, and the vowels without any one class of them, which would then be transparent.
 */
export class TierFinder {
  private possible: Possible[];

  /** `tiers` are those in use, that of all segments first. */
  constructor(
    tiers: readonly SearchTier[],
    vowels: SearchTier | undefined,
    private readonly symbols: number,
    private readonly data: Strings,
  ) {
    const frequency = countNgrams(data, tierAlphabet(symbols), 1).subarray(0, symbols);
    const skipped = (members: readonly number[]): number =>
      1 - members.reduce((sum, at) => sum + frequency[at], 0) / total(frequency);
    const simple = tiers[0].classes.filter(({ complement, length }) => !complement && length <= 2);
    const opaque = (vowels?.classes ?? [])
      .filter(({ complement }) => complement)
      .map((each) => ({ ...each, label: `${vowels?.label?.slice(0, -1)}, ${each.label}]` }));
    this.possible = [...simple, ...opaque]
      .filter(({ members }) => members.length > 1 && skipped(members) >= LEAST_SKIPPED)
      .map((tier) => {
        const many = within([...tier.members, symbols], simple);
        const classes =
          many.length <= MOST_CLASSES
            ? many
            : within(
                [...tier.members, symbols],
                simple.filter(({ length }) => length <= 1),
              );
        return { tier, classes };
      });
    for (const tier of vowels ? [...tiers, vowels] : tiers) this.remove(tier);
  }

  /** The tier on which the data differ most from a sample of the grammar so far. */
  *best(sample: Strings): Generator<void, Pick<Tier, "label" | "members"> | undefined> {
    const oneDraw = total(sample.counts) / sample.counts.length;
    const ranked: (Possible & { promise: number })[] = [];
    for (const { tier, classes, observed: known } of this.possible) {
      const observed = known ?? countDistantPairs(this.symbols, tier.members, this.data);
      const expected = countDistantPairs(this.symbols, tier.members, sample);
      const gain = gainOfBest(classes, observed, fitMargins(expected, observed, oneDraw));
      ranked.push({ tier, classes, observed, promise: gain * FEATURE_DISCOUNT ** tier.length });
      yield;
    }
    ranked.sort((a, b) => b.promise - a.promise);
    this.possible = ranked.slice(0, Math.max(FEWEST_KEPT, ranked.length >> 1));
    return ranked[0] && { label: ranked[0].tier.label, members: ranked[0].tier.members };
  }

  remove({ members }: Tier): void {
    this.possible = this.possible.filter(({ tier }) => tier.members.join() !== members?.join());
  }
}

/** The distinct sets that some classes make of a tier's symbols, by their places in it. */
function within(tier: readonly number[], classes: readonly SymbolClass[]): number[][] {
  const place: number[] = [];
  for (const [at, symbol] of tier.entries()) place[symbol] = at;
  const sets = classes.map(({ members }) =>
    members.filter((each) => place[each] >= 0).map((each) => place[each]),
  );
  return [
    ...new Map(sets.filter((set) => set.length > 0).map((set) => [set.join(), set])).values(),
  ];
}

/** The pairs of symbols that are neighbours on a tier but not in the string. */
function countDistantPairs(
  boundary: number,
  tier: readonly number[],
  { symbols, start, counts }: Strings,
): Float64Array {
  const base = tier.length + 1;
  const [seen, place] = [new Int32Array(boundary), new Int32Array(boundary)];
  tier.forEach((symbol, at) => {
    seen[symbol] = 1;
    place[symbol] = at;
  });
  const table = new Float64Array(base * base);
  for (let string = 0; string < counts.length; string++) {
    const count = counts[string];
    let last = base - 1;
    let adjacent = 1;
    for (let at = start[string], end = start[string + 1]; at < end; at++) {
      // Arithmetic in place of branches, which no processor could predict here.
      const on = seen[symbols[at]];
      const symbol = place[symbols[at]];
      table[last * base + symbol] += count * (on & ~adjacent);
      last += on * (symbol - last);
      adjacent = on;
    }
    table[last * base + base - 1] += count * (1 - adjacent);
  }
  return table;
}

/**
 * Scales the expected pairs to the observed totals of each row and column (iterative proportional
 * fitting), since a symbol that is merely rarer than expected is no reason for a tier.
 */
function fitMargins(expected: Float64Array, observed: Float64Array, oneDraw: number): Float64Array {
  const base = Math.sqrt(observed.length);
  const fitted = expected.map((count) => count + oneDraw * UNSEEN_PAIR);
  for (let round = 0; round < 2 * MARGIN_ROUNDS; round++) {
    const [along, across] = round % 2 === 0 ? [1, base] : [base, 1];
    for (let line = 0; line < base; line++) {
      let wanted = 0;
      let had = 1e-9;
      for (let at = 0; at < base; at++) {
        wanted += observed[line * across + at * along];
        had += fitted[line * across + at * along];
      }
      for (let at = 0; at < base; at++) fitted[line * across + at * along] *= wanted / had;
    }
  }
  return fitted;
}

/** The gain of the best few pairs of classes, each taken with the earlier ones in force. */
function gainOfBest(classes: number[][], observed: Float64Array, expected: Float64Array): number {
  const base = Math.sqrt(observed.length);
  const seen = sumByClass(observed, classes, base);
  let all = 0;
  for (let round = 0; round < TRIED_CONSTRAINTS; round++) {
    const foreseen = sumByClass(expected, classes, base);
    const gains = seen.map((count, at) =>
      count < foreseen[at] ? poissonGain(count, foreseen[at]) * accuracy(count, foreseen[at]) : 0,
    );
    const best = gains.reduce((leader, gain, at) => (gain > gains[leader] ? at : leader), 0);
    if (!(gains[best] > 0)) break;
    all += gains[best];
    for (const first of classes[Math.floor(best / classes.length)]) {
      for (const second of classes[best % classes.length])
        expected[first * base + second] *= seen[best] / foreseen[best];
    }
  }
  return all;
}

function sumByClass(table: Float64Array, classes: number[][], base: number): Float64Array {
  const sums = new Float64Array(classes.length ** 2);
  const row = new Float64Array(base);
  for (let first = 0; first < classes.length; first++) {
    row.fill(0);
    for (const each of classes[first])
      for (let at = 0; at < base; at++) row[at] += table[each * base + at];
    for (let second = 0; second < classes.length; second++) {
      let sum = 0;
      for (const each of classes[second]) sum += row[each];
      sums[first * classes.length + second] = sum;
    }
  }
  return sums;
}
