import {
  createRandom,
  type Dataset,
  type Diagnostic,
  type Grammar,
  type Learner,
  type ResolvedSettings,
  type TracePoint,
} from "@harmonia/core";
import { type Estimate, estimate } from "@harmonia/simulation";
import { regularCorpora } from "../chance/regular-corpus.js";
import { countsOf } from "../corpus.js";
import { FREQUENT_SHARE, RARE_SHARE } from "../paper.js";
import type { Planned, Trained } from "./runs.js";
import { type Band, bandsOf, summariseWords, type WordOutcome, wordOutcomes } from "./words.js";

/** Several runs of one learner with one setting: the paper's section 4.3. */
export interface Learning {
  /** Its decay rule, or the id of a learner that has none. */
  name: string;
  /** The first run's. The others take the seeds that follow. */
  settings: ResolvedSettings;
  grammar: Grammar;
  words: WordOutcome[];
  diagnostics: Diagnostic[];
  /** The rest is over all the runs. */
  weights: Record<string, Estimate>;
  trace: { step: number; weights: Record<string, Estimate> }[];
  bands: Band[];
  /** Narrower bands, for a figure. */
  bins: Band[];
  /** How far each weight moved in the last fifth of a run. */
  lateChange: Record<string, Estimate>;
  /** Frequent and rare adjectives, and the first minus the second. */
  contrast: Record<"frequent" | "rare" | "difference", Record<Measure, Estimate>>;
}

const MEASURES = ["urShare", "medianWeight", "error", "idiosyncrasy"] as const;
export type Measure = (typeof MEASURES)[number];

/** From 20 on, roughly the odd powers of e, as the paper's figures have natural logarithms. */
const BAND_LIMITS = [0, 2, 5, 20, 150, 1100, 8000];
const BIN_LIMITS = Array.from({ length: 40 }, (_, power) => 2 ** power);
const TRACE_POINTS = 100;
/** The share of a run after which a change in a weight counts as late. */
const LATE = 0.8;

export function planLearning(
  learner: Learner,
  data: Dataset,
  settings: ResolvedSettings,
  runs: number,
): Planned<Learning> {
  const traceEvery = Math.ceil(settings.steps / TRACE_POINTS) || 1;
  const name = decayRuleOf(learner, settings) ?? learner.id;
  return {
    runs: Array.from({ length: runs }, (_, run) => ({
      learner,
      data,
      settings: { ...settings, seed: settings.seed + run, traceEvery },
    })),
    conclude: (trained): Learning => ({ name, settings, ...summariseRuns(data, trained) }),
  };
}

function summariseRuns(
  data: Dataset,
  trained: readonly Trained[],
): Omit<Learning, "name" | "settings"> {
  const counts = countsOf(data);
  const outcomes = trained.map(({ grammar }) => wordOutcomes(data, counts, grammar));
  const traces = trained.map(({ trace }) => trace);
  // A run that stops early stays as it ended.
  const weightAt = (trace: TracePoint[], index: number, name: string): number =>
    trace[Math.min(index, trace.length - 1)].weights[name] ?? 0;
  const byName = (measure: (trace: TracePoint[], name: string) => number): Learning["weights"] =>
    estimates(data.constraints, (name) => traces.map((trace) => measure(trace, name)));
  const longest = traces.reduce((a, b) => (b.length > a.length ? b : a));
  const [late, end] = [Math.floor(LATE * (longest.length - 1)), longest.length - 1];
  const trace = longest.map(({ step }, index) => ({
    step,
    weights: byName((each, name) => weightAt(each, index, name)),
  }));
  return {
    grammar: trained[0].grammar,
    diagnostics: trained[0].diagnostics,
    words: outcomes[0],
    weights: trace[end].weights,
    trace,
    bands: bandsOf(outcomes, BAND_LIMITS),
    bins: bandsOf(outcomes, BIN_LIMITS),
    lateChange: byName((each, name) => weightAt(each, end, name) - weightAt(each, late, name)),
    contrast: contrast(outcomes),
  };
}

/** The learner's contrast on corpora in which no adjective has a preference of its own. */
export interface Control {
  runs: number;
  contrast: Learning["contrast"];
}

/** Each run has a corpus of its own. */
export function planControl(
  learner: Learner,
  data: Dataset,
  settings: ResolvedSettings,
  runs: number,
): Planned<Control> {
  const draw = regularCorpora(data);
  const corpora = Array.from({ length: runs }, (_, run) => draw(createRandom(settings.seed, run)));
  return {
    runs: corpora.map((regular, run) => ({
      learner,
      data: regular,
      settings: { ...settings, seed: settings.seed + run },
    })),
    conclude(trained): Control {
      const outcomes = corpora.map((regular, run) =>
        wordOutcomes(regular, countsOf(regular), trained[run].grammar),
      );
      return { runs, contrast: contrast(outcomes) };
    },
  };
}

function contrast(outcomes: readonly WordOutcome[][]): Learning["contrast"] {
  const tokens = outcomes[0].reduce((sum, word) => sum + word.tokens, 0);
  const group = (from: number, to?: number): ((key: Measure) => number[]) => {
    const runs = outcomes.map((words) => summariseWords([words], from, to));
    return (key: Measure): number[] => runs.map((run) => run?.[key] ?? Number.NaN);
  };
  const [frequent, rare] = [group(FREQUENT_SHARE * tokens), group(0, RARE_SHARE * tokens)];
  return {
    frequent: estimates(MEASURES, frequent),
    rare: estimates(MEASURES, rare),
    difference: estimates(MEASURES, (key) =>
      frequent(key).map((high, run) => high - rare(key)[run]),
    ),
  };
}

function estimates<Key extends string>(
  keys: readonly Key[],
  inEachRun: (key: Key) => number[],
): Record<Key, Estimate> {
  const entries = keys.map((key) => [key, estimate(inEachRun(key))]);
  return Object.fromEntries(entries);
}

/** Undefined for a learner that does not offer both of the paper's rules. */
export function decayRuleOf(
  { options: specs }: Learner,
  { options }: ResolvedSettings,
): string | undefined {
  const choices = specs.decayRule?.kind === "choice" ? specs.decayRule.choices : [];
  if (!choices.includes("idle") || !choices.includes("steady")) return undefined;
  return String(options.decayRule ?? (options.induction === false ? "none" : "idle"));
}
