import {
  type DatasetSize,
  type Diagnostic,
  datasetSize,
  finish,
  type Learner,
  mapProgress,
  type Settings,
} from "@harmonia/core";
import { resolveOptions, resolveSettings } from "@harmonia/core/authoring";
import { urInduction } from "@harmonia/learner-ur-induction";
import {
  type Control,
  decayRuleOf,
  type Learning,
  learn,
  learnControl,
} from "./analyses/learning.js";
import { type Regression, regressComparatives } from "./analyses/regression.js";
import { compareOnToyData, type ToyComparison } from "./analyses/toy.js";
import type { Claim } from "./claims/claim.js";
import { corpusClaims } from "./claims/corpus-claims.js";
import { learningClaims } from "./claims/learning-claims.js";
import { toyClaims } from "./claims/toy-claims.js";
import type { Corpus } from "./corpus.js";
import { paper } from "./paper.js";

export const replicationOptions = {
  runs: {
    kind: "number",
    whole: true,
    min: 1,
    max: 1000,
    default: 5,
    help: "runs under each decay rule",
  },
  minTokens: {
    kind: "number",
    min: 0,
    default: paper.minTokens,
    help: "tokens that an adjective needs in each form to enter the regression",
  },
} as const;

/** The toy comparison takes about as long as this many runs. */
const TOY_RUNS = 2;
/** With fewer, the range of the control is too wide for any gap to be above it. */
const FEWEST_CONTROL_RUNS = 5;

export interface ReplicationPlan {
  /** By default the paper's. */
  learner?: Learner;
  settings?: Settings;
  runs?: number;
  minTokens?: number;
}

/** Plain data, so it can be printed as JSON or sent from a worker. */
export interface Replication {
  corpus: Pick<Corpus, "name" | "sources"> & { adjectives: number };
  data: DatasetSize;
  learner: string;
  runs: number;
  /** The learner as it was set, and then under the other decay rule if it has one. */
  learning: Learning[];
  /** Null for a learner that gives no adjective a UR constraint. */
  control: Control | null;
  regression: Regression | null;
  toy: ToyComparison;
  claims: Claim[];
  diagnostics: Diagnostic[];
}

/**
 * Runs every analysis of the paper that the corpus can support, and judges its claims.
 *
 * @example
 * const { claims } = replicate(await shippedCorpus(), { runs: 1 });
 */
export function replicate(corpus: Corpus, plan?: ReplicationPlan): Replication {
  return finish(replicateInChunks(corpus, plan));
}

/** Like `replicate`, but pauses after each run with the share of the work that is done. */
export function* replicateInChunks(
  { name, data, rows, notes, sources }: Corpus,
  { learner = urInduction, settings: given, ...sizes }: ReplicationPlan = {},
): Generator<number, Replication> {
  const { runs, minTokens } = resolveOptions(replicationOptions, sizes, "The replication");
  const settings = resolveSettings(learner, given);
  const rule = decayRuleOf(learner, settings);
  const otherRule = { ...settings.options, decayRule: rule === "steady" ? "idle" : "steady" };
  const variants = rule ? [settings, { ...settings, options: otherRule }] : [settings];

  const learning: Learning[] = [];
  const controlRuns = Math.max(runs, FEWEST_CONTROL_RUNS);
  let done = 0;
  const share = (): number => ++done / (variants.length * runs + controlRuns + TOY_RUNS);
  for (const variant of variants) {
    learning.push(yield* mapProgress(learn(learner, data, variant, runs), share));
  }
  const control = learning[0].bands.some(({ urShare }) => urShare > 0)
    ? yield* mapProgress(learnControl(learner, data, settings, controlRuns), share)
    : null;
  const { regression, diagnostics } = regressComparatives(rows, minTokens, settings.seed);
  // Another learner's steps may be iterations, which say nothing of how long the paper's needs.
  const toy = compareOnToyData({ seed: settings.seed, steps: rule ? settings.steps : undefined });
  const steady = learning.find((each) => rule && each.name === "steady");
  return {
    corpus: { name, sources, adjectives: learning[0].words.length },
    data: datasetSize(data),
    learner: learner.id,
    runs,
    learning,
    control,
    regression,
    toy,
    claims: [
      ...corpusClaims(regression),
      ...learningClaims(learning[0], control, steady),
      ...toyClaims(toy),
    ],
    diagnostics: [
      ...notes.map((message) => ({ kind: "not-found", constraints: [], message })),
      ...diagnostics,
      ...learning[0].diagnostics,
    ],
  };
}
