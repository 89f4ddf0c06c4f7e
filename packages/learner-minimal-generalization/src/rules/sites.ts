import { cached } from "../cached.js";
import { BOUNDARY, reversed, sharedStart, type Word } from "../words/alphabet.js";
import type { Entry } from "../words/lexicon.js";
import { type Change, placesFor } from "./change.js";

/** The segments on either side of a change. Both read outwards from it. */
export interface Sides {
  left: Word;
  right: Word;
}

/** A place in a known stem at which a change could apply. */
export interface Site extends Sides {
  entry: number;
  /** Where in the stem it is. */
  at: number;
  /** Whether the word is changed here, so that rules are generalized from it. */
  isSource: boolean;
  /** The changes that give the attested form when they apply here. */
  hits: readonly number[];
}

export function sidesAt({ prefix, from, suffix }: Change, stem: Word, at: number): Sides {
  return {
    left: reversed(stem.slice(prefix.from.length, at)),
    right: stem.slice(at + from.length, stem.length - suffix.from.length),
  };
}

/** The segments with which all of these begin, on each side. */
export function sharedSides(all: readonly Sides[]): Sides {
  const shared = (side: keyof Sides): Word =>
    all.reduce((start, each) => start.slice(0, sharedStart(start, each[side])), all[0][side]);
  return { left: shared("left"), right: shared("right") };
}

/** Gives the items whose sides begin with some segments, in their order. */
export type Narrower<Item> = (left: Word, right: Word) => readonly Item[];

/** Each list is kept, and is filtered from that for one segment fewer. */
export function narrower<Item>(
  all: readonly Item[],
  sidesOf: (item: Item) => Sides,
): Narrower<Item> {
  const lists = new Map<string, readonly Item[]>([[BOUNDARY, all]]);
  const narrow: Narrower<Item> = (left, right) =>
    cached(lists, left + BOUNDARY + right, () =>
      right
        ? narrow(left, right.slice(0, -1)).filter((item) => sidesOf(item).right.startsWith(right))
        : narrow(left.slice(0, -1), "").filter((item) => sidesOf(item).left.startsWith(left)),
    );
  return narrow;
}

/**
 * The sites of all changes that need the same of a stem, none marked as a source or a hit. They are
 * listed once, since reduplication makes hundreds of insertions that could each apply anywhere.
 */
export interface Target {
  /** For each stem that has sites, in order, its sites. */
  byEntry: readonly (readonly Site[])[];
  sitesWith: Narrower<Site>;
}

const NO_HITS: readonly number[] = [];

export function targetOf(change: Change, entries: readonly Entry[]): Target {
  const byEntry: Site[][] = [];
  entries.forEach(({ stem }, entry) => {
    const places = placesFor(change, stem);
    if (places.length === 0) return;
    byEntry.push(
      places.map((at): Site => {
        const { left, right } = sidesAt(change, stem, at);
        return { entry, at, left, right, isSource: false, hits: NO_HITS };
      }),
    );
  });
  return { byEntry, sitesWith: narrower(byEntry.flat(), (site) => site) };
}
