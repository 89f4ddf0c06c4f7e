import {
  type Dataset,
  type Diagnostic,
  type Grammar,
  type Learner,
  type ResolvedSettings,
  train,
} from "@harmonia/core";
import { defineStudy, type Estimate, summariser } from "@harmonia/simulation";
import { countsOf } from "../corpus.js";
import { FREQUENT_SHARE, RARE_SHARE } from "../paper.js";
import {
  type Band,
  bandsOf,
  type GroupSummary,
  summariseWords,
  type WordOutcome,
  wordOutcomes,
} from "./words.js";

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
  rare: GroupSummary | null;
  frequent: GroupSummary | null;
}

/** Roughly the odd powers of e, as the paper's figures have natural logarithms. */
const BAND_LIMITS = [0, 2, 5, 20, 150, 1100, 8000];
const BIN_LIMITS = Array.from({ length: 40 }, (_, power) => 2 ** power);
const TRACE_POINTS = 100;

/** Pauses after each run. */
export function* learn(
  learner: Learner,
  data: Dataset,
  settings: ResolvedSettings,
  runs: number,
): Generator<void, Learning> {
  const counts = countsOf(data);
  const traceEvery = Math.ceil(settings.steps / TRACE_POINTS) || 1;
  const summary = summariser(defineStudy(learner, { settings, runs }));
  const outcomes: WordOutcome[][] = [];
  let first: Pick<Learning, "grammar" | "diagnostics"> | undefined;
  for (let run = 1; run <= runs; run++) {
    const seed = settings.seed + run - 1;
    const { grammar, trace, diagnostics } = train(learner, data, { ...settings, seed, traceEvery });
    first ??= { grammar, diagnostics };
    outcomes.push(wordOutcomes(data, counts, grammar));
    // A learner that stops early stays as it ended.
    for (let snapshot = 0; snapshot * traceEvery < settings.steps + traceEvery; snapshot++) {
      const { step, weights } = trace[Math.min(snapshot, trace.length - 1)];
      const measures = Object.fromEntries(
        data.constraints.map((name, at) => [at, weights[name] ?? 0]),
      );
      summary.add({
        setting: 1,
        generation: 1,
        run,
        seed,
        snapshot,
        step,
        measures,
        diagnostics: [],
      });
    }
    yield;
  }
  const trace = summary.groups().map(({ estimates }) => ({
    step: estimates.step.mean as number,
    weights: Object.fromEntries(data.constraints.map((name, at) => [name, estimates[at]])),
  }));
  const tokens = counts.reduce((sum, { er, more }) => sum + er + more, 0);
  return {
    name: decayRuleOf(learner, settings) ?? learner.id,
    settings,
    ...(first as NonNullable<typeof first>),
    words: outcomes[0],
    weights: trace[trace.length - 1].weights,
    trace,
    bands: bandsOf(outcomes, BAND_LIMITS),
    bins: bandsOf(outcomes, BIN_LIMITS),
    rare: summariseWords(outcomes, 0, RARE_SHARE * tokens),
    frequent: summariseWords(outcomes, FREQUENT_SHARE * tokens),
  };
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
