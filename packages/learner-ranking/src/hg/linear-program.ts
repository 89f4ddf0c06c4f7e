import { type Dataset, type Grammar, InputError, weightedGrammar } from "@harmonia/core";
import { solve } from "yalps";
import { optimalityTheory } from "../ot/demotion.js";
import { isInformative, isTie, type Pair } from "../pairs/pair.js";
import type { Theory } from "../pairs/theory.js";

const TOLERANCE = 1e-6;

/** The winner's lead in harmony. */
function margin({ w, l, wBy, lBy }: Pair, weights: readonly number[]): number {
  let lead = 0;
  for (let at = 0; at < w.length; at++) lead += weights[w[at]] * wBy[at];
  for (let at = 0; at < l.length; at++) lead -= weights[l[at]] * lBy[at];
  return lead;
}

/**
 * The weights of least sum that are each at least 1 and put each winner ahead by at least 1 (Potts
 * et al. 2010), or null. Few pairs ever bind, so the program takes in only those that its latest
 * answer fails, the worst first; `used` are the ones taken in.
 */
function leastWeights(
  constraints: number,
  pairs: readonly Pair[],
): { weights: number[] | null; used: Pair[] } {
  const used = new Set<Pair>();
  let weights: number[] | null = new Array<number>(constraints).fill(1);
  while (weights) {
    const failed: { pair: Pair; lead: number }[] = [];
    for (const pair of pairs) {
      const lead = margin(pair, weights);
      if (lead >= 1 - TOLERANCE || isTie(pair)) continue;
      if (!used.has(pair)) failed.push({ pair, lead });
      else if (lead < 0.5) throw imprecise();
    }
    if (failed.length === 0) break;
    failed.sort((a, b) => a.lead - b.lead);
    for (const { pair } of failed.slice(0, Math.max(50, constraints))) used.add(pair);
    weights = solveProgram(constraints, [...used]);
  }
  return { weights, used: [...used] };
}

/** The unknowns are the weights less 1, so that the solver's own bound of 0 serves. */
function solveProgram(constraints: number, pairs: Pair[]): number[] | null {
  const SUM = -1;
  const ones = new Array<number>(constraints).fill(1);
  const columns = ones.map((): [number, number][] => [[SUM, 1]]);
  const rows = pairs.map((pair, row): [number, { min: number }] => {
    const { w, l, wBy, lBy } = pair;
    // The solver's tolerances are absolute, so each row is brought to the scale of 1.
    const scale = [...wBy, ...lBy].reduce((a, b) => Math.max(a, b));
    for (let at = 0; at < w.length; at++) columns[w[at]].push([row, wBy[at] / scale]);
    for (let at = 0; at < l.length; at++) columns[l[at]].push([row, -lBy[at] / scale]);
    return [row, { min: (1 - margin(pair, ones)) / scale }];
  });
  const { status, variables } = solve(
    { direction: "minimize", objective: SUM, constraints: rows, variables: columns.entries() },
    { precision: 1e-9, maxPivots: 200 * (constraints + pairs.length) },
  );
  // Whatever can be ranked can be weighted, so to hear otherwise is to have run out of digits.
  if (status === "infeasible" && !optimalityTheory.solve(constraints, pairs)) return null;
  if (status !== "optimal") throw imprecise();
  for (const [column, excess] of variables) ones[column] = Number((1 + excess).toFixed(9));
  return ones;
}

function imprecise(): InputError {
  return new InputError(
    "The linear program ran out of precision: these tableaux need weights of vastly different sizes.",
  );
}

export const harmonicGrammar: Theory = {
  solve: (constraints: number, pairs: readonly Pair[]): number[] | null =>
    leastWeights(constraints, pairs).weights,
  holds: (pair: Pair, weights: readonly number[]): boolean =>
    !isInformative(pair) || margin(pair, weights) > TOLERANCE,
  entailment:
    (): ((pair: Pair) => boolean) =>
    (pair: Pair): boolean =>
      !isInformative(pair),
  suspects: (constraints: number, pairs: readonly Pair[]): Pair[] =>
    leastWeights(constraints, pairs).used,
  grammar: ({ constraints }: Dataset, weights: readonly number[]): Grammar =>
    weightedGrammar(Object.fromEntries(constraints.map((name, at) => [name, weights[at]])), {
      model: "hg",
    }),
};
