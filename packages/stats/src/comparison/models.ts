import {
  type Dataset,
  type Diagnostic,
  finish,
  type Grammar,
  type Learner,
  type OptionSpecs,
  type Settings,
} from "@harmonia/core";
import { formatCount, inTurn, listNames, trainWithShare } from "@harmonia/core/authoring";
import { batch } from "@harmonia/learner-batch";
import { simulatedLikelihood } from "@harmonia/learner-simulated-likelihood";
import { nameForms } from "../inference/data-diagnostics.js";
import { type FrequencyMatching, frequencyMatching } from "./frequency-matching.js";
import { logProbabilitiesUnder } from "./probabilities.js";
import { type Score, score } from "./score.js";

/** A way of getting a grammar from data. */
export interface Entrant<Data = Dataset, Learned = Grammar> {
  name: string;
  learner: Learner<OptionSpecs, Data, Learned>;
  settings?: Settings<OptionSpecs, Learned>;
  /** Runs from different seeds, of which the best counts. One by default. */
  starts?: number;
}

/** The three stochastic frameworks, by maximum likelihood. Stochastic OT's can have several peaks. */
export const frameworks: readonly Entrant[] = [
  { name: "MaxEnt", learner: batch },
  { name: "Noisy HG", learner: simulatedLikelihood, settings: { model: "noisy-hg" } },
  {
    name: "Stochastic OT",
    learner: simulatedLikelihood,
    settings: { model: "stochastic-ot" },
    starts: 3,
  },
];

export interface ModelFit<Learned = Grammar> extends Score {
  name: string;
  grammar: Learned;
  /** For each surface of the data. In tableaux with no tokens they may be 0. */
  probabilities: Float64Array;
  matching: FrequencyMatching;
  diagnostics: Diagnostic[];
}

export interface ModelSettings<Learned = Grammar> {
  /** By default, the three frameworks. */
  entrants?: readonly Entrant<Dataset, Learned>[];
  seed?: number;
}

/**
 * Trains each entrant on the data, and scores them all alike.
 *
 * @example
 * for (const { name, logLikelihood } of compareModels(data)) console.log(name, logLikelihood);
 */
export function compareModels<Learned = Grammar>(
  data: Dataset,
  settings?: ModelSettings<Learned>,
): ModelFit<Learned>[] {
  return finish(compareModelsInChunks(data, settings));
}

/** Like `compareModels`, but pauses with the share that is done. */
export function compareModelsInChunks<Learned = Grammar>(
  data: Dataset,
  { entrants = frameworks as Entrant<Dataset, Learned>[], seed = 1 }: ModelSettings<Learned> = {},
): Generator<number, ModelFit<Learned>[]> {
  return inTurn(entrants, (entrant) => fitEntrant(entrant, data, seed));
}

function* fitEntrant<Learned>(
  { name, learner, settings, starts = 1 }: Entrant<Dataset, Learned>,
  data: Dataset,
  seed: number,
): Generator<number, ModelFit<Learned>> {
  const seeds = Array.from({ length: starts }, (_, start) => seed + 1_000_003 * start);
  const runs = yield* inTurn(seeds, (each) =>
    trainWithShare(learner, data, { ...settings, seed: each }),
  );
  const { run, logs, scored } = runs
    .map((run) => {
      const predicted = logProbabilitiesUnder(learner, run.grammar, data, seed);
      return { run, logs: predicted.logs, scored: score(data.counts, predicted) };
    })
    .reduce((a, b) => (b.scored.flooredLogLikelihood > a.scored.flooredLogLikelihood ? b : a));
  const probabilities = logs.map(Math.exp);
  const diagnostics = run.diagnostics.map((each) => ({
    ...each,
    message: `${name}: ${each.message}`,
  }));
  if (scored.missedTokens > 0) diagnostics.push(missed(name, data, probabilities, scored));
  const matching = frequencyMatching(data, probabilities);
  return { name, grammar: run.grammar, ...scored, probabilities, matching, diagnostics };
}

function missed(
  name: string,
  data: Dataset,
  probabilities: Float64Array,
  { sampling }: Score,
): Diagnostic {
  const surfaces = [...data.counts.keys()].filter(
    (s) => data.counts[s] > 0 && probabilities[s] === 0,
  );
  const forms = nameForms(data, surfaces);
  const listed = listNames([...new Set(forms)], 3);
  const message = sampling
    ? `${name} has no log-likelihood: in ${formatCount(sampling.samples)} evaluations it never gave the attested ${listed}. Such a form is either very rare under the model or, if harmonically bounded, impossible.`
    : `${name} has no log-likelihood: it gives probability 0 to the attested ${listed}.`;
  return { kind: "zero-probability", constraints: [], message };
}
