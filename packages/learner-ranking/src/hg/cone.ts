import type { Pair } from "../pairs/pair.js";
import { margin } from "./margin.js";

/**
 * A cone that holds all the weights under which some pairs come out right, given by its edges.
 * It may hold more: a pair is passed over if the cut would be costly or inexact.
 */
export type Cone = readonly Edge[];

interface Edge {
  /** Whole numbers, so that every test is exact. */
  weights: number[];
  /** A bit for each of the cone's sides on which it lies. */
  sides: number;
}

const MOST_CONSTRAINTS = 16;
const MOST_EDGES = 200;
/** The product of two numbers below this is exact. */
const LARGEST = 2 ** 26;

/** All weights of 0 or more. With many constraints there is no cone: its edges would multiply. */
export function positiveCone(constraints: number): Cone | undefined {
  if (constraints === 0 || constraints > MOST_CONSTRAINTS) return undefined;
  return Array.from({ length: constraints }, (_, own) => ({
    weights: Array.from({ length: constraints }, (_, column) => +(column === own)),
    sides: (2 ** constraints - 1) ^ (1 << own),
  }));
}

export function holdsThroughout(cone: Cone, pair: Pair): boolean {
  for (const { weights } of cone) if (margin(pair, weights) < 0) return false;
  return true;
}

export function centreOf(cone: Cone): number[] {
  return cone[0].weights.map((_, at) => cone.reduce((sum, { weights }) => sum + weights[at], 0));
}

/**
 * The part of a cone in which the winner is ahead, or null if there is none: a step of the double
 * description method (Fukuda and Prodon 1996).
 */
export function cut(cone: Cone, pair: Pair): Cone | null {
  if (!pair.wBy.every(Number.isInteger) || !pair.lBy.every(Number.isInteger)) return cone;
  const leads = cone.map(({ weights }) => margin(pair, weights));
  if (leads.every((lead) => lead >= 0)) return cone;
  if (leads.every((lead) => lead <= 0)) return null;
  const side = freeSide(cone);
  if (side === 0 || leads.some((lead) => Math.abs(lead) > LARGEST)) return cone;

  const edges: Edge[] = [];
  for (let ahead = 0; ahead < cone.length; ahead++) {
    const { weights, sides } = cone[ahead];
    if (leads[ahead] < 0) continue;
    edges.push({ weights, sides: leads[ahead] === 0 ? sides | side : sides & ~side });
    for (let behind = 0; leads[ahead] > 0 && behind < cone.length; behind++) {
      if (leads[behind] >= 0 || !areAdjacent(cone, ahead, behind)) continue;
      const other = cone[behind];
      const between = inLowestTerms(
        weights.map((own, at) => leads[ahead] * other.weights[at] - leads[behind] * own),
      );
      if (edges.length >= MOST_EDGES || between.some((weight) => weight > LARGEST)) return cone;
      edges.push({ weights: between, sides: (sides & other.sides) | side });
    }
  }
  return edges;
}

/** Two edges bound a flat face if no third lies on all the sides that they share. */
function areAdjacent(cone: Cone, first: number, second: number): boolean {
  const shared = cone[first].sides & cone[second].sides;
  if (bitCount(shared) < cone[first].weights.length - 2) return false;
  return cone.every(
    ({ sides }, at) => (sides & shared) !== shared || at === first || at === second,
  );
}

/** A bit that no side needs, or 0. A true side has as many edges as it has dimensions, or more. */
function freeSide(cone: Cone): number {
  for (let bit = 1 << 29; bit > 0; bit >>= 1) {
    let edges = 0;
    for (const { sides } of cone) if (sides & bit) edges++;
    if (edges < cone[0].weights.length - 1) return bit;
  }
  return 0;
}

function bitCount(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

function inLowestTerms(numbers: number[]): number[] {
  const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));
  const divisor = numbers.reduce(gcd);
  return divisor === 1 ? numbers : numbers.map((number) => number / divisor);
}
