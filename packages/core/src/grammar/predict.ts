import { between, finish } from "../chunks.js";
import { type Dataset, owners, tableauTokens } from "../data/dataset.js";
import { type Diagnostic, listNames } from "../problems.js";
import { formatCount } from "../wording.js";
import {
  type Distribution,
  distributionInChunks,
  logLikelihoodOf,
  type Sampling,
  type SamplingOptions,
} from "./distribution.js";
import type { Grammar } from "./grammar.js";

/** One surface form of one tableau. The last three fields are probabilities. */
export interface Prediction {
  tableau: number;
  input: string;
  output: string;
  count: number;
  /** Null in a tableau with no observations. */
  observed: number | null;
  predicted: number;
  /** Without the UR constraints. */
  grammarOnly: number;
}

/** How well a grammar does on some data. */
export interface Assessment {
  /** Null, with a diagnostic, if an attested form has probability 0. */
  logLikelihood: number | null;
  sampling: Sampling | null;
  diagnostics: Diagnostic[];
}

export interface Predictions extends Assessment {
  /** In the order of the data's surfaces. */
  predictions: Prediction[];
}

/**
 * The probability of each surface form beside its observed share, and the log-likelihood.
 *
 * @example
 * const { predictions, logLikelihood } = predict(data, grammar);
 */
export function predict(data: Dataset, grammar: Grammar, options?: SamplingOptions): Predictions {
  const { list, ...assessment } = finish(predictLazily(data, grammar, options));
  return { predictions: list(), ...assessment };
}

export interface LazyPredictions extends Assessment {
  /** The predictions, or only the first so many. */
  list(most?: number): Prediction[];
}

/**
 * Like `predict`, for a caller that may show few of a large lexicon's rows, or none. It pauses
 * while it samples, with the share that is done.
 */
export function* predictLazily(
  data: Dataset,
  grammar: Grammar,
  options?: SamplingOptions,
): Generator<number, LazyPredictions> {
  const hasLexicon = grammar.lexical.length > 0;
  const full = yield* between(
    0,
    hasLexicon ? 0.5 : 1,
    distributionInChunks(data, grammar, options),
  );
  const bare = hasLexicon
    ? yield* between(0.5, 1, distributionInChunks(data, { ...grammar, lexical: [] }, options))
    : full;

  function list(most = Infinity): Prediction[] {
    const { words, tableauWord, surfaceStart, surfaces, counts } = data;
    const predictions: Prediction[] = [];
    for (let tableau = 0; tableau < tableauWord.length && predictions.length < most; tableau++) {
      const tokens = tableauTokens(data, tableau);
      for (let s = surfaceStart[tableau]; s < Math.min(most, surfaceStart[tableau + 1]); s++) {
        predictions.push({
          tableau,
          input: words[tableauWord[tableau]],
          output: surfaces[s],
          count: counts[s],
          observed: tokens > 0 ? counts[s] / tokens : null,
          predicted: Math.exp(full.logSurface[s]),
          grammarOnly: Math.exp(bare.logSurface[s]),
        });
      }
    }
    return predictions;
  }

  return { list, ...assess(data, { ...full, sampling: full.sampling ?? bare.sampling }) };
}

/** What `predict` gives, less the row for each surface form. */
export function assess(data: Dataset, { logSurface, sampling }: Distribution): Assessment {
  const logLikelihood = logLikelihoodOf(data.counts, logSurface);
  const impossible = logLikelihood === -Infinity ? impossibleForms(data, logSurface) : [];
  return {
    logLikelihood: impossible.length > 0 ? null : logLikelihood,
    sampling,
    diagnostics: describe(impossible, sampling),
  };
}

function impossibleForms(data: Dataset, logSurface: Float64Array): string[] {
  const tableauOf = owners(data.surfaceStart);
  return data.surfaces.flatMap((output, s) =>
    data.counts[s] > 0 && logSurface[s] === -Infinity
      ? [`${data.words[data.tableauWord[tableauOf[s]]]} → ${output}`]
      : [],
  );
}

function describe(impossible: string[], sampling: Sampling | null): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  if (sampling) {
    const message = `Probabilities are estimated from up to ${formatCount(sampling.samples)} evaluations of each tableau, with a standard error of at most ${sampling.standardError.toPrecision(2)}.`;
    diagnostics.push({ kind: "sampled", constraints: [], message });
  }
  if (impossible.length > 0) {
    const message = `There is no log-likelihood, because the grammar ${sampling ? "never produced" : "gives probability 0 to"} the attested ${listNames(impossible, 3)}.`;
    diagnostics.push({ kind: "zero-probability", constraints: [], message });
  }
  return diagnostics;
}
