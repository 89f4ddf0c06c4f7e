import { finish } from "../chunks.js";
import type { Dataset } from "../data/dataset.js";
import { type Grammar, weightsByName } from "../grammar/grammar.js";
import { checkGrammar } from "../grammar/json.js";
import { type Diagnostic, InputError, isInputError, messageOf } from "../problems.js";
import type { Learner, Status } from "./learner.js";
import { type ResolvedSettings, resolveSettings, type Settings, startRun } from "./settings.js";

export interface TracePoint {
  step: number;
  weights: Record<string, number>;
  /** The share of guesses that were wrong since the point before; null without guesses. */
  errorRate: number | null;
  urConstraints: number;
}

export interface TrainSettings extends Settings {
  /** Record the grammar at the start, at the end, and after every this many steps. */
  traceEvery?: number;
}

export interface Training {
  grammar: Grammar;
  settings: ResolvedSettings;
  status: Status;
  trace: TracePoint[];
  diagnostics: Diagnostic[];
}

export interface Progress extends Status {
  steps: number;
  /** The trace so far. */
  trace: readonly TracePoint[];
  /** The grammar so far. */
  grammar(): Grammar;
}

const MOST_TRACE_POINTS = 100_000;

/** Runs a learner to its end. */
export function train(learner: Learner, data: Dataset, settings?: TrainSettings): Training {
  return finish(trainInChunks(learner, data, settings));
}

/** Like `train`, but pauses about a hundred times, so that a caller can show progress or stop. */
export function* trainInChunks(
  learner: Learner,
  data: Dataset,
  { traceEvery, ...given }: TrainSettings = {},
): Generator<Progress, Training> {
  if (traceEvery !== undefined && !(Number.isSafeInteger(traceEvery) && traceEvery > 0)) {
    throw new InputError(`The trace interval must be a whole number above 0, not ${traceEvery}.`);
  }
  const settings = resolveSettings(learner, given);
  const { steps } = settings;
  if (traceEvery && steps / traceEvery > MOST_TRACE_POINTS) {
    throw new InputError(
      `A trace holds at most ${MOST_TRACE_POINTS} points, so for ${steps} steps its interval must be at least ${Math.ceil(steps / MOST_TRACE_POINTS)}.`,
    );
  }
  const chunk = Math.max(1, Math.min(200_000, Math.ceil(steps / 100)));
  const owner = `The learner ${learner.id}`;
  try {
    const run = startRun(learner, data, settings);
    const snapshot = (): Grammar => checkGrammar(run.grammar(), `${owner} made a grammar that`);
    let status: Status = { step: 0, done: false };
    let traced = status;
    const trace = traceEvery ? [tracePoint(snapshot(), status, traced)] : [];
    while (!status.done && status.step < steps) {
      const from = status.step;
      const toTrace = traceEvery ? traceEvery - (from % traceEvery) : Infinity;
      status = { ...run.advance(Math.min(chunk, toTrace, steps - from)) };
      if (!status.done && !(status.step > from)) {
        throw new InputError(
          `${owner} is stuck: advance() must return { step, done }, and move on.`,
        );
      }
      if (traceEvery && (status.done || status.step >= Math.min(steps, from + toTrace))) {
        trace.push(tracePoint(snapshot(), status, traced));
        traced = status;
      }
      yield { ...status, steps, trace, grammar: snapshot };
    }
    return { grammar: snapshot(), settings, status, trace, diagnostics: run.diagnostics?.() ?? [] };
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new InputError(`${owner} failed: ${messageOf(error)}`, { cause: error });
  }
}

function tracePoint(grammar: Grammar, now: Status, before: Status): TracePoint {
  const guessed = now.errors !== undefined && now.step > before.step;
  return {
    step: now.step,
    weights: Object.fromEntries(weightsByName(grammar)),
    errorRate: guessed
      ? ((now.errors ?? 0) - (before.errors ?? 0)) / (now.step - before.step)
      : null,
    urConstraints: grammar.lexical.length,
  };
}
