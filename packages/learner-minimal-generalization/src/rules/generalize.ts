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

export interface Context {
  left: Word;
  leftTail: Tail;
  right: Word;
  rightTail: Tail;
}

/** `hits` has a count for each change, and is good only during the call. */
export type Found = (context: Context, scope: number, hits: Int32Array) => void;

type Side = "left" | "right";

/** The sites whose contexts go on alike, after the same fixed segments. */
interface Branch {
  tail: Tail;
  /** What its sources generalize to on the other side, or -1 if it has none. */
  other: Tail;
  sources: number;
  scope: number;
  hits: number[];
  changes: number[];
}

/**
 * Finds every context that two or more sources generalize to, with its scope and hits. Comparing
 * each rule with every other takes quadratic time. Here the sites are sorted into a tree by their
 * segments, and only the branches of each node are compared. The sites come in order of entry.
 */
export function generalize(
  sites: readonly Site[],
  changes: number,
  tails: Tails,
  found: Found,
): void {
  const variety = (side: Side): number =>
    new Set(sites.filter(({ isSource }) => isSource).map((site) => site[side])).size;
  // The outer side is the costly one, and for an affix it is only the edge of the word.
  const [outer, inner]: Side[] =
    variety("left") < variety("right") ? ["left", "right"] : ["right", "left"];
  const hits = new Int32Array(changes);

  walk(sites, outer, "", (fixed, below) => {
    const next = below.map((site) => tails.after(site[outer], fixed.length));
    for (const tail of tails.closure(next.filter((_, at) => below[at].isSource))) {
      if (tails.isSegment(tail)) continue;
      const fitting = below.filter((_, at) => tails.covers(tail, next[at]));
      walk(fitting, inner, "", (segments, here) => visit(fixed, tail, segments, here));
    }
    return true;
  });

  /** False if the sources here need less than the outer tail, as all those below then do too. */
  function visit(fixed: Word, outerTail: Tail, segments: Word, here: readonly Site[]): boolean {
    const { branches, repeated } = branchesOf(here, fixed.length, segments.length);
    const sources = branches.filter(({ other }) => other >= 0);
    if (
      sources.reduce((all, { other }) => tails.join(all, other), sources[0].other) !== outerTail
    ) {
      return false;
    }
    for (const tail of tails.closure(sources.map((branch) => branch.tail))) {
      if (tails.isSegment(tail)) continue;
      let [other, scope, count] = [-1, 0, 0];
      for (const branch of sources) {
        if (!tails.covers(tail, branch.tail)) continue;
        if (other !== outerTail) other = other < 0 ? branch.other : tails.join(other, branch.other);
        count += branch.sources;
      }
      if (other !== outerTail || count < 2) continue;
      hits.fill(0);
      for (const branch of branches) {
        if (!tails.covers(tail, branch.tail)) continue;
        scope += branch.scope;
        for (const change of branch.changes) hits[change] += branch.hits[change];
      }
      let last = -1;
      for (const site of repeated) {
        if (!tails.covers(tail, tails.after(site[inner], segments.length))) continue;
        if (site.entry !== last) scope++;
        last = site.entry;
        for (const change of site.hits) hits[change]++;
      }
      const context =
        outer === "left"
          ? { left: fixed, leftTail: outerTail, right: segments, rightTail: tail }
          : { left: segments, leftTail: tail, right: fixed, rightTail: outerTail };
      found(context, scope, hits);
    }
    return true;
  }

  /** A stem with several sites counts once, so its sites are kept out of the branches' totals. */
  function branchesOf(
    here: readonly Site[],
    outerDepth: number,
    depth: number,
  ): { branches: Branch[]; repeated: Site[] } {
    const branches = new Map<Tail, Branch>();
    const repeated: Site[] = [];
    here.forEach((site, at) => {
      const tail = tails.after(site[inner], depth);
      let branch = branches.get(tail);
      if (!branch) {
        branch = { tail, other: -1, sources: 0, scope: 0, hits: [], changes: [] };
        branches.set(tail, branch);
      }
      if (site.isSource) {
        const other = tails.after(site[outer], outerDepth);
        branch.other = branch.sources++ > 0 ? tails.join(branch.other, other) : other;
      }
      const follows = at > 0 && here[at - 1].entry === site.entry;
      if (follows || (at + 1 < here.length && here[at + 1].entry === site.entry)) {
        repeated.push(site);
        return;
      }
      branch.scope++;
      for (const change of site.hits) {
        if (!branch.hits[change]) branch.changes.push(change);
        branch.hits[change] = (branch.hits[change] ?? 0) + 1;
      }
    });
    return { branches: [...branches.values()], repeated };
  }
}

/** Visits each run of segments with which two or more sources begin, with the sites that begin so. */
function walk(
  sites: readonly Site[],
  side: Side,
  segments: Word,
  visit: (segments: Word, sites: readonly Site[]) => boolean,
): void {
  let sources = 0;
  for (let at = 0; at < sites.length && sources < 2; at++) if (sites[at].isSource) sources++;
  if (sources < 2 || !visit(segments, sites)) return;
  const children = new Map<number, Site[]>();
  for (const site of sites) {
    if (site[side].length === segments.length) continue;
    const code = site[side].charCodeAt(segments.length);
    const child = children.get(code);
    if (child) child.push(site);
    else children.set(code, [site]);
  }
  for (const [code, child] of children)
    walk(child, side, segments + String.fromCharCode(code), visit);
}
