import type { Word } from "../words/alphabet.js";
import { needs, nodeOf, type Side, tally } from "./branches.js";
import type { Site } from "./sites.js";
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
 * segments, and only the branches of each node are compared. The sites come in order of entry. It
 * pauses after each tail on the outer side.
 */
export function* generalize(
  sites: readonly Site[],
  { changes, tails, mostFixed }: { changes: number; tails: Tails; mostFixed: number },
  found: Found,
): Generator<void, void> {
  const variety = (side: Side): number =>
    new Set(sites.filter(({ isSource }) => isSource).map((site) => site[side])).size;
  // The outer side is the costly one, and for an affix it is only the edge of the word.
  const [outer, inner]: Side[] =
    variety("left") < variety("right") ? ["left", "right"] : ["right", "left"];
  const hits = new Int32Array(changes);

  yield* walkOuter("", sites);

  function* walkOuter(fixed: Word, below: readonly Site[]): Generator<void, void> {
    const next = below.map((site) => tails.after(site[outer], fixed.length));
    for (const tail of tails.closure(next.filter((_, at) => below[at].isSource))) {
      if (tails.isSegment(tail)) continue;
      const fitting = below.filter((_, at) => tails.covers(tail, next[at]));
      walkInner(fixed, tail, "", fitting);
      yield;
    }
    if (fixed.length === mostFixed) return;
    for (const [longer, child] of childrenOf(below, outer, fixed)) yield* walkOuter(longer, child);
  }

  function walkInner(fixed: Word, outerTail: Tail, segments: Word, here: readonly Site[]): void {
    const node = nodeOf(here, tails, inner, segments.length, fixed.length);
    const sources = node.branches.filter((branch) => branch.sources > 0);
    // If the sources here need less than the outer tail, all those below do too.
    if (!needs(sources, tails, ANYTHING, outerTail)) return;
    for (const tail of tails.closure(sources.map((branch) => branch.tail))) {
      if (tails.isSegment(tail) || !needs(sources, tails, tail, outerTail)) continue;
      const context =
        outer === "left"
          ? { left: fixed, leftTail: outerTail, right: segments, rightTail: tail }
          : { left: segments, leftTail: tail, right: fixed, rightTail: outerTail };
      found(context, tally(node, tails, tail, hits), hits);
    }
    if (segments.length === mostFixed) return;
    for (const [longer, child] of childrenOf(here, inner, segments)) {
      walkInner(fixed, outerTail, longer, child);
    }
  }
}

/** Each run, one segment longer, with which two or more sources begin, and the sites that begin so. */
function childrenOf(sites: readonly Site[], side: Side, segments: Word): [Word, Site[]][] {
  const children = new Map<number, { sites: Site[]; sources: number }>();
  for (const site of sites) {
    const context = side === "left" ? site.left : site.right;
    if (context.length === segments.length) continue;
    const code = context.charCodeAt(segments.length);
    let child = children.get(code);
    if (!child) {
      child = { sites: [], sources: 0 };
      children.set(code, child);
    }
    child.sites.push(site);
    if (site.isSource) child.sources++;
  }
  return [...children]
    .filter(([, { sources }]) => sources > 1)
    .map(([code, child]) => [segments + String.fromCharCode(code), child.sites]);
}
