import { mapProgress, type Random } from "@harmonia/core";
import { combine } from "../automaton/automaton.js";
import { patternMachines } from "../automaton/patterns.js";
import { sampleStrings } from "../automaton/sample.js";
import { countByLength, type Strings } from "../automaton/strings.js";
import { expectedLengths, type Normalisation } from "../fit/likelihood.js";
import { drawsFor } from "../fit/objective.js";
import { fitWeights, type WeightFit } from "../fit/weights.js";
import { type Candidate, patternOf, type SearchTier } from "./space.js";

/** A sample has this many distinct strings for each word, within these bounds. */
const STRINGS_A_WORD = 3;
export const SMALLEST_SAMPLE = 8000;
const LARGEST_SAMPLE = 40_000;

/** A fit stops once a step should gain less log likelihood than this: if more will follow, and if not. */
export const TOLERANCE = { first: 1, passing: 0.5, last: 0.01 };

/** What both kinds of search are given. */
export interface Search {
  symbols: number;
  /** The tier of all segments, then any that the user gave. */
  tiers: readonly SearchTier[];
  maxConstraints: number;
  normalisation: Normalisation;
  /** The standard deviation of a constraint's prior. */
  sigma(candidate: Candidate): number;
  random: Random;
}

export interface Weighted extends Candidate {
  readonly weight: number;
}

/** A grammar on the way, with its weights fitted. */
export interface SearchState {
  /** All that were fitted, some perhaps to 0. */
  readonly constraints: readonly Weighted[];
  readonly fit: WeightFit;
}

export function inForce({ constraints }: SearchState): Weighted[] {
  return constraints.filter(({ weight }) => weight > 0);
}

/** Fits constraints from the weights that they have. It pauses after each step. */
export function* refit(
  { symbols, normalisation, sigma, random }: Search,
  constraints: readonly Weighted[],
  data: Strings,
  tolerance: number,
  arcLimit?: number,
): Generator<undefined, SearchState> {
  const machines = patternMachines(symbols, constraints.map(patternOf), arcLimit);
  const automaton = combine(symbols, constraints.length, machines, arcLimit);
  const start = constraints.map(({ weight }) => weight);
  const settings = { normalisation, sigma: constraints.map(sigma), start, tolerance, random };
  const fit = yield* mapProgress(fitWeights(automaton, data, settings), () => undefined);
  return {
    constraints: constraints.map(({ tier, classes }, at) => ({
      tier,
      classes,
      weight: fit.weights[at],
    })),
    fit,
  };
}

/** What the grammar so far expects the data to be like, in about `size` different strings. */
export function sampleOf(
  { normalisation, random }: Search,
  { fit: { sums } }: SearchState,
  data: Strings,
  size = Math.min(LARGEST_SAMPLE, Math.max(SMALLEST_SAMPLE, STRINGS_A_WORD * data.counts.length)),
): Strings {
  const lengths = expectedLengths(countByLength(data), sums.logZ, normalisation);
  return sampleStrings(sums, lengths, drawsFor(data.counts, size), random);
}
