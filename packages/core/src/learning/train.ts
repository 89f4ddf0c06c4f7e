import { finish, mapProgress } from "../chunks.js";
import { isDataset } from "../data/dataset.js";
import type { ModelSpec } from "../evaluators/models.js";
import { addDefinedConstraints, withDeclarations } from "../grammar/definitions.js";
import { type Grammar, withModel } from "../grammar/grammar.js";
import { checkGrammar } from "../grammar/json.js";
import type { GivenOptions, OptionSpecs } from "../options.js";
import { type Diagnostic, InputError, messageOf } from "../problems.js";
import { blameLearner, LearnerError } from "./faults.js";
import { summariseLearned } from "./learned.js";
import type { Learner, Status } from "./learner.js";
import { type ResolvedSettings, resolveSettings, type Settings, startRun } from "./settings.js";

export interface TracePoint {
  step: number;
  weights: Record<string, number>;
  /** The share of guesses that were wrong since the point before; null without guesses. */
  errorRate: number | null;
  urConstraints: number;
}

export interface TrainSettings<
  Specs extends OptionSpecs = OptionSpecs,
  Learned = Grammar,
  Id extends string = string,
> extends Settings<Specs, Learned, Id> {
  /** Record the grammar at the start, at the end, and after every this many steps. */
  traceEvery?: number;
}

export interface Training<Learned = Grammar> {
  /** What was learned. */
  grammar: Learned;
  settings: ResolvedSettings<Learned>;
  status: Status;
  trace: TracePoint[];
  diagnostics: Diagnostic[];
}

export interface Progress<Learned = Grammar> extends Status {
  steps: number;
  /** The trace so far. */
  trace: readonly TracePoint[];
  /** The grammar so far. */
  grammar(): Learned;
}

const MOST_TRACE_POINTS = 100_000;

/**
 * Runs a learner to its end.
 *
 * @example
 * const training = train(perceptron, data, { steps: 10_000, options: { rate: 0.1 } });
 * console.log(training.grammar.weights);
 */
export function train<Specs extends OptionSpecs, Data, Learned, Id extends string = string>(
  learner: Learner<Specs, Data, Learned>,
  data: NoInfer<Data>,
  settings?: TrainSettings<NoInfer<Specs>, NoInfer<Learned>, Id>,
): Training<Learned> {
  return finish(trainInChunks(learner, data, settings));
}

/**
 * Like `train`, but pauses about a hundred times, so that a caller can show progress or stop.
 *
 * @example
 * for (const { step, steps } of trainInChunks(perceptron, data)) console.log(step / steps);
 */
export function* trainInChunks<
  Specs extends OptionSpecs,
  Data,
  Learned,
  Id extends string = string,
>(
  learner: Learner<Specs, Data, Learned>,
  givenData: NoInfer<Data>,
  wanted: TrainSettings<NoInfer<Specs>, NoInfer<Learned>, Id> = {},
): Generator<Progress<Learned>, Training<Learned>> {
  const { traceEvery, ...given } = wanted;
  if (traceEvery !== undefined && !(Number.isSafeInteger(traceEvery) && traceEvery > 0)) {
    throw new InputError(`The trace interval must be a whole number above 0, not ${traceEvery}.`);
  }
  const settings = resolveSettings(learner, { ...given, options: given.options as GivenOptions });
  const { steps } = settings;
  if (traceEvery && steps / traceEvery > MOST_TRACE_POINTS) {
    throw new InputError(
      `A trace holds at most ${MOST_TRACE_POINTS} points, so for ${steps} steps its interval must be at least ${Math.ceil(steps / MOST_TRACE_POINTS)}.`,
    );
  }
  // A grammar to start from brings the constraints that it defines and the tableaux lack.
  const data =
    settings.initial && !learner.learns && isDataset(givenData)
      ? (addDefinedConstraints(givenData, settings.initial as unknown as Grammar) as Data)
      : givenData;
  const chunk = Math.max(1, Math.min(200_000, Math.ceil(steps / 100)));
  try {
    const run = startRun(learner, data, settings);
    const snapshot = (): Learned =>
      learner.learns
        ? run.grammar()
        : (finishGrammar(learner.id, run.grammar(), data, settings.model) as Learned);
    const tracePoint = (now: Status, before: Status): TracePoint => {
      const { weights, urConstraints } = summariseLearned(learner, snapshot());
      return { step: now.step, weights, errorRate: errorRate(now, before), urConstraints };
    };
    let status: Status = { step: 0, done: false };
    let traced = status;
    const trace = traceEvery ? [tracePoint(status, traced)] : [];
    while (!status.done && status.step < steps) {
      const from = status.step;
      const toTrace = traceEvery ? traceEvery - (from % traceEvery) : Infinity;
      status = { ...run.advance(Math.min(chunk, toTrace, steps - from)) };
      if (!status.done && !(status.step > from)) {
        throw new LearnerError(
          `The learner ${learner.id} is stuck: advance() must return { step, done }, and move on.`,
        );
      }
      if (traceEvery && (status.done || status.step >= Math.min(steps, from + toTrace))) {
        trace.push(tracePoint(status, traced));
        traced = status;
      }
      yield { ...status, steps, trace, grammar: snapshot };
    }
    return { grammar: snapshot(), settings, status, trace, diagnostics: run.diagnostics?.() ?? [] };
  } catch (error) {
    throw blameLearner(learner.id, error);
  }
}

/** Like `trainInChunks`, but yields only the share of the run that is done. */
export function trainWithShare<Data, Learned>(
  learner: Learner<OptionSpecs, Data, Learned>,
  data: Data,
  settings?: TrainSettings<OptionSpecs, Learned>,
): Generator<number, Training<Learned>> {
  return mapProgress(trainInChunks(learner, data, settings), ({ step, steps }) => step / steps);
}

/** Checks a learner's grammar, and restores what it need not keep: declarations, a user's model. */
function finishGrammar(id: string, made: unknown, data: unknown, model: ModelSpec): Grammar {
  let grammar: Grammar;
  try {
    grammar = checkGrammar(made, `The learner ${id} made a grammar that`);
  } catch (error) {
    throw new LearnerError(messageOf(error));
  }
  if (model.evaluator && grammar.model.id === model.id)
    grammar = withModel(grammar, model.evaluator);
  return isDataset(data) ? withDeclarations(grammar, data) : grammar;
}

function errorRate(now: Status, before: Status): number | null {
  if (now.errors === undefined || now.step <= before.step) return null;
  return (now.errors - (before.errors ?? 0)) / (now.step - before.step);
}
