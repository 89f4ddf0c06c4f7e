import {
  createRandom,
  type Diagnostic,
  finish,
  InputError,
  mapProgress,
  type OptionValues,
  type Random,
} from "@harmonia/core";
import { counted, mention, resolveOptions } from "@harmonia/core/authoring";
import { readTier } from "./files/tiers.js";
import { DEFAULT_TIER, grammarOf, type PhonotacticGrammar } from "./grammar/grammar.js";
import { membersOfClass } from "./grammar/resolve.js";
import { phonotacticOptions } from "./options.js";
import { searchByAccuracy } from "./search/by-accuracy.js";
import { NEARLY_FULL, searchByGain } from "./search/by-gain.js";
import type { GainSearch } from "./search/families.js";
import { type Family, MOST_CELLS } from "./search/family.js";
import { type Candidate, nameOf, type SearchTier, searchTier, type Tier } from "./search/space.js";
import { inForce, type SearchState } from "./search/state.js";
import { checkDistinct } from "./words/inventory.js";
import type { Lexicon } from "./words/lexicon.js";

const USUAL_TIERS = 3;
/** The prior's standard deviation in a search by gain. */
const SIGMA = 1.5;
/**
 * On a tier it is wider. A gap among neighbours falls under several constraints, whose weights add
 * up, but one constraint alone has to carry a gap on a tier.
 */
const TIER_SIGMA = 20;

type Options = OptionValues<typeof phonotacticOptions>;

export type LearningSettings = Partial<Options> & {
  /** For the words held out and the samples drawn. Left out: 1. */
  seed?: number;
};

export interface Learning {
  grammar: PhonotacticGrammar;
  diagnostics: Diagnostic[];
}

export interface LearningProgress {
  constraints: number;
  maxConstraints: number;
  /** What has been learned so far. */
  soFar(): Learning;
}

/**
 * Finds constraints and tiers for a word list, and weighs them.
 *
 * @example
 * const { grammar } = learnPhonotactics(createLexicon(words));
 * grammar.constraints[0]; // { name: "*[-syllabic]#", tier: "default", weight: 7.2 }
 */
export function learnPhonotactics(lexicon: Lexicon, settings?: LearningSettings): Learning {
  return finish(learnPhonotacticsInChunks(lexicon, settings));
}

/** Like `learnPhonotactics`, but pauses often, so that a caller can show progress or stop. */
export function learnPhonotacticsInChunks(
  lexicon: Lexicon,
  { seed = 1, ...given }: LearningSettings = {},
  random: Random = createRandom(seed),
): Generator<LearningProgress, Learning> {
  return learnWith(
    lexicon,
    resolveOptions(phonotacticOptions, given, "The phonotactic learner"),
    random,
  );
}

function* learnWith(
  lexicon: Lexicon,
  options: Options,
  random: Random,
): Generator<LearningProgress, Learning> {
  const { maxConstraints, normalisation } = options;
  const notes = checkDistinct(lexicon.chart, lexicon.inventory, lexicon.spellings);
  const closed: string[] = [];
  const learning = (state: SearchState): Learning => {
    const constraints = inForce(state).map((each) => ({
      name: nameOf(each),
      tier: each.tier.label ?? DEFAULT_TIER,
      weight: each.weight,
    }));
    return {
      grammar: grammarOf(lexicon, constraints, state.fit, options),
      diagnostics: [...notes, ...limitsMet(constraints.length, maxConstraints, closed)],
    };
  };
  const describe = (tier: Tier): SearchTier => searchTier(lexicon, tier, options);
  const byGain = options.search === "gain";
  const search: GainSearch = {
    symbols: lexicon.inventory.length,
    tiers: givenTiers(lexicon, options).map(describe),
    maxTiers: options.maxTiers ?? (options.tier ? 0 : USUAL_TIERS),
    maxConstraints,
    normalisation,
    sigma: ({ tier }: Candidate): number =>
      options.sigma ?? (!byGain ? 1 : tier.members ? TIER_SIGMA : SIGMA),
    onFull({ tier, order }: Family): void {
      const where = tier.label ? `on ${tier.label}` : "among neighbours";
      closed.push(`of ${counted(order, "class", "classes")} ${where}`);
    },
    vowels: vowelTier(lexicon),
    describe,
    random,
  };
  const states = (byGain ? searchByGain : searchByAccuracy)(search, lexicon);
  return learning(
    yield* mapProgress(states, (state) => ({
      constraints: inForce(state).length,
      maxConstraints,
      soFar: (): Learning => learning(state),
    })),
  );
}

function limitsMet(size: number, cap: number, closed: readonly string[]): Diagnostic[] {
  const note = (met: boolean, kind: string, message: string): Diagnostic[] =>
    met ? [{ kind, constraints: [], message }] : [];
  return [
    ...note(
      size >= NEARLY_FULL * cap,
      "constraint-limit",
      `The search ended at its limit of ${counted(cap, "constraint")}. To go on, raise ${mention("maxConstraints")}.`,
    ),
    ...note(
      closed.length > 0,
      "automaton-limit",
      `The states of the automaton became too many to compute, so the search took no more constraints ${closed.join(", or ")}. Each tier multiplies them, as does a large inventory.`,
    ),
  ];
}

function vowelTier({ chart, inventory }: Lexicon): Tier | undefined {
  const place = chart.findFeature("syllabic");
  const members = [...inventory.keys()].filter((at) => inventory[at].values[place] === "+");
  const isProper = members.length > 1 && members.length < inventory.length;
  return isProper ? { label: `[+${chart.features[place]}]`, members, longest: 2 } : undefined;
}

/** The tier of all segments, then the user's. */
function givenTiers({ chart, inventory }: Lexicon, { tier = [], longest }: Options): Tier[] {
  const lines = tier.map(readTier);
  const usual = (inventory.length + 1) ** 3 > MOST_CELLS ? 2 : 3;
  const base = lines.find(({ label }) => !label);
  const others = lines.flatMap(({ label, features, ...line }): Tier[] => {
    if (!label) return [];
    const members = membersOfClass(label, chart, inventory);
    if (members.length === 0) throw new InputError(`The tier ${label} has none of the segments.`);
    return [{ label, members, features, longest: line.longest ?? longest ?? usual }];
  });
  return [{ features: base?.features, longest: longest ?? base?.longest ?? usual }, ...others];
}
