import { InputError } from "@harmonia/core";
import { formatCount } from "@harmonia/core/authoring";
import type { Segment } from "@harmonia/phonology";
import { Flag } from "../tapes/alphabet.js";
import type { Move } from "./moves.js";
import type { Arc, Product, State } from "./product.js";

export interface Node {
  state: State;
  changes: number;
  /** How much of the wanted output has been made, if one is wanted. */
  made: number;
  edges: Edge[];
  /** The number of ways from here to the end. */
  ways: number;
  index: number;
}

export interface Edge {
  to: Node;
  move: Move;
  arc: Arc;
}

export interface Target {
  segments: readonly Segment[];
  /** If given, the syllables must begin where these have `Flag.syllable`. */
  syllables?: readonly number[];
}

export interface Limits {
  atMost?: number;
  /** Only the derivations of this output. */
  output?: Target;
}

const MOST_NODES = 300_000;

/**
 * Every derivation of an input, as the paths from the first node to the last. Derivations that have
 * reached the same state share a node, so the lattice is small even where they are very many.
 */
export function buildLattice(
  product: Product,
  stages: Move[][],
  { atMost, output }: Limits,
): Node[] {
  const layers = stages.map(() => new Map<number, Node>());
  const node = (state: State, changes: number, made: number): Node => ({
    state,
    changes,
    made,
    edges: [],
    ways: 0,
    index: 0,
  });
  const first = node(product.start(), 0, 0);
  const isLimited = atMost !== undefined && atMost < 10_000;
  const end = { ...node(first.state, 0, 0), ways: 1 };
  const [counts, lengths] = [isLimited ? atMost + 1 : 1, (output?.segments.length ?? 0) + 1];
  const starts = output?.syllables;
  const nodes: Node[] = [];
  layers[0].set(0, first);
  for (let stage = 0; stage < stages.length; stage++) {
    for (const from of layers[stage].values()) {
      from.index = nodes.push(from) - 1;
      for (const move of stages[stage]) {
        const changes = isLimited ? from.changes + move.changes : 0;
        if (changes >= counts) continue;
        if (
          output &&
          move.outputs.some(({ segment }, at) => segment !== output.segments[from.made + at])
        )
          continue;
        const made = output ? from.made + move.outputs.length : 0;
        // A move on two segments passes over the gap between them.
        const layer = layers[stage + (move.takes === 2 ? 3 : 1)];
        if (!layer && made < lengths - 1) continue;
        for (const arc of product.arcs(from.state, move)) {
          if (starts && arc.flags.some((own, at) => (own ^ starts[from.made + at]) & Flag.syllable))
            continue;
          const key = (arc.to.id * counts + changes) * lengths + made;
          let to = layer ? layer.get(key) : end;
          if (!to) {
            to = node(arc.to, changes, made);
            layer.set(key, to);
          }
          from.edges.push({ to, move, arc });
        }
      }
    }
    if (nodes.length > MOST_NODES) throw tooLarge(`more than ${formatCount(MOST_NODES)} states`);
  }
  end.index = nodes.push(end) - 1;
  for (let at = nodes.length - 2; at >= 0; at--) {
    for (const { to } of nodes[at].edges) nodes[at].ways += to.ways;
  }
  return nodes;
}

export function tooLarge(size: string): InputError {
  return new InputError(
    `GEN is too large to search: it has ${size}. Limit it with "at most 2", or give it fewer operations.`,
  );
}
