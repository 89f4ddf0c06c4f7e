import type { Random } from "@harmonia/core";
import { randomIndex } from "@harmonia/core/authoring";
import type { Choices } from "@harmonia/maxent";
import { cholesky, criticalZ, gather } from "@harmonia/numerics";
import type { RandomGroup, TermEstimate } from "./groups.js";

/** A fitted model over some tableaux. Those without tokens had no say in it. */
export interface FittedChoices {
  choices: Choices;
  weights: Float64Array;
  groups: readonly RandomGroup[];
  terms: readonly TermEstimate[];
  /** Tableau → its temperature, if that is not 1. */
  temperatures?: Float64Array;
}

/** Each surface's probability, with each unit's likeliest effects, which are 0 for a new one. */
export function predictTypical(fitted: FittedChoices): Float64Array {
  const { choices, temperatures } = fitted;
  const costs = costsOf(fitted);
  const probabilities = new Float64Array(choices.counts.length);
  for (let tableau = 0; tableau < choices.tableauWord.length; tableau++)
    addShares(choices, tableau, costs, temperatures?.[tableau] ?? 1, 1, probabilities);
  return probabilities;
}

/** Pairs of draws with opposite signs. */
const DRAWS = 250;

/**
 * Each surface's probability averaged over the effects that new units might have. This is less
 * extreme than that of a typical unit. Only the `wanted` tableaux are computed.
 */
export function predictAverage(
  fitted: FittedChoices,
  wanted: readonly number[],
  random: Random,
): Float64Array {
  const { choices, groups, terms, temperatures } = fitted;
  const { tableauStart } = choices;
  const typical = costsOf(fitted);
  const costs = typical.slice();
  const probabilities = new Float64Array(choices.counts.length);
  let next = 0;
  const sources = groups.map((group) => ({
    group,
    tokens: unitTokens(choices, group),
    roots: group.terms.map(() => rootOf(terms[next++])),
  }));
  /** Standard normal numbers, shared by all tableaux: a run of them for each unknown. */
  const noise: Float64Array[] = [];
  for (const tableau of wanted) {
    const [first, end] = [tableauStart[tableau], tableauStart[tableau + 1]];
    const parts = loadings(sources, first, end);
    for (const { unknown } of parts) while (noise.length <= unknown) noise.push(spreadOut(random));
    const draws = parts.length > 0 ? 2 * DRAWS : 1;
    for (let draw = 0; draw < draws; draw++) {
      for (let row = first; row < end; row++) costs[row] = typical[row];
      for (const { row, unknown, by } of parts) costs[row] += by * noise[unknown][draw];
      addShares(choices, tableau, costs, temperatures?.[tableau] ?? 1, 1 / draws, probabilities);
    }
  }
  return probabilities;
}

/** Unit → the tokens of the tableaux in which it has a row. */
export function unitTokens(
  { tableauStart, surfaceStart, counts }: Choices,
  { units, unitOf }: Pick<RandomGroup, "units" | "unitOf">,
): Float64Array {
  const [totals, latest] = [new Float64Array(units), new Int32Array(units).fill(-1)];
  for (let tableau = 0; tableau + 1 < tableauStart.length; tableau++) {
    let tokens = 0;
    for (let s = surfaceStart[tableau]; s < surfaceStart[tableau + 1]; s++) tokens += counts[s];
    for (let row = tableauStart[tableau]; row < tableauStart[tableau + 1]; row++) {
      if (latest[unitOf[row]] !== tableau) totals[unitOf[row]] += tokens;
      latest[unitOf[row]] = tableau;
    }
  }
  return totals;
}

function costsOf({ choices, weights, groups, terms }: FittedChoices): Float64Array {
  const { rowStart, column, violations } = choices;
  const costs = new Float64Array(rowStart.length - 1);
  for (let row = 0; row < costs.length; row++)
    costs[row] = gather(column, violations, rowStart[row], rowStart[row + 1], weights);
  const effects = terms.flatMap((term) => term.effects).values();
  for (const { unitOf, terms: own } of groups) {
    for (const marks of own.flat()) {
      const effect = effects.next().value as Float64Array;
      for (let row = 0; row < costs.length; row++) costs[row] += marks[row] * effect[unitOf[row]];
    }
  }
  return costs;
}

function addShares(
  { tableauStart, rowSurface }: Choices,
  tableau: number,
  costs: Float64Array,
  temperature: number,
  times: number,
  into: Float64Array,
): void {
  const [first, end] = [tableauStart[tableau], tableauStart[tableau + 1]];
  let [least, total] = [Infinity, 0];
  for (let row = first; row < end; row++) least = Math.min(least, costs[row]);
  for (let row = first; row < end; row++) {
    costs[row] = Math.exp((least - costs[row]) / temperature);
    total += costs[row];
  }
  for (let row = first; row < end; row++) into[rowSurface[row]] += (times * costs[row]) / total;
}

/** A lower triangular matrix whose product with its transpose is the covariance. */
function rootOf({ covariance, effects }: TermEstimate): Float64Array {
  const [root, size] = [covariance.slice(), effects.length];
  cholesky(root, size, 0, 1e-14 * Math.max(...covariance));
  return root.map((value, at) =>
    at % size > Math.floor(at / size) || value === Infinity ? 0 : value,
  );
}

/** How each row's cost depends on independent standard normal unknowns. */
function loadings(
  sources: { group: RandomGroup; tokens: Float64Array; roots: Float64Array[] }[],
  first: number,
  end: number,
): { row: number; unknown: number; by: number }[] {
  const parts = [];
  let unknowns = 0;
  for (const { group, tokens, roots } of sources) {
    const firstUnknown = new Map<number, number>();
    for (let row = first; row < end; row++) {
      const unit = group.unitOf[row];
      if (tokens[unit] > 0) continue;
      let unknown = firstUnknown.get(unit) ?? unknowns;
      firstUnknown.set(unit, unknown);
      for (const [each, term] of group.terms.entries()) {
        for (let j = 0; j < term.length; j++, unknown++) {
          const by = term.reduce(
            (sum, marks, k) => sum + marks[row] * roots[each][k * term.length + j],
            0,
          );
          if (by !== 0) parts.push({ row, unknown, by });
        }
      }
      unknowns = Math.max(unknowns, unknown);
    }
  }
  return parts;
}

/** The normal distribution's quantiles in a random order (a Latin hypercube), then their negatives. */
function spreadOut(random: Random): Float64Array {
  const values = new Float64Array(2 * DRAWS);
  for (let at = 0; at < DRAWS; at++) {
    const other = randomIndex(random, at + 1);
    values[at] = values[other];
    values[other] = criticalZ((at + 0.5) / DRAWS) * (randomIndex(random, 2) ? 1 : -1);
  }
  for (let at = 0; at < DRAWS; at++) values[DRAWS + at] = -values[at];
  return values;
}
