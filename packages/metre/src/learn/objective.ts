import { arrowCurvature } from "@harmonia/maxent";
import { type Curvature, denseArrow, inner, type Objective } from "@harmonia/numerics";
import type { Scanner } from "../scan/prepare.js";
import type { Counter } from "../search/counter.js";
import { backwardPass } from "../search/expected.js";
import type { Lattice } from "../search/lattice.js";

/** Some alignments of one line. */
export interface Alignments {
  lattice: Lattice;
  counter: Counter;
  prior: Float64Array;
}

/** A tableau too large to list. What was seen is among the candidates, with its structure hidden. */
export interface Example {
  seen: Alignments;
  candidates: Alignments[];
}

/**
 * The negative log likelihood of the examples. Its curvature starts as the outer products of their
 * gradients (Berndt, Hall, Hall and Hausman 1974), and is then updated by BFGS.
 */
export function examplesObjective(
  examples: readonly Example[],
  { scorer, chart }: Scanner,
): Objective {
  const size = scorer.grammar.constraints.length;
  const vector = (): Float64Array => new Float64Array(size);
  const expect = backwardPass(chart);
  const [own, part, rivals] = [vector(), vector(), vector()];
  const hessian = new Float64Array(size * size);
  const latest = { point: vector(), gradient: vector() };
  let previous: typeof latest | undefined;

  function sumOver({ lattice, counter, prior }: Alignments, into: Float64Array): number {
    const logSum = chart.fill(lattice, counter, { prior });
    expect(lattice, counter, into);
    return logSum;
  }

  /** Leaves the example's gradient in `own`. */
  function lossOf({ seen, candidates }: Example): number {
    const logSeen = sumOver(seen, own);
    let odds = 0;
    rivals.fill(0);
    for (const candidate of candidates) {
      const isSeen = candidate === seen;
      const ratio = isSeen ? 1 : Math.exp(sumOver(candidate, part) - logSeen);
      odds += ratio;
      for (let i = 0; i < size; i++) rivals[i] += ratio * (isSeen ? own : part)[i];
    }
    for (let i = 0; i < size; i++) own[i] -= rivals[i] / odds;
    return Math.log(odds);
  }

  return {
    scale: vector().fill(1),
    unit: 1,
    evaluate(point: Float64Array, gradient: Float64Array): number {
      scorer.weigh(point);
      gradient.fill(0);
      if (!previous) hessian.fill(0);
      let loss = 0;
      for (const example of examples) {
        loss += lossOf(example);
        for (let i = 0; i < size; i++) gradient[i] += own[i];
        if (!previous) addOuter(hessian, own, 1);
      }
      latest.point.set(point);
      latest.gradient.set(gradient);
      return Number.isFinite(loss) ? loss : Infinity;
    },
    curvature(): Curvature {
      if (previous) {
        const { point, gradient } = previous;
        const step = latest.point.map((value, i) => value - point[i]);
        updateBfgs(
          hessian,
          step,
          latest.gradient.map((value, i) => value - gradient[i]),
        );
      }
      previous = { point: latest.point.slice(), gradient: latest.gradient.slice() };
      const matrix = denseArrow(size);
      matrix.values.set(hessian);
      return arrowCurvature(matrix);
    },
  };
}

function addOuter(matrix: Float64Array, v: Float64Array, times: number): void {
  for (let i = 0; i < v.length; i++) {
    for (let j = 0; j < v.length; j++) matrix[i * v.length + j] += times * v[i] * v[j];
  }
}

/** A step along which the loss is not convex is passed over (Nocedal and Wright 2006, 6.1). */
function updateBfgs(hessian: Float64Array, step: Float64Array, change: Float64Array): void {
  const size = step.length;
  const predicted = step.map((_, i) => inner(hessian.subarray(i * size, (i + 1) * size), step));
  const [found, expected] = [inner(change, step), inner(predicted, step)];
  if (!(found > 0 && expected > 0)) return;
  addOuter(hessian, change, 1 / found);
  addOuter(hessian, predicted, -1 / expected);
}
