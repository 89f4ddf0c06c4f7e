import { finish, type Random } from "@harmonia/core";
import { arrowCurvature } from "@harmonia/maxent";
import { type Curvature, denseArrow, type Objective } from "@harmonia/numerics";
import { sampleStrings } from "../automaton/sample.js";
import { total } from "../automaton/strings.js";
import type { StringSums } from "../automaton/sums.js";
import { sampleCovariance } from "./covariance.js";
import { expectedLengths, logLikelihood, type Normalisation, type Observed } from "./likelihood.js";

export interface StringObjective extends Objective {
  /**
   * The exact Hessian at the point last evaluated, by rows. A row costs two evaluations, and it
   * pauses after each. From then on, steps use the exact Hessian too.
   */
  hessian(): Generator<void, Float64Array>;
}

/** Near the cube root of the machine's precision, which is best for central differences. */
const NUDGE = 1e-5;
/** Until exactness is asked for, states that fewer strings than this should reach are passed over. */
const NEGLIGIBLE = 1e-5;
/** How far a weight may move before the Hessian is found again: for steps, and for standard errors. */
const SLACK = { steps: 0.1, errors: 1e-6 };
const MOST_DRAWS = 200_000;

/**
 * The negative log likelihood. Its value is exact. Its curvature is at first estimated from
 * `draws` strings, which decides how many steps a fit takes but not where it ends.
 */
export function stringObjective(
  sums: StringSums,
  observed: Observed,
  normalisation: Normalisation,
  draws: number,
  random: Random,
): StringObjective {
  const size = sums.automaton.constraints;
  const [latest, expected] = [new Float64Array(size), new Float64Array(size)];
  const lengths = (): Float64Array => expectedLengths(observed.byLength, sums.logZ, normalisation);
  let exact = false;
  let known: { point: Float64Array; values: Float64Array } | undefined;

  function expectedAt(point: Float64Array): Float64Array {
    sums.weigh(point);
    return sums.expected(lengths(), exact ? undefined : NEGLIGIBLE);
  }

  /** The last one is used again, unless a weight has since moved by more than `slack`. */
  function* hessian(slack: number): Generator<void, Float64Array> {
    if (known?.point.every((weight, i) => Math.abs(weight - latest[i]) <= slack))
      return known.values;
    exact = true;
    const values = new Float64Array(size * size);
    for (let i = 0; i < size; i++) {
      const [below, above] = [-NUDGE, NUDGE].map((by) =>
        expectedAt(latest.with(i, latest[i] + by)),
      );
      for (let j = 0; j < size; j++) values[i * size + j] = (below[j] - above[j]) / (2 * NUDGE);
      yield;
    }
    sums.weigh(latest);
    known = { point: latest.slice(), values };
    return values;
  }

  function estimatedHessian(): Float64Array {
    const sample = sampleStrings(sums, lengths(), draws, random);
    const values = sampleCovariance(sums.automaton, sample, normalisation);
    // A sample misses what is rarer than one draw, and steps would overshoot there.
    const oneDraw = total(observed.byLength) / draws;
    for (let i = 0; i < size; i++) values[i * (size + 1)] += Math.min(oneDraw, expected[i]);
    return values;
  }

  return {
    scale: new Float64Array(size).fill(1),
    unit: 1,
    evaluate(point: Float64Array, gradient: Float64Array): number {
      latest.set(point);
      expected.set(expectedAt(point));
      for (let i = 0; i < size; i++) gradient[i] = observed.violations[i] - expected[i];
      const loss = -logLikelihood(observed, point, sums.logZ, normalisation);
      return Number.isFinite(loss) ? loss : Infinity;
    },
    curvature(): Curvature {
      const matrix = denseArrow(size);
      matrix.values.set(exact ? finish(hessian(SLACK.steps)) : estimatedHessian());
      return arrowCurvature(matrix);
    },
    hessian: (): Generator<void, Float64Array> => hessian(SLACK.errors),
  };
}

/**
 * How many strings to draw so as to see about `distinct` different ones. Where the data repeat a
 * few forms, as onsets do, so will the sample, and further draws cost nothing.
 */
export function drawsFor(counts: Float64Array, distinct: number): number {
  const repeats = total(counts) / counts.length;
  return Math.min(distinct * Math.max(1, repeats), MOST_DRAWS);
}
