import {
  type Dataset,
  fittedGrammar,
  fittedModel,
  type Grammar,
  InputError,
  type Learner,
  type Observations,
  type OptionSpecs,
} from "@harmonia/core";
import {
  addDefinedConstraints,
  evaluatorOf,
  evaluators,
  isDataset,
  tableauTokens,
} from "@harmonia/core/authoring";
import { poolTableaux } from "@harmonia/maxent";

export interface LogProbabilities {
  /** One for each count. In a tableau with no tokens they may be −Infinity. */
  logs: Float64Array;
  /** For a noisy model: evaluations of each tableau, and the error that leaves in the likelihood. */
  sampling: { samples: number; standardError: number } | null;
}

/** What any learner's result says of the observed data. */
export function logProbabilitiesUnder<Data extends Observations, Learned>(
  learner: Learner<OptionSpecs, Data, Learned>,
  learned: Learned,
  data: Data,
  seed = 1,
): LogProbabilities {
  const grammar = learner.learns ? null : (learned as Grammar);
  // Only the built-in models are known to look at nothing but violations.
  if (grammar && isDataset(data) && evaluators.includes(evaluatorOf(grammar.model))) {
    return underGrammar(addDefinedConstraints(data, grammar), grammar, seed);
  }
  const model = fittedModel(learner, learned, { seed });
  const logs = model.logProbabilities(data);
  if (logs.length !== data.counts.length || logs.some(Number.isNaN)) {
    throw new InputError(
      `What the learner ${learner.id} learned must give a log probability for each of the ${data.counts.length} counts.`,
    );
  }
  const samples = model.sampling?.(data)?.samples;
  return { logs, sampling: samples && isDataset(data) ? samplingOf(data, logs, samples) : null };
}

/** Evaluations of each tableau under a noisy model: enough to score this many `rows` in all. */
const SAMPLES = { fewest: 1000, most: 1e6, rows: 1e7 };

/** Tableaux that are alike are evaluated once, which leaves time for more samples of each. */
function underGrammar(given: Dataset, grammar: Grammar, seed: number): LogProbabilities {
  const { data, surfaceOf } = poolTableaux(given, grammar.lexical.length > 0);
  const { fewest, most, rows } = SAMPLES;
  const samples = Math.min(
    most,
    fewest * Math.max(1, Math.floor(rows / fewest / data.rowSurface.length)),
  );
  const model = fittedGrammar(grammar, { seed, samples });
  const pooled = model.logProbabilities(data);
  return {
    logs: Float64Array.from(surfaceOf, (s) => (s < 0 ? -Infinity : pooled[s])),
    sampling: model.sampling?.(data) ? samplingOf(data, pooled, samples) : null,
  };
}

/** By the delta method, from each tableau's multinomial sample, over the forms that came up. */
function samplingOf(
  data: Dataset,
  logs: Float64Array,
  samples: number,
): LogProbabilities["sampling"] {
  const seen = {
    ...data,
    counts: data.counts.map((count, s) => (logs[s] > -Infinity ? count : 0)),
  };
  let variance = 0;
  seen.counts.forEach((count, s) => {
    if (count > 0) variance += count ** 2 / Math.exp(logs[s]);
  });
  for (const tableau of data.tableauWord.keys()) variance -= tableauTokens(seen, tableau) ** 2;
  return { samples, standardError: Math.sqrt(Math.max(0, variance) / samples) };
}
