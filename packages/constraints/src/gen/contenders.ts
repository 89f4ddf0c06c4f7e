import { InputError } from "@harmonia/core";
import { formatCount } from "@harmonia/core/authoring";
import { isNowhereWorse, rankable, withoutMidpoints } from "./bounding.js";
import { type Derivation, Derivations } from "./derivations.js";
import { type Edge, type Node, tooLarge } from "./lattice.js";

/** The beginnings of derivations that reach one node with the same violations. */
interface Prefix {
  violations: number[];
  total: number;
  /** The last step of one of them. `tie` leads to the others. */
  from?: Step;
  ways: number;
}

interface Step {
  prefix: Prefix;
  edge: Edge;
  tie?: Step;
}

/** Comparing prefixes takes time as the square of their number. */
const MOST_PREFIXES = 2_000;
const MOST_TIES = 200_000;

/**
 * The derivations that no other harmonically bounds. Two prefixes at one node can go on in the same
 * ways, so one that is bounded there can never catch up, and is dropped (Riggle 2004).
 * Given a model, it also drops those that their rivals bound together.
 */
export function contendersOf(nodes: readonly Node[], model?: "ot" | "hg"): Derivation[] {
  const sum = nodes[0].state.automata.map(() => 0);
  const prefixes: Prefix[][] = nodes.map(() => []);
  prefixes[0].push({ violations: sum.slice(), total: 0, ways: 1 });
  for (const node of nodes) {
    if (model === "ot") prefixes[node.index] = rankable(prefixes[node.index]);
    for (const edge of node.edges) {
      if (edge.to.ways === 0) continue;
      const [own, rivals] = [edge.arc.violations, prefixes[edge.to.index]];
      for (const prefix of prefixes[node.index]) {
        let total = 0;
        for (let at = 0; at < sum.length; at++) {
          sum[at] = prefix.violations[at] + own[at];
          total += sum[at];
        }
        offer(rivals, sum, total, prefix, edge);
      }
      if (rivals.length > MOST_PREFIXES)
        throw tooLarge(`more than ${formatCount(MOST_PREFIXES)} possible winners`);
    }
  }
  const complete = prefixes[nodes.length - 1];
  return spellOut(model === "hg" ? withoutMidpoints(complete) : complete);
}

function offer(
  rivals: Prefix[],
  violations: number[],
  total: number,
  prefix: Prefix,
  edge: Edge,
): void {
  let kept = 0;
  for (const rival of rivals) {
    // No rival bounds another, so once one has been dropped, none can bound the newcomer.
    if (rival.total <= total && isNowhereWorse(rival.violations, violations)) {
      if (rival.total < total) return;
      rival.from = { prefix, edge, tie: rival.from };
      rival.ways += prefix.ways;
      return;
    }
    if (rival.total <= total || !isNowhereWorse(violations, rival.violations))
      rivals[kept++] = rival;
  }
  rivals[kept++] = {
    violations: violations.slice(),
    total,
    from: { prefix, edge, tie: undefined },
    ways: prefix.ways,
  };
  if (kept < rivals.length) rivals.length = kept;
}

function spellOut(complete: readonly Prefix[]): Derivation[] {
  const ways = complete.reduce((all, prefix) => all + prefix.ways, 0);
  if (ways > MOST_TIES) {
    throw new InputError(
      `More than ${formatCount(MOST_TIES)} derivations tie as possible winners. Add constraints that choose among them, or limit GEN with "at most 2".`,
    );
  }
  const found = new Derivations();
  const path: Edge[] = [];
  const visit = ({ from }: Prefix, violations: number[]): void => {
    if (!from) found.add(path.toReversed(), violations);
    for (let step = from; step; step = step.tie) {
      path.push(step.edge);
      visit(step.prefix, violations);
      path.pop();
    }
  };
  for (const prefix of complete) visit(prefix, prefix.violations);
  return found.list();
}
