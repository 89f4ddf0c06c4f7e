import {
  createRandom,
  type Dataset,
  type Grammar,
  InputError,
  type Learner,
  type ResolvedSettings,
  type Status,
  trainInChunks,
} from "@harmonia/core";
import { distribution, weightsByName } from "@harmonia/core/authoring";
import { byFrequency } from "./bands.js";
import { type Measures, score } from "./measure.js";
import { type Study, settingsAt } from "./study.js";
import { holdOutWords, taughtBy } from "./teaching.js";

export interface Simulation {
  learner: Learner;
  data: Dataset;
  study: Study;
  /** Other tableaux with counts, such as wug responses, to score each learner on. */
  test?: Dataset;
}

/** One learner at one time. Settings, runs, generations and snapshots count from 1. */
export interface Row {
  setting: number;
  run: number;
  /** The seed of the run: with it, `train` repeats the first generation. */
  seed: number;
  generation: number;
  snapshot: number;
  step: number;
  measures: Measures;
  /** The kinds of diagnostic that the learner ended with. */
  diagnostics: string[];
}

/** The rows of one job. They depend on its number alone, so jobs may run anywhere in any order. */
export function runJob({ learner, data, study, test: wugs }: Simulation, job: number): Row[] {
  if (wugs && study.holdOut) throw new InputError("Give test data or hold words out, not both.");
  const [setting, run] = [Math.floor(job / study.runs), job % study.runs];
  const settings = settingsAt(learner, study, setting);
  const seed = settings.seed + run;
  const random = createRandom(seed, 1);
  const { training, test } = study.holdOut
    ? holdOutWords(data, study.holdOut, random)
    : { training: data, test: wugs };
  const inBands = byFrequency(data, training);

  function measure({ grammar, errorRate }: Snapshot): Measures {
    const { logSurface } = distribution(training, grammar);
    const tested = test && score(test, distribution(test, grammar).logSurface);
    const weights = [...weightsByName(grammar)].map(([name, weight]) => [`weight:${name}`, weight]);
    return {
      errorRate,
      ...score(training, logSurface),
      ...(tested && { testLogLikelihood: tested.logLikelihood, testError: tested.error }),
      urConstraints: grammar.lexical.length,
      ...inBands(grammar),
      ...Object.fromEntries(weights),
    };
  }

  const rows: Row[] = [];
  let teacher: Grammar | undefined;
  for (let generation = 1; generation <= study.generations; generation++) {
    const heard = teacher ? taughtBy(teacher, training, study.bottleneck, random) : training;
    const own = { ...settings, seed: teacher ? random.next() : seed };
    let snapshot = 0;
    for (const taken of snapshots(learner, heard, own, study.snapshots)) {
      const { step, diagnostics } = taken;
      const place = { setting: setting + 1, run: run + 1, seed, generation, snapshot: ++snapshot };
      rows.push({ ...place, step, measures: measure(taken), diagnostics });
      teacher = taken.grammar;
    }
  }
  return rows;
}

interface Snapshot {
  step: number;
  grammar: Grammar;
  /** Since the snapshot before. */
  errorRate: number | null;
  diagnostics: string[];
}

/** Always `count` of them: a learner that finishes early stays as it ended. */
function* snapshots(
  learner: Learner,
  data: Dataset,
  settings: ResolvedSettings,
  count: number,
): Generator<Snapshot> {
  const traceEvery = Math.max(1, Math.floor(settings.steps / count));
  const chunks = trainInChunks(learner, data, { ...settings, traceEvery });
  let before: Status = { step: 0, done: false, errors: 0 };
  const take = ({ step, done, errors }: Status, grammar: Grammar, kinds: string[]): Snapshot => {
    const errorRate = ((errors ?? Number.NaN) - (before.errors ?? 0)) / (step - before.step);
    before = { step, done, errors };
    return {
      step,
      grammar,
      errorRate: Number.isNaN(errorRate) ? null : errorRate,
      diagnostics: kinds,
    };
  };
  let taken = 0;
  let chunk = chunks.next();
  for (; !chunk.done; chunk = chunks.next()) {
    if (taken + 1 === count || chunk.value.step < (taken + 1) * traceEvery) continue;
    taken++;
    yield take(chunk.value, chunk.value.grammar(), []);
  }
  const { status, grammar, diagnostics } = chunk.value;
  const kinds = diagnostics.map(({ kind }) => kind);
  const last = take(status, grammar, kinds);
  for (; taken < count; taken++) yield last;
}
