import type { Word } from "../words/alphabet.js";
import type { Tail, Tails } from "./tails.js";

/** A place in a known stem at which a change could apply. Both contexts read outwards from it. */
export interface Site {
  entry: number;
  left: Word;
  right: Word;
  /** Whether the word is changed here, so that rules are generalized from it. */
  isSource: boolean;
  /** The changes that give the attested form when they apply here. */
  hits: readonly number[];
}

export type Side = "left" | "right";

/** The sites whose contexts go on alike, after the same fixed segments. */
export interface Branch {
  tail: Tail;
  /** The entry of a stem that has several sites, and so a branch for each. Otherwise -1. */
  entry: number;
  /** What its sources generalize to on the other side, or -1 if it has none. */
  other: Tail;
  sources: number;
  scope: number;
  /** The changes that have hits here, and how many each has. */
  changes: number[];
  hits: number[];
}

/** Sorts sites, which come in order of entry, by what follows `depth` segments on one side. */
export function branchesOf(
  sites: readonly Site[],
  tails: Tails,
  side: Side,
  depth: number,
  otherDepth: number,
): Branch[] {
  const branches: Branch[] = [];
  const byTail = new Map<Tail, Branch>();
  for (let at = 0; at < sites.length; at++) {
    const site = sites[at];
    const tail = tails.after(side === "left" ? site.left : site.right, depth);
    const repeats =
      (at > 0 && sites[at - 1].entry === site.entry) ||
      (at + 1 < sites.length && sites[at + 1].entry === site.entry);
    let branch = repeats ? undefined : byTail.get(tail);
    if (!branch) {
      const entry = repeats ? site.entry : -1;
      branch = { tail, entry, other: -1, sources: 0, scope: 0, changes: [], hits: [] };
      branches.push(branch);
      if (!repeats) byTail.set(tail, branch);
    }
    branch.scope++;
    if (site.isSource) {
      const other = tails.after(side === "left" ? site.right : site.left, otherDepth);
      branch.other = branch.sources++ > 0 ? tails.join(branch.other, other) : other;
    }
    for (const change of site.hits) addHit(branch, change);
  }
  return branches;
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
  let other = -1;
  let count = 0;
  for (const branch of sources) {
    if (!tails.covers(tail, branch.tail)) continue;
    other = other < 0 || other === branch.other ? branch.other : tails.join(other, branch.other);
    count += branch.sources;
    if (other === otherTail && count > 1) return true;
  }
  return false;
}

/** How many stems fit a tail. Each change's hits among them are written to `hits`. */
export function tally(
  branches: readonly Branch[],
  tails: Tails,
  tail: Tail,
  hits: Int32Array,
): number {
  let scope = 0;
  let last = -1;
  for (let change = 0; change < hits.length; change++) hits[change] = 0;
  for (let at = 0; at < branches.length; at++) {
    const branch = branches[at];
    if (!tails.covers(tail, branch.tail)) continue;
    if (branch.entry < 0 || branch.entry !== last) scope += branch.scope;
    last = branch.entry;
    for (let each = 0; each < branch.changes.length; each++)
      hits[branch.changes[each]] += branch.hits[each];
  }
  return scope;
}
