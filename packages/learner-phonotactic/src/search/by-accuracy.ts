import { finish, mapProgress } from "@harmonia/core";
import { criticalZ, studentQuantile } from "@harmonia/numerics";
import type { Strings } from "../automaton/strings.js";
import { type Criterion, Family, type Proposal } from "./family.js";
import { inForce, refit, type Search, type SearchState, sampleOf, TOLERANCE } from "./state.js";

const THRESHOLDS = [0.001, 0.01, 0.1, 0.2, 0.3];
const LEVEL = 0.975;
const STARTS = 600;
/** Small enough that accuracy never outweighs the size of a class. */
const TIE_BREAK = 1e-3;
/** Its grammars are small, so they can be fitted more closely. */
const LAST_TOLERANCE = TOLERANCE.last / 10;

/**
 * An upper confidence limit on observed over expected violations. Hayes and Wilson (2008) give no
 * formula, and this one gives both of their examples: 0.22 for 0 of 10, and 0.002 for 0 of 1,000.
 */
export function upperLimit(
  observed: number,
  expected: number,
  quantile = studentQuantile((1 + LEVEL) / 2, expected - 1),
): number {
  const share = (observed + 0.5) / (expected + 1);
  return share + quantile * Math.sqrt((share * (1 - share)) / expected);
}

/** Of the constraints whose limit is below the threshold, those with the largest classes are best. */
function accuracyCriterion(threshold: number): Criterion {
  const normal = criticalZ(LEVEL);
  return {
    cost: ({ members }): number => -Math.log(members.length),
    merit(observed: number, expected: number, least: number): number {
      // Student's quantile is slow to find and is never below the normal one, so that is tried first.
      const passes =
        least < 1 &&
        expected > 1 &&
        upperLimit(observed, expected, normal) < threshold &&
        upperLimit(observed, expected) < threshold;
      // Between classes of one size, the more accurate wins.
      return passes ? 1 - (TIE_BREAK * (observed + 0.5)) / expected : -Infinity;
    },
  };
}

/** Hayes and Wilson's (2008) search: the most accurate constraints first, and of those the shortest and most general. */
export function* searchByAccuracy(
  search: Search,
  data: Strings,
): Generator<SearchState, SearchState> {
  const families = search.tiers
    .flatMap((tier) =>
      Array.from(
        { length: tier.longest },
        (_, at) => new Family(tier, at + 1, search.symbols, data),
      ),
    )
    .sort((a, b) => a.order - b.order);
  let state = finish(refit(search, [], data, TOLERANCE.first));
  const meanwhile = <Result>(work: Generator<unknown, Result>): Generator<SearchState, Result> =>
    mapProgress(work, () => state);
  for (const threshold of THRESHOLDS) {
    const criterion = accuracyCriterion(threshold);
    while (inForce(state).length < search.maxConstraints) {
      yield state;
      const sample = sampleOf(search, state, data);
      const best = yield* meanwhile(firstProposal(families, sample, criterion, search));
      if (!best) break;
      best.family.exclude(best.classes);
      state = yield* meanwhile(
        refit(search, [...inForce(state), { ...best, weight: 1 }], data, TOLERANCE.passing),
      );
    }
  }
  return yield* meanwhile(refit(search, inForce(state), data, LAST_TOLERANCE));
}

/** The best of the shortest. */
function* firstProposal(
  families: readonly Family[],
  sample: Strings,
  criterion: Criterion,
  { random }: Search,
): Generator<void, Proposal | undefined> {
  let best: Proposal | undefined;
  for (const family of families) {
    if (best && family.order > best.family.order) break;
    const [found] = yield* family.propose(sample, criterion, STARTS, random);
    if (found && !(best && best.merit >= found.merit)) best = found;
  }
  return best;
}
