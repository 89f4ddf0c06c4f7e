import { type Dataset, finish, type Grammar, InputError, weightedGrammar } from "@harmonia/core";
import { withDeclarations } from "@harmonia/core/authoring";
import { solve } from "yalps";
import { optimalityTheory } from "../ot/demotion.js";
import { isInformative, isTie, type Pair } from "../pairs/pair.js";
import type { Theory } from "../pairs/theory.js";
import { interiorPoint } from "./interior-point.js";
import { margin, shortfall } from "./margin.js";

const TOLERANCE = 1e-6;

/** With fewer constraints than this, a round of the simplex method costs less than a good guess. */
const FEWEST_FOR_GUESS = 20;
/** With this many, even one round costs more than the guess, which stands if it has converged. */
const WIDE = 150;

/**
 * The weights of least sum that are each at least 1 and put each winner ahead by at least 1,
 * or null. Few pairs ever bind, so the program takes in only those that its latest
 * answer fails, the worst first; `used` are the ones taken in.
 */
function* leastWeights(
  constraints: number,
  pairs: readonly Pair[],
): Generator<void, { weights: number[] | null; used: Pair[] }> {
  const batch = Math.max(50, 2 * constraints);
  let used: Pair[] = [];
  let weights = new Array<number>(constraints).fill(1);
  const informative = pairs.filter(isInformative);
  const isWide = constraints >= WIDE && informative.length > batch;
  const isLong = constraints >= FEWEST_FOR_GUESS && informative.length > 10 * batch;
  const guess = isWide || isLong ? yield* interiorPoint(constraints, informative) : undefined;
  if (isWide && guess?.weights && worstFailures(pairs, guess.weights, used, 1).length === 0)
    return { weights: guess.weights, used: guess.binding };
  let failed = guess?.binding.length
    ? guess.binding.slice(0, batch)
    : worstFailures(pairs, weights, used, batch);
  for (let lastSum = 0; failed.length > 0; ) {
    const sum = weights.reduce((a, b) => a + b, 0);
    // Pairs with room to spare are let go, but only while the sum rises, so that the rounds end.
    if (used.length > batch && sum > lastSum * (1 + TOLERANCE)) {
      used = used
        .map((pair) => ({ pair, lead: margin(pair, weights) }))
        .sort((a, b) => a.lead - b.lead)
        .flatMap(({ pair, lead }, at) => (at < batch || lead < 1 + TOLERANCE ? pair : []));
    }
    lastSum = sum;
    used = used.concat(failed);
    yield;
    const solved = solveProgram(constraints, used);
    if (!solved) return { weights: null, used };
    weights = solved;
    failed = worstFailures(pairs, weights, used, batch);
  }
  return { weights, used };
}

function worstFailures(
  pairs: readonly Pair[],
  weights: number[],
  used: readonly Pair[],
  count: number,
): Pair[] {
  if (used.some((pair) => margin(pair, weights) < 0.5)) throw imprecise();
  const taken = new Set(used);
  return pairs
    .filter((pair) => margin(pair, weights) < 1 - TOLERANCE && !isTie(pair) && !taken.has(pair))
    .map((pair) => ({ pair, by: shortfall(pair, weights) }))
    .sort((a, b) => b.by - a.by)
    .slice(0, count)
    .map(({ pair }) => pair);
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

/**
 * Pairs with no weights have a mixture in which no constraint prefers the winners (Farkas's lemma).
 * The simplex method finds one of at most one pair more than there are constraints.
 */
function certificate(constraints: number, pairs: Pair[]): Pair[] {
  const [TOTAL, COST] = [-1, -2];
  const shares = pairs.map(({ w, l, wBy, lBy }): [number, number][] => [
    [TOTAL, 1],
    [COST, w.length],
    ...w.map((column, at): [number, number] => [column, wBy[at]]),
    ...l.map((column, at): [number, number] => [column, -lBy[at]]),
  ]);
  const rows = new Map<number, { min?: number; max?: number }>([[TOTAL, { min: 1 }]]);
  for (let column = 0; column < constraints; column++) rows.set(column, { max: 0 });
  const { variables } = solve({
    direction: "minimize",
    objective: COST,
    constraints: rows,
    variables: shares.entries(),
  });
  const mixed = variables.map(([at]) => pairs[at]);
  return finish(leastWeights(constraints, mixed)).weights ? pairs : mixed;
}

function imprecise(): InputError {
  return new InputError(
    "The linear program ran out of precision: these tableaux need weights of vastly different sizes.",
  );
}

export const harmonicGrammar: Theory = {
  solve: (constraints: number, pairs: readonly Pair[]): number[] | null =>
    finish(leastWeights(constraints, pairs)).weights,
  *solveInChunks(constraints: number, pairs: readonly Pair[]): Generator<void, number[] | null> {
    return (yield* leastWeights(constraints, pairs)).weights;
  },
  holds: (pair: Pair, weights: readonly number[]): boolean =>
    !isInformative(pair) || margin(pair, weights) > TOLERANCE,
  suspects: (constraints: number, pairs: readonly Pair[]): Pair[] =>
    certificate(constraints, finish(leastWeights(constraints, pairs)).used),
  grammar: (data: Dataset, weights: readonly number[]): Grammar => {
    const byName = Object.fromEntries(data.constraints.map((name, at) => [name, weights[at]]));
    return withDeclarations(weightedGrammar(byName, { model: "hg" }), data);
  },
};
