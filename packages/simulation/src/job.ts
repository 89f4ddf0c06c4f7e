import {
  createRandom,
  type Dataset,
  finish,
  fittedModel,
  type Grammar,
  InputError,
  type Learner,
  type Observations,
  type OptionSpecs,
} from "@harmonia/core";
import { between, isDataset, summariseLearned } from "@harmonia/core/authoring";
import { byFrequency } from "./bands.js";
import { type Measures, score } from "./measure.js";
import { type Snapshot, trainWithSnapshots } from "./snapshots.js";
import { type Study, settingsAt } from "./study.js";
import { holdOut, taughtBy } from "./teaching.js";

/** Any learner will do if what it learns gives probabilities, and any data that have counts. */
export interface Simulation<Data extends Observations = Dataset, Learned = Grammar> {
  learner: Learner<OptionSpecs, Data, Learned>;
  data: Data;
  study: Study<Learned>;
  /** Other data with counts, such as wug responses, to score each learner on. */
  test?: Data;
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

/**
 * The rows of one job. They depend on its number alone, so jobs may run anywhere in any order.
 *
 * @example
 * const rows = runJob({ learner: perceptron, data, study: defineStudy(perceptron) }, 0);
 */
export function runJob<Data extends Observations, Learned>(
  simulation: Simulation<Data, Learned>,
  job: number,
): Row[] {
  return finish(runJobInChunks(simulation, job));
}

/** Like `runJob`, but pauses with the share of the job that is done. */
export function* runJobInChunks<Data extends Observations, Learned>(
  simulation: Simulation<Data, Learned>,
  job: number,
): Generator<number, Row[]> {
  const { learner, data, study, test: wugs } = simulation;
  if (wugs && study.holdOut) throw new InputError("Give test data or hold words out, not both.");
  if (study.generations > 1 && !isDataset(data)) {
    throw new InputError("Generations need tableaux, in which a teacher can choose among forms.");
  }
  const [setting, run] = [Math.floor(job / study.runs), job % study.runs];
  const settings = settingsAt(learner, study, setting);
  const seed = settings.seed + run;
  const random = createRandom(seed, 1);
  const { training, test } = study.holdOut
    ? holdOut(data, study.holdOut, random)
    : { training: data, test: wugs };
  // Only a grammar on tableaux has UR constraints.
  const inBands =
    !learner.learns && isDataset(data) && isDataset(training)
      ? byFrequency(data, training)
      : undefined;

  function measure({ grammar, errorRate }: Snapshot<Learned>): Measures {
    const fitted = fittedModel(learner, grammar);
    const tested = test && score(test, fitted);
    const { weights, urConstraints } = summariseLearned(learner, grammar);
    return {
      errorRate,
      ...score(training, fitted),
      ...(tested && { testLogLikelihood: tested.logLikelihood, testError: tested.error }),
      ...(inBands && { urConstraints, ...inBands(grammar as Grammar) }),
      ...Object.fromEntries(
        Object.entries(weights).map(([name, weight]) => [`weight:${name}`, weight]),
      ),
    };
  }

  const rows: Row[] = [];
  let teacher: Learned | undefined;
  for (let generation = 1; generation <= study.generations; generation++) {
    const heard =
      teacher === undefined
        ? training
        : taughtBy(learner, teacher, training, study.bottleneck, random);
    const own = { ...settings, seed: generation > 1 ? random.next() : seed };
    const learning = trainWithSnapshots(learner, heard, own, study.snapshots, (taken) => {
      const { snapshot, step, diagnostics } = taken;
      const place = { setting: setting + 1, run: run + 1, seed, generation, snapshot, step };
      rows.push({ ...place, measures: measure(taken), diagnostics });
    });
    const [from, to] = [generation - 1, generation].map((each) => each / study.generations);
    teacher = yield* between(from, to, learning);
  }
  return rows;
}
