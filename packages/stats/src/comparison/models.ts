import {
  type Dataset,
  type Diagnostic,
  finish,
  type Grammar,
  type Learner,
  type Settings,
} from "@harmonia/core";
import { formatCount, listNames, owners } from "@harmonia/core/authoring";
import { batch } from "@harmonia/learner-batch";
import { simulatedLikelihood } from "@harmonia/learner-simulated-likelihood";
import { type FrequencyMatching, frequencyMatching } from "./frequency-matching.js";
import { inTurn, trainWithShare } from "./progress.js";
import { type Score, score } from "./score.js";

/** A way of getting a grammar from data. */
export interface Entrant {
  name: string;
  learner: Learner;
  settings?: Settings;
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

export interface ModelFit extends Score {
  name: string;
  grammar: Grammar;
  /** For each surface of the data; 0 in tableaux with no tokens. */
  probabilities: Float64Array;
  matching: FrequencyMatching;
  diagnostics: Diagnostic[];
}

export interface ModelSettings {
  entrants?: readonly Entrant[];
  seed?: number;
}

/** Trains each entrant on the data, and scores them all alike. */
export function compareModels(data: Dataset, settings?: ModelSettings): ModelFit[] {
  return finish(compareModelsInChunks(data, settings));
}

export function compareModelsInChunks(
  data: Dataset,
  { entrants = frameworks, seed = 1 }: ModelSettings = {},
): Generator<number, ModelFit[]> {
  return inTurn(entrants, function* ({ name, learner, settings, starts = 1 }): Generator<
    number,
    ModelFit
  > {
    const seeds = Array.from({ length: starts }, (_, start) => seed + 1_000_003 * start);
    const runs = yield* inTurn(seeds, (each) =>
      trainWithShare(learner, data, { ...settings, seed: each }),
    );
    const {
      grammar,
      diagnostics: own,
      score: scored,
      probabilities,
    } = runs
      .map((run) => ({ ...run, ...score(data, run.grammar, seed) }))
      .reduce((a, b) => (b.score.flooredLogLikelihood > a.score.flooredLogLikelihood ? b : a));
    const diagnostics = own.map((each) => ({ ...each, message: `${name}: ${each.message}` }));
    if (scored.missedTokens > 0) diagnostics.push(missed(name, data, probabilities, scored));
    return {
      name,
      grammar,
      ...scored,
      probabilities,
      matching: frequencyMatching(data, probabilities),
      diagnostics,
    };
  });
}

function missed(
  name: string,
  data: Dataset,
  probabilities: Float64Array,
  { sampling }: Score,
): Diagnostic {
  const forms = Array.from(owners(data.surfaceStart)).flatMap((tableau, s) =>
    data.counts[s] > 0 && probabilities[s] === 0
      ? `${data.words[data.tableauWord[tableau]]} → ${data.surfaces[s]}`
      : [],
  );
  const listed = listNames([...new Set(forms)], 3);
  const message = sampling
    ? `${name} has no log-likelihood: in ${formatCount(sampling.samples)} evaluations it never gave the attested ${listed}. Such a form is either very rare under the model or, if harmonically bounded, impossible.`
    : `${name} has no log-likelihood: it gives probability 0 to the attested ${listed}.`;
  return { kind: "zero-probability", constraints: [], message };
}
