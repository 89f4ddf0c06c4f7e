import type { Word } from "../words/alphabet.js";
import { branchesOf, needs, type Side, type Site, tally } from "./branches.js";
import { ANYTHING, type Tail, type Tails } from "./tails.js";

export interface Context {
  left: Word;
  leftTail: Tail;
  right: Word;
  rightTail: Tail;
}

/** `hits` has a count for each change, and is good only during the call. */
export type Found = (context: Context, scope: number, hits: Int32Array) => void;

/**
 * Finds every context that two or more sources generalize to, with its scope and hits. Comparing
 * each rule with every other takes quadratic time. Here the sites are sorted into a tree by their
 * segments, and only the branches of each node are compared. The sites come in order of entry.
 */
export function generalize(
  sites: readonly Site[],
  { changes, tails, mostFixed }: { changes: number; tails: Tails; mostFixed: number },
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
    return fixed.length < mostFixed;
  });

  /** False if the sources here need less than the outer tail, as all those below then do too. */
  function visit(fixed: Word, outerTail: Tail, segments: Word, here: readonly Site[]): boolean {
    const branches = branchesOf(here, tails, inner, segments.length, fixed.length);
    const sources = branches.filter((branch) => branch.sources > 0);
    if (!needs(sources, tails, ANYTHING, outerTail)) return false;
    for (const tail of tails.closure(sources.map((branch) => branch.tail))) {
      if (tails.isSegment(tail) || !needs(sources, tails, tail, outerTail)) continue;
      const context =
        outer === "left"
          ? { left: fixed, leftTail: outerTail, right: segments, rightTail: tail }
          : { left: segments, leftTail: tail, right: fixed, rightTail: outerTail };
      found(context, tally(branches, tails, tail, hits), hits);
    }
    return segments.length < mostFixed;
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
