import type { Form } from "@harmonia/phonology";
import { Flag } from "../tapes/alphabet.js";
import type { Correspondence } from "../tapes/correspondence.js";
import { INHERITED } from "../tapes/structure.js";
import type { Edge, Node } from "./lattice.js";

/** A candidate that GEN has made. */
export interface Derivation {
  output: Form;
  links: Correspondence;
  violations: number[];
  changes: number;
}

/** Collects paths. Those with one output and the same violations are one candidate. */
export class Derivations {
  private readonly found = new Map<string, Derivation>();

  add(path: readonly Edge[], violations: readonly number[]): void {
    const [output, links]: [Form, Correspondence] = [{ segments: [], breaks: [] }, []];
    let [taken, changes, key] = [0, 0, violations.join()];
    for (const { move, arc } of path) {
      for (let at = 0; at < move.outputs.length; at++) {
        const { segment, offsets } = move.outputs[at];
        output.segments.push(segment);
        output.breaks.push(arc.flags[at] & (INHERITED | Flag.syllable));
        links.push(
          offsets.length === 1
            ? taken + offsets[0]
            : offsets.length === 0
              ? -1
              : offsets.map((offset) => taken + offset),
        );
        key += (arc.flags[at] & Flag.syllable ? "." : " ") + segment.id;
      }
      taken += move.takes;
      changes += move.changes;
    }
    output.breaks.push(0);
    const known = this.found.get(key);
    if (!known || changes < known.changes)
      this.found.set(key, { output, links, violations: violations.slice(), changes });
  }

  /** The faithful candidate comes first, then those with one change, and so on. */
  list(): Derivation[] {
    return [...this.found.values()].sort((a, b) => a.changes - b.changes);
  }
}

export function allDerivations([first]: readonly Node[]): Derivation[] {
  const found = new Derivations();
  const path: Edge[] = [];
  const violations = first.state.automata.map(() => 0);
  const visit = (node: Node): void => {
    if (node.edges.length === 0) found.add(path, violations);
    for (const edge of node.edges) {
      if (edge.to.ways === 0) continue;
      const own = edge.arc.violations;
      for (let at = 0; at < own.length; at++) violations[at] += own[at];
      path.push(edge);
      visit(edge.to);
      path.pop();
      for (let at = 0; at < own.length; at++) violations[at] -= own[at];
    }
  };
  if (first.ways > 0) visit(first);
  return found.list();
}
