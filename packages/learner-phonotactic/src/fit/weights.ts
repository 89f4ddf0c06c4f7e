import { createRandom, InputError, mapProgress, type Random } from "@harmonia/core";
import { minimise, newton, noPenalty, type Penalty } from "@harmonia/numerics";
import type { Automaton } from "../automaton/automaton.js";
import { countByLength, longestOf, type Strings, total } from "../automaton/strings.js";
import { StringSums } from "../automaton/sums.js";
import { type Normalisation, observe } from "./likelihood.js";
import { drawsFor, stringObjective } from "./objective.js";

export interface WeightSettings {
  /** Left out: by length. */
  normalisation?: Normalisation;
  /** The standard deviation of a Gaussian prior about 0, or each one's. Left out: 1. */
  sigma?: number | readonly number[];
  /** The longest string summed over. Left out: the longest of the data. */
  longest?: number;
  start?: ArrayLike<number>;
  /** Constraints whose weights stay at 0, as when testing what one adds. */
  without?: readonly number[];
  /** Constraints whose weights may be below 0. */
  signed?: readonly number[];
  /** Stop once a step should gain less log likelihood than this. Left out: go to the optimum. */
  tolerance?: number;
  /** For the samples that guide the steps. The optimum does not depend on it. */
  random?: Random;
}

export interface WeightFit {
  weights: Float64Array;
  /** Without the prior. */
  logLikelihood: number;
  observed: Float64Array;
  expected: Float64Array;
  converged: boolean;
  iterations: number;
  automaton: Automaton;
  /** Weighed at the fit. */
  sums: StringSums;
  /** Of the negative log likelihood, by rows. Ask before `sums` is weighed again. */
  hessian(): Generator<void, Float64Array>;
}

/** The distinct strings from which the curvature is estimated. */
const SAMPLE = 10_000;
/** Once a step should gain less log likelihood than this, the exact curvature takes over. */
const NEAR_OPTIMUM = 1e-3;
/** A sampled curvature is trusted less. */
const DAMPING = { sampled: 0.01, exact: 0.001 };

/**
 * Fits weights, of 0 or more, so that the data are as likely as can be among all strings. It yields
 * the number of steps taken.
 *
 * @example
 * const machines = patternMachines(2, [{ constraint: 0, classes: [[1], [1]] }]);
 * const data = packStrings([[0, 1], [1, 0], [1, 1]], [10, 10, 1]);
 * finish(fitWeights(combine(2, 1, machines), data)).weights;
 */
export function* fitWeights(
  automaton: Automaton,
  data: Strings,
  settings: WeightSettings = {},
): Generator<number, WeightFit> {
  const { normalisation = "length", longest = longestOf(data), tolerance } = settings;
  const { random = createRandom(1), start = new Float64Array(automaton.constraints) } = settings;
  if (!(total(data.counts) > 0)) throw new InputError("There are no strings to fit weights to.");
  if (normalisation === "overall" && countByLength(data)[0] > 0) {
    throw new InputError("An empty form can be learned only where forms are normalised by length.");
  }
  const sums = new StringSums(automaton, longest);
  const observed = observe(automaton, data, longest);
  const draws = drawsFor(data.counts, SAMPLE);
  const objective = stringObjective(sums, observed, normalisation, draws, random);
  const penalty = penaltyOf(automaton.constraints, settings);
  let steps = 0;
  const count = (): number => ++steps;

  const roughly = { tolerance: tolerance ?? NEAR_OPTIMUM, damping: DAMPING.sampled };
  let best = yield* mapProgress(
    newton(objective, penalty, Float64Array.from(start), roughly),
    count,
  );
  if (tolerance === undefined) {
    yield* mapProgress(objective.hessian(), () => steps);
    best = yield* mapProgress(
      minimise(objective, penalty, best.point, { damping: DAMPING.exact }),
      count,
    );
  }
  return {
    weights: best.point,
    logLikelihood: -best.loss,
    observed: observed.violations,
    expected: observed.violations.map((seen, at) => seen - best.gradient[at]),
    converged: best.converged,
    iterations: steps,
    automaton,
    sums,
    hessian: objective.hessian,
  };
}

function penaltyOf(
  size: number,
  { sigma = 1, without = [], signed = [] }: WeightSettings,
): Penalty {
  const penalty = noPenalty(size);
  if (typeof sigma === "number") penalty.precision.fill(1 / sigma ** 2);
  else penalty.precision.set(sigma.map((each) => 1 / each ** 2));
  penalty.lower.fill(0);
  for (const at of signed) penalty.lower[at] = -Infinity;
  for (const at of without) penalty.lower[at] = penalty.upper[at] = 0;
  return penalty;
}
