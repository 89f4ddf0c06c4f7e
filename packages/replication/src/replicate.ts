import {
  type DatasetSize,
  type Diagnostic,
  datasetSize,
  finish,
  type Learner,
  type Settings,
} from "@harmonia/core";
import {
  inParts,
  inTurn,
  resolveOptions,
  resolveSettings,
  trainWithShare,
} from "@harmonia/core/authoring";
import { urInduction } from "@harmonia/learner-ur-induction";
import {
  type Control,
  decayRuleOf,
  type Learning,
  planControl,
  planLearning,
} from "./analyses/learning.js";
import { type Regression, regressComparatives } from "./analyses/regression.js";
import type { LearningRun, Planned, Trained } from "./analyses/runs.js";
import { planToyComparison, type ToyComparison } from "./analyses/toy.js";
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

/** Like `replicate`, but pauses with the share of the work that is done. */
export function replicateInChunks(
  corpus: Corpus,
  plan?: ReplicationPlan,
): Generator<number, Replication> {
  return prepareReplication(corpus, plan).conclude();
}

/** Nearly all of a replication's time goes in its runs, which a caller with threads can share out. */
export interface PreparedReplication {
  runs: LearningRun[];
  /** Takes the results of those runs, in order. Without them it makes the runs itself. */
  conclude(trained?: readonly Trained[]): Generator<number, Replication>;
}

/**
 * Checks a plan, and lists the runs that it needs.
 *
 * @example
 * const { runs, conclude } = prepareReplication(await shippedCorpus());
 * const trained = runs.map(({ learner, data, settings }) => train(learner, data, settings));
 * const { claims } = finish(conclude(trained));
 */
export function prepareReplication(
  corpus: Corpus,
  { learner = urInduction, settings: given, ...sizes }: ReplicationPlan = {},
): PreparedReplication {
  const { runs, minTokens } = resolveOptions(replicationOptions, sizes, "The replication");
  const settings = resolveSettings(learner, given);
  const rule = decayRuleOf(learner, settings);
  const otherRule = { ...settings.options, decayRule: rule === "steady" ? "idle" : "steady" };
  const variants = (rule ? [settings, { ...settings, options: otherRule }] : [settings]).map(
    (variant) => planLearning(learner, corpus.data, variant, runs),
  );
  const controls = planControl(learner, corpus.data, settings, Math.max(runs, FEWEST_CONTROL_RUNS));
  // Another learner's steps may be iterations, which say nothing of how long the paper's needs.
  const toys = planToyComparison({ seed: settings.seed, steps: rule ? settings.steps : undefined });
  const all = [...variants, controls, toys].flatMap((each) => each.runs);

  function* conclude(trained?: readonly Trained[]): Generator<number, Replication> {
    const part = inParts(all.length);
    function* carryOut<Result>(planned: Planned<Result>): Generator<number, Result> {
      const making = inTurn(planned.runs, function* (run): Generator<number, Trained> {
        return (
          trained?.[all.indexOf(run)] ??
          (yield* trainWithShare(run.learner, run.data, run.settings))
        );
      });
      return planned.conclude(yield* part(planned.runs.length, making));
    }
    const learning: Learning[] = [];
    for (const variant of variants) learning.push(yield* carryOut(variant));
    const memorises = learning[0].bands.some(({ urShare }) => urShare > 0);
    const control = memorises ? yield* carryOut(controls) : null;
    const toy = yield* carryOut(toys);
    const steady = learning.find((each) => rule && each.name === "steady");
    return judged(corpus, { learner: learner.id, runs, learning, control, toy }, minTokens, steady);
  }

  return { runs: all, conclude };
}

/** Adds the regression and the verdicts. `steady` is the learning under that rule, if there is one. */
function judged(
  { name, data, rows, notes, sources }: Corpus,
  {
    learner,
    runs,
    learning,
    control,
    toy,
  }: Pick<Replication, "learner" | "runs" | "learning" | "control" | "toy">,
  minTokens: number,
  steady?: Learning,
): Replication {
  const { regression, diagnostics } = regressComparatives(
    rows,
    minTokens,
    learning[0].settings.seed,
  );
  return {
    corpus: { name, sources, adjectives: learning[0].words.length },
    data: datasetSize(data),
    learner,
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
