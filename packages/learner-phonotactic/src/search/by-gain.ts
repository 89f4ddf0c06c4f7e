import { finish, mapProgress } from "@harmonia/core";
import { TooManyStates } from "../automaton/machine.js";
import { type Strings, total } from "../automaton/strings.js";
import { logLikelihood, observe } from "../fit/likelihood.js";
import { holdOut } from "../words/hold-out.js";
import { type Chosen, choose, gainCriterion } from "./choose.js";
import { type GainSearch, OpenFamilies } from "./families.js";
import type { Proposal } from "./family.js";
import { favourShortWords } from "./short-words.js";
import { inForce, refit, type SearchState, SMALLEST_SAMPLE, sampleOf, TOLERANCE } from "./state.js";

const HELD_OUT = 0.15;
/** With fewer words than this, none are held out, and the cost of describing a constraint ends the search. */
const FEW_WORDS = 100;
/** A round adds this many constraints, or this share of those that there are. */
const LEAST_BATCH = 8;
const GROWTH = 0.35;
/**
 * Neighbours are explained first. Then the vowel tier is tried, before trigrams can say piecemeal
 * what it says at once. Other tiers compete with trigrams, so as not to stand in for one.
 */
const FIRST_TIER_ROUND = 3;
const FIRST_TRIGRAM_ROUND = 4;
/** A new tier multiplies the automaton's states, so its constraints compete at a discount. */
const TRIAL_DISCOUNT = 0.6;
/** Except on the vowel tier, their accuracy counts this many times over. */
const TRIAL_STRICTNESS = 3;
/** A tier is tried only by constraints that gain this much: in all, and for each word. */
const TRIAL_GAIN = 20;
const TRIAL_GAIN_A_WORD = 0.01;
/** A smaller rise in the log likelihood of all the held-out words could well be chance. */
const CHANCE_RISE = 2;
/** Two rounds in a row that each better the held-out log likelihood by less than this share end the search. */
const LEAST_RISE = 0.001;
/** Each refit may drop a few constraints, and at the limit it is not worth a round to replace them. */
export const NEARLY_FULL = 0.98;
const STARTS = 200;
/** A family's best proposals compete: this many for each place in the batch, and at least that many. */
const PROPOSALS_A_PLACE = 3;
const FEWEST_PROPOSALS = 32;
/** The next round will move the weights again, so a refit may leave this share of its batch's gain. */
const GAIN_FORGONE = 0.1;
/** The search keeps the automaton to this many arcs, so that a round takes about a second. */
const ARC_BUDGET = 600_000;

/** Adds constraints in rounds, by their gain, until words that were held out grow no more likely. */
export function* searchByGain(
  search: GainSearch,
  words: Strings,
): Generator<SearchState, SearchState> {
  const { random, normalisation, maxConstraints } = search;
  const data = normalisation === "length" ? favourShortWords(words) : words;
  const { training, heldOut } = holdOut(
    data,
    total(data.counts) < FEW_WORDS ? 0 : HELD_OUT,
    random,
  );
  // NaN if there are no such words, and then no round is judged to be worse than another.
  const likelihoodOf = ({ fit: { automaton, sums, weights } }: SearchState): number =>
    logLikelihood(observe(automaton, heldOut), weights, sums.logZ, normalisation) /
    total(heldOut.counts);
  const families = new OpenFamilies(search, training);
  const trialGain = Math.max(TRIAL_GAIN, TRIAL_GAIN_A_WORD * total(training.counts));
  function worth({ family }: Proposal, gain: number, accuracy: number): number {
    if (!families.isOnTrial(family)) return gain * accuracy;
    const isVowels = family.tier.label === search.vowels?.label;
    return gain < trialGain
      ? 0
      : TRIAL_DISCOUNT * gain * accuracy ** (isVowels ? 1 : TRIAL_STRICTNESS);
  }
  let state = finish(refit(search, [], training, TOLERANCE.first));
  let likelihood = likelihoodOf(state);
  let best = { state, likelihood };
  const meanwhile = <Result>(work: Generator<unknown, Result>): Generator<SearchState, Result> =>
    mapProgress(work, () => best.state);

  for (let round = 0, poorRounds = 0; poorRounds < 2; round++) {
    yield best.state;
    const size = inForce(state).length;
    if (size >= NEARLY_FULL * maxConstraints) break;
    const early = round < FIRST_TRIGRAM_ROUND && size < maxConstraints / 2;
    if (round >= FIRST_TIER_ROUND || !early)
      yield* meanwhile(families.tryTiers(() => sampleOf(search, state, training, SMALLEST_SAMPLE)));
    const most = Math.min(maxConstraints - size, Math.max(LEAST_BATCH, Math.ceil(size * GROWTH)));
    const sample = sampleOf(search, state, training);
    const proposals: Proposal[] = [];
    for (const family of families.all.filter(({ order }) => order < 3 || !early)) {
      const own = yield* meanwhile(family.propose(sample, gainCriterion, STARTS, random));
      proposals.push(...own.slice(0, Math.max(FEWEST_PROPOSALS, PROPOSALS_A_PLACE * most)));
    }
    const chosen = yield* meanwhile(choose(search, proposals, training, sample, most, worth));
    state = yield* meanwhile(add(search, state, chosen, families, training));

    const before = likelihood;
    likelihood = likelihoodOf(state);
    if (!(likelihood <= best.likelihood + CHANCE_RISE / total(heldOut.counts)))
      best = { state, likelihood };
    const isPoor = chosen.length === 0 || likelihood - before < LEAST_RISE * -before;
    poorRounds = isPoor && !early ? poorRounds + 1 : 0;
  }
  return yield* meanwhile(refit(search, inForce(best.state), data, TOLERANCE.last));
}

/** Refits with the chosen constraints, less any that the automaton has no room for. */
function* add(
  search: GainSearch,
  state: SearchState,
  wanted: Chosen[],
  families: OpenFamilies,
  data: Strings,
): Generator<undefined, SearchState> {
  for (let chosen = wanted; chosen.length > 0; chosen = families.closeCostliest(chosen)) {
    const tolerance = Math.max(
      TOLERANCE.passing,
      GAIN_FORGONE * chosen.reduce((sum, { gain }) => sum + gain, 0),
    );
    try {
      const next = yield* refit(
        search,
        [...inForce(state), ...chosen],
        data,
        tolerance,
        ARC_BUDGET,
      );
      families.take(chosen);
      return next;
    } catch (error) {
      if (!(error instanceof TooManyStates)) throw error;
    }
  }
  families.take([]);
  return state;
}
