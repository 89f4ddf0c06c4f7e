import type { Sides, Site } from "./sites.js";
import { NO_TAIL, type Tail, type Tails } from "./tails.js";

export type Side = keyof Sides;

/** The sites whose contexts go on alike, after the same fixed segments. */
export interface Branch {
  tail: Tail;
  /** What its sources generalize to on the other side, or `NO_TAIL` if it has none. */
  other: Tail;
  sources: number;
  /** The stems that have one site at this node, and have it in this branch. */
  scope: number;
  /** The changes that have hits here, and how many each has. */
  changes: number[];
  hits: number[];
  /** 1 if it fits the tail that was last tallied, and otherwise 0. */
  fits: number;
}

/** The sites that have the same fixed segments, by how they go on. */
export interface Node {
  branches: Branch[];
  /** For each stem with several sites here, the places of their branches and then `END`. */
  repeats: number[];
}

const END = -1;

/** Sorts sites, which come in order of entry, by what follows `depth` segments on one side. */
export function nodeOf(
  sites: readonly Site[],
  tails: Tails,
  side: Side,
  depth: number,
  otherDepth: number,
): Node {
  const { branches, repeats }: Node = { branches: [], repeats: [] };
  const places = new Map<Tail, number>();
  for (let at = 0; at < sites.length; at++) {
    const site = sites[at];
    const tail = tails.after(side === "left" ? site.left : site.right, depth);
    let place = places.get(tail);
    if (place === undefined) {
      place = branches.length;
      branches.push({ tail, other: NO_TAIL, sources: 0, scope: 0, changes: [], hits: [], fits: 0 });
      places.set(tail, place);
    }
    const branch = branches[place];
    if (at + 1 < sites.length && sites[at + 1].entry === site.entry) repeats.push(place);
    else if (at > 0 && sites[at - 1].entry === site.entry) repeats.push(place, END);
    else branch.scope++;
    if (site.isSource) {
      const other = tails.after(side === "left" ? site.right : site.left, otherDepth);
      branch.other = branch.sources++ > 0 ? tails.join(branch.other, other) : other;
    }
    for (let each = 0; each < site.hits.length; each++) addHit(branch, site.hits[each]);
  }
  return { branches, repeats };
}

function addHit({ changes, hits }: Branch, change: number): void {
  const at = changes.indexOf(change);
  if (at >= 0) hits[at]++;
  else {
    changes.push(change);
    hits.push(1);
  }
}

/** Whether two or more sources fit a tail, and between them need all of the tail on the other side. */
export function needs(
  sources: readonly Branch[],
  tails: Tails,
  tail: Tail,
  otherTail: Tail,
): boolean {
  let other = NO_TAIL;
  let count = 0;
  for (const branch of sources) {
    if (!tails.covers(tail, branch.tail)) continue;
    other =
      other === NO_TAIL || other === branch.other ? branch.other : tails.join(other, branch.other);
    count += branch.sources;
    if (other === otherTail && count > 1) return true;
  }
  return false;
}

/** How many stems fit a tail. Each change's hits among them are written to `hits`. */
export function tally(
  { branches, repeats }: Node,
  tails: Tails,
  tail: Tail,
  hits: Int32Array,
): number {
  let scope = 0;
  for (let change = 0; change < hits.length; change++) hits[change] = 0;
  for (const branch of branches) {
    branch.fits = Number(tails.covers(tail, branch.tail));
    if (!branch.fits) continue;
    scope += branch.scope;
    for (let each = 0; each < branch.changes.length; each++)
      hits[branch.changes[each]] += branch.hits[each];
  }
  for (let at = 0; at < repeats.length; at++) {
    let fits = 0;
    for (; repeats[at] !== END; at++) fits |= branches[repeats[at]].fits;
    scope += fits;
  }
  return scope;
}
