import { type Dataset, type Grammar, InputError, weightedGrammar } from "@harmonia/core";
import { optimalityTheory } from "../ot/demotion.js";
import { isInformative, isTie, type Pair } from "../pairs/pair.js";
import type { Theory } from "../pairs/theory.js";
import { leadsOf } from "./leads.js";
import { type Inequality, margin, norm, Simplex } from "./simplex.js";

const TOLERANCE = 1e-6;

/** Far more than any program takes unless rounding keeps it from settling. */
const MOST_ROUNDS = 1000;

/**
 * The weights of least sum that are each at least 1 and put each winner ahead by at least 1; or else
 * a conflict, of at most one pair more than there are constraints. Few pairs ever bind, so each round
 * attends only to those that the latest weights fail worst.
 */
function leastWeights(
  constraints: number,
  pairs: readonly Pair[],
): { weights: number[] | null; conflict: Pair[] } {
  const simplex = new Simplex(constraints);
  const { weights, floors } = simplex;
  const demands = [...floors, ...pairs.filter((pair) => !isTie(pair))];
  const [leads, norms] = [leadsOf(demands), demands.map(norm)];
  const batch = Math.max(50, 8 * constraints);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const failed = worstFailures(leads(weights), norms, batch).map((at) => demands[at]);
    if (failed.length === 0) {
      return { weights: Array.from(weights, (each) => Number(each.toFixed(9))), conflict: [] };
    }
    const blocking = new Set(meetSome(simplex, failed, Math.max(20, constraints / 4)));
    if (blocking.size === 0) continue;
    const conflict = pairs.filter((pair) => blocking.has(pair));
    // Whatever can be ranked can be weighted, so to hear otherwise is to have run out of digits.
    if (optimalityTheory.solve(constraints, conflict)) break;
    return { weights: null, conflict };
  }
  throw imprecise();
}

function worstFailures(leads: number[], norms: number[], count: number): number[] {
  const failed: number[] = [];
  for (let at = 0; at < leads.length; at++) if (!(leads[at] >= 1 - TOLERANCE)) failed.push(at);
  if (failed.length <= count) return failed;
  const distances = new Float64Array(failed.map((at) => (1 - leads[at]) / norms[at]));
  const least = distances.toSorted()[failed.length - count];
  const worse = failed.filter((_, at) => !(distances[at] <= least));
  return [...worse, ...failed.filter((_, at) => distances[at] === least)].slice(0, count);
}

/** Takes up to so many steps, each towards the demand that is furthest off. Returns any conflict. */
function meetSome(simplex: Simplex, failed: Inequality[], steps: number): Inequality[] | null {
  const demands = [...failed, ...simplex.floors];
  const [leadsAt, norms] = [leadsOf(demands), demands.map(norm)];
  for (let step = 0; step < steps; step++) {
    const leads = leadsAt(simplex.weights);
    let [worst, furthest] = [-1, 0];
    for (let at = 0; at < leads.length; at++) {
      const distance = (1 - leads[at]) / norms[at];
      if (distance > furthest && leads[at] < 1 - TOLERANCE) [worst, furthest] = [at, distance];
    }
    if (worst < 0) break;
    const conflict = simplex.meet(demands[worst]);
    if (conflict) return conflict;
  }
  simplex.refine();
  return null;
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
    leastWeights(constraints, pairs).conflict,
  grammar: ({ constraints }: Dataset, weights: readonly number[]): Grammar =>
    weightedGrammar(Object.fromEntries(constraints.map((name, at) => [name, weights[at]])), {
      model: "hg",
    }),
};
