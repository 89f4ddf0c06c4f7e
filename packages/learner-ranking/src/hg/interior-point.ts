import { backward, cholesky, forward, gather, inner, scatter } from "@harmonia/numerics";
import type { Pair } from "../pairs/pair.js";

const MOST_STEPS = 80;
/** It has converged when the products of the unknowns and their multipliers average this. */
const CLOSED = 1e-11;
/** A step goes this share of the way to the nearest bound. */
const SHORT_OF_BOUND = 0.99;
/** Steps become this short when there are no weights to find. */
const STALLED = 0.01;

export interface Interior {
  /** Null unless it converged. Where several weightings tie, it is one between them. */
  weights: number[] | null;
  /** The pairs that hold the weights up or, if there are no weights, that conflict. Hardest first. */
  binding: Pair[];
}

/**
 * The least weights by a primal-dual interior-point method (Nocedal and Wright 2006, section 14.2).
 * It takes about 30 steps however many constraints there are, where the simplex method takes
 * thousands, but it cannot prove that there are no weights.
 */
export function* interiorPoint(size: number, pairs: readonly Pair[]): Generator<void, Interior> {
  const { start, column, value, needed } = sparseRows(pairs);
  const all = size + pairs.length;
  // Each weight less 1 and then each pair's lead less 1, and the multipliers that keep them above 0.
  const [primal, dual] = [new Float64Array(all).fill(10), new Float64Array(all).fill(1)];
  const [primalStep, dualStep] = [new Float64Array(all), new Float64Array(all)];
  const matrix = new Float64Array(size * size);
  const matrixRows = Array.from({ length: size }, (_, at) => matrix.subarray(at * size));

  /** Newton's step towards the point at which every product is `aim`, by the normal equations. */
  function findSteps(aim: number): boolean {
    matrix.fill(0);
    for (let at = 0; at < size; at++) {
      matrix[at * (size + 1)] = dual[at] / primal[at];
      primalStep[at] = aim / primal[at] - 1;
    }
    for (let row = 0, at = size; at < all; row++, at++) {
      const from = start[row];
      const to = start[row + 1];
      const ratio = dual[at] / primal[at];
      // For now, how far the pair's lead is above what its own unknown says.
      primalStep[at] = gather(column, value, from, to, primal) - needed[row] - primal[at];
      scatter(column, value, from, to, aim / primal[at] - ratio * primalStep[at], primalStep);
      for (let cell = from; cell < to; cell++)
        scatter(column, value, from, to, ratio * value[cell], matrixRows[column[cell]]);
    }
    if (!cholesky(matrix, size)) return false;
    forward(matrix, size, 0, primalStep, 0);
    backward(matrix, size, 0, primalStep, 0);
    for (let row = 0; row < pairs.length; row++)
      primalStep[size + row] += gather(column, value, start[row], start[row + 1], primalStep);
    for (let at = 0; at < all; at++)
      dualStep[at] = (aim - dual[at] * (primal[at] + primalStep[at])) / primal[at];
    return true;
  }

  // Each step removes its own share of what the equations lacked at the start.
  let [gap, lacking, centring] = [Infinity, 1, 0.3];
  for (let step = 0; step < MOST_STEPS; step++) {
    gap = inner(primal, dual) / all;
    if (!(gap > CLOSED) || !findSteps(centring * gap)) break;
    const length = Math.min(advance(primal, primalStep), advance(dual, dualStep));
    if (length < STALLED) break;
    lacking *= 1 - length;
    // After a short step, the next one keeps further from the bounds.
    centring = Math.max(0.05, 0.5 * (1 - length) ** 2);
    yield;
  }
  const weights = Array.from(primal.subarray(0, size), (excess) => Number((1 + excess).toFixed(8)));
  const binding = pairs
    .map((pair, row) => ({ pair, pull: dual[size + row] / primal[size + row] }))
    .filter(({ pull }) => pull > 1)
    .sort((a, b) => b.pull - a.pull)
    .map(({ pair }) => pair);
  return { weights: gap <= CLOSED && lacking <= CLOSED ? weights : null, binding };
}

/** Takes as much of a step as keeps every value positive, and returns that share. */
function advance(values: Float64Array, step: Float64Array): number {
  let length = 1;
  for (let at = 0; at < values.length; at++)
    if (step[at] < 0) length = Math.min(length, (-SHORT_OF_BOUND * values[at]) / step[at]);
  for (let at = 0; at < values.length; at++) values[at] += length * step[at];
  return length;
}

/** Each pair's differences, and how much more lead is `needed` than weights of 1 give it. */
function sparseRows(pairs: readonly Pair[]): {
  start: Int32Array;
  column: Int32Array;
  value: Float64Array;
  needed: Float64Array;
} {
  const start = new Int32Array(pairs.length + 1);
  for (const [row, { w, l }] of pairs.entries()) start[row + 1] = start[row] + w.length + l.length;
  const column = new Int32Array(start[pairs.length]);
  const value = new Float64Array(column.length);
  const needed = new Float64Array(pairs.length).fill(1);
  pairs.forEach(({ w, l, wBy, lBy }, row) => {
    for (let at = 0, cell = start[row]; cell < start[row + 1]; at++, cell++) {
      column[cell] = at < w.length ? w[at] : l[at - w.length];
      value[cell] = at < w.length ? wBy[at] : -lBy[at - w.length];
      needed[row] -= value[cell];
    }
  });
  return { start, column, value, needed };
}
