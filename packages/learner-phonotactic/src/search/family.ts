import { InputError, type Random } from "@harmonia/core";
import { randomIndex, uniform } from "@harmonia/core/authoring";
import type { Strings } from "../automaton/strings.js";
import { ClassTotals } from "./class-totals.js";
import {
  type Alphabet,
  countNgrams,
  type Slices,
  slice,
  sumAround,
  tierAlphabet,
} from "./ngrams.js";
import type { Candidate, SearchTier, SymbolClass } from "./space.js";

/** How candidates are ranked from their observed and expected violations. */
export interface Criterion {
  /** What a class takes from the merit of any constraint that names it. */
  cost(named: SymbolClass): number;
  /** Higher is better. Where it cannot reach `least`, it may return −∞ to save time. */
  merit(observed: number, expected: number, least: number): number;
}

export interface Proposal extends Candidate {
  readonly family: Family;
  /** Its merit less its classes' costs, which is above 0. */
  readonly merit: number;
}

/** The most cells in a table of runs: 64 MB. */
export const MOST_CELLS = 8_000_000;

/**
 * The constraints of one length on one tier. There may be hundreds of millions, so the best are
 * found by hill climbing: with all but one of a constraint's classes fixed, a single pass over a
 * table of runs scores every class for the remaining place.
 */
export class Family {
  private readonly alphabet: Alphabet;
  private readonly observed: Float64Array;
  /** Class → its members in the tier's own numbers. */
  private readonly members: Int32Array[];
  /** Symbol → the smallest natural class that has it. */
  private readonly narrowest: number[];
  private readonly totals: ClassTotals;
  private readonly taken = new Set<string>();

  constructor(
    readonly tier: SearchTier,
    readonly order: number,
    symbols: number,
    data: Strings,
  ) {
    const alphabet = tierAlphabet(symbols, tier.members);
    if (alphabet.symbols.length ** order > MOST_CELLS) {
      throw new InputError(
        `Constraints of ${order} classes over ${alphabet.symbols.length - 1} segments are too many to search. Allow fewer classes in a constraint.`,
      );
    }
    this.alphabet = alphabet;
    this.observed = countNgrams(data, alphabet, order);
    this.members = tier.classes.map(
      ({ members }) => new Int32Array(members.map((each) => alphabet.place[each])),
    );
    this.totals = new ClassTotals(this.members, alphabet.symbols.length);
    this.narrowest = [];
    this.members.forEach((members, at) => {
      for (const each of tier.classes[at].complement ? [] : members) {
        if (!(this.members[this.narrowest[each]]?.length <= members.length))
          this.narrowest[each] = at;
      }
    });
    // Every word has its two boundaries, so there is nothing to learn from *#.
    if (order === 1) this.exclude([0]);
  }

  /** Keeps a constraint from being proposed again. */
  exclude(classes: readonly number[]): void {
    this.taken.add(classes.join());
  }

  /** The constraints met on climbs from this many starts, best first. It pauses after each climb. */
  *propose(
    sample: Strings,
    criterion: Criterion,
    starts: number,
    random: Random,
  ): Generator<void, Proposal[]> {
    const { observed, order, tier } = this;
    const base = this.alphabet.symbols.length;
    const expected = countNgrams(sample, this.alphabet, order);
    const cells: number[] = [];
    for (let cell = 0; cell < observed.length; cell++)
      if (observed[cell] + expected[cell] > 0) cells.push(cell);
    const strides = Array.from({ length: order }, (_, place) => base ** (order - 1 - place));
    const slices = strides.map((stride) => slice(observed, expected, cells, base, stride));
    const costs = Float64Array.from(tier.classes, criterion.cost);
    const found = new Map<string, Proposal>();
    const visited = new Set<string>();

    const climb = (classes: number[], first: number): void => {
      for (let place = first; ; place = (place + 1) % order) {
        // From a step that was taken before, the climb would go the same way.
        const step = classes.with(place, -1).join();
        if (visited.has(step)) return;
        visited.add(step);
        const merit = this.improve(classes, place, slices[place], criterion, costs);
        if (merit === -Infinity) return;
        if (merit > 0)
          found.set(classes.join(), { family: this, tier, classes: [...classes], merit });
      }
    };

    if (order === 1) {
      const sums = this.totals.of(sumAround(slices[0], [], base));
      tier.classes.forEach((_, at) => {
        const merit = meritOf(sums, at, criterion, 0) - costs[at];
        if (merit > 0 && !this.taken.has(`${at}`))
          found.set(`${at}`, { family: this, tier, classes: [at], merit });
      });
    } else {
      for (const cell of drawCells(cells, observed, expected, starts / 2, random)) {
        climb(
          strides.map((stride) => this.narrowest[Math.floor(cell / stride) % base]),
          randomIndex(random, order),
        );
        yield;
      }
      const broad = [...tier.classes.keys()].filter((at) => tier.classes[at].length <= 1);
      for (let start = 0; start < starts / 2; start++) {
        climb(
          strides.map(() => broad[randomIndex(random, broad.length)]),
          start % order,
        );
        yield;
      }
    }
    return [...found.values()].sort((a, b) => b.merit - a.merit);
  }

  /** Puts the best class in one place, and returns the constraint's merit less its costs. */
  private improve(
    classes: number[],
    place: number,
    slices: Slices,
    criterion: Criterion,
    costs: Float64Array,
  ): number {
    const { members, tier } = this;
    const others = classes.toSpliced(place, 1);
    const sums = this.totals.of(
      sumAround(
        slices,
        others.map((at) => members[at]),
        this.alphabet.symbols.length,
      ),
    );
    const hasComplement = others.some((at) => tier.classes[at].complement);
    const needsAnchor = this.order > 2 && !others.some((at) => tier.classes[at].anchors);
    let best = -Infinity;
    let chosen = classes[place];
    for (let at = 0; at < members.length; at++) {
      const { complement, anchors } = tier.classes[at];
      if ((hasComplement && complement) || (needsAnchor && !anchors)) continue;
      const merit = meritOf(sums, at, criterion, best + costs[at]) - costs[at];
      if (!(merit > best) || this.taken.has(classes.with(place, at).join())) continue;
      best = merit;
      chosen = at;
    }
    classes[place] = chosen;
    return others.reduce((merit, at) => merit - costs[at], best);
  }
}

function meritOf(sums: Float64Array, at: number, criterion: Criterion, least: number): number {
  const observed = sums[2 * at];
  const expected = sums[2 * at + 1];
  return observed < expected ? criterion.merit(observed, expected, least) : -Infinity;
}

/** Cells drawn in proportion to how far they fall short of what is expected (their χ²). */
function drawCells(
  cells: readonly number[],
  observed: Float64Array,
  expected: Float64Array,
  draws: number,
  random: Random,
): number[] {
  const shortfall = (cell: number): number =>
    Math.max(0, expected[cell] - observed[cell]) ** 2 / (expected[cell] + 1);
  const gap = cells.reduce((sum, cell) => sum + shortfall(cell), 0) / draws;
  let ahead = uniform(random) * gap;
  return cells.filter((cell) => {
    ahead -= shortfall(cell);
    if (ahead >= 0) return false;
    ahead += Math.ceil(-ahead / gap) * gap;
    return true;
  });
}
