import { findMatches } from "../automaton/matches.js";
import type { Strings } from "../automaton/strings.js";
import type { Criterion, Proposal } from "./family.js";
import { WeightedSample } from "./gain.js";
import { descriptionLength, patternOf } from "./space.js";
import type { Search, Weighted } from "./state.js";

/** See `accuracy`. */
const EXCEPTION_DISCOUNT = 0.9;
/** What each feature value in a constraint's description must earn, in log likelihood. */
const FEATURE_COST = 1;
/** A round takes no constraint with less than this share of the merit of its first. */
const LEAST_SHARE = 0.15;
/**
 * A choice reweights the sample by only this share of its weight. That leaves room for overlapping
 * constraints, which share a gap between them and so rank the forms that fall in it.
 */
const SHRINKAGE = 0.3;

/** The gain in log likelihood from a constraint's own weight, were its violations Poisson. */
export function poissonGain(observed: number, expected: number): number {
  return expected - observed + (observed > 0 ? observed * Math.log(observed / expected) : 0);
}

/** Gain alone would spend the grammar on slight skews among common sequences before it came to the gaps. */
export function accuracy(observed: number, expected: number): number {
  return 1 - (EXCEPTION_DISCOUNT * observed) / expected;
}

export const gainCriterion: Criterion = {
  cost: ({ length }): number => FEATURE_COST * length,
  merit(observed: number, expected: number, least: number): number {
    // An upper bound, which saves most of the logarithms.
    if ((expected - observed) ** 2 < least * (expected + observed)) return -Infinity;
    return poissonGain(observed, expected) * accuracy(observed, expected);
  },
};

export interface Chosen extends Proposal, Weighted {
  readonly gain: number;
}

/**
 * Up to `most` of the proposals, one after another by their gain on the sample. Each choice
 * reweights the sample, so that the next does not say the same thing again.
 */
export function* choose(
  { symbols, normalisation, sigma }: Search,
  proposals: readonly Proposal[],
  data: Strings,
  sample: Strings,
  most: number,
  worth: (proposal: Proposal, gain: number, accuracy: number) => number,
): Generator<void, Chosen[]> {
  const patterns = proposals.map(patternOf);
  const matches = findMatches(symbols, patterns, sample);
  yield;
  const observed = findMatches(symbols, patterns, data).map((strings) => {
    let sum = 0;
    for (let at = 0; at < strings.length; at++) sum += data.counts[strings[at]];
    return sum;
  });
  yield;
  const weighted = new WeightedSample(sample, normalisation);
  const judge = (at: number): Chosen & { at: number } => {
    const proposal = proposals[at];
    const { gain, weight, expected } = weighted.gainOf(
      matches[at],
      observed[at],
      sigma(proposal) ** -2,
    );
    const earned = gain > 0 ? worth(proposal, gain, accuracy(observed[at], expected)) : 0;
    const merit = earned - FEATURE_COST * descriptionLength(proposal);
    return { ...proposal, at, gain, weight, merit };
  };

  const queue = proposals.map((_, at) => judge(at));
  const chosen: Chosen[] = [];
  while (chosen.length < most && queue.length > 0) {
    // A choice seldom raises another's gain, so only the leader needs to be judged again.
    queue.sort((a, b) => b.merit - a.merit);
    const leader = judge(queue[0].at);
    queue[0] = leader;
    if (leader.merit < queue[1]?.merit) continue;
    if (leader.merit <= (chosen[0]?.merit ?? 0) * LEAST_SHARE) break;
    queue.shift();
    chosen.push(leader);
    yield;
    weighted.add(matches[leader.at], leader.weight * SHRINKAGE);
  }
  return chosen.map((each) => ({ ...each, weight: each.weight * SHRINKAGE }));
}
