import { type Dataset, tableauTokens } from "../data/dataset.js";
import { type Diagnostic, listNames } from "../problems.js";
import {
  distribution,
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

export interface Predictions {
  /** In the order of the data's surfaces. */
  predictions: Prediction[];
  /** Null, with a diagnostic, if an attested form has probability 0. */
  logLikelihood: number | null;
  sampling: Sampling | null;
  diagnostics: Diagnostic[];
}

export function predict(data: Dataset, grammar: Grammar, options?: SamplingOptions): Predictions {
  const full = distribution(data, grammar, options);
  const bare =
    grammar.lexical.length > 0 ? distribution(data, { ...grammar, lexical: [] }, options) : full;
  const predictions: Prediction[] = [];
  const impossible: string[] = [];
  data.tableauWord.forEach((word, tableau) => {
    const [input, tokens] = [data.words[word], tableauTokens(data, tableau)];
    for (let s = data.surfaceStart[tableau]; s < data.surfaceStart[tableau + 1]; s++) {
      const [output, count] = [data.surfaces[s], data.counts[s]];
      if (count > 0 && full.logSurface[s] === -Infinity) impossible.push(`${input} → ${output}`);
      predictions.push({
        tableau,
        input,
        output,
        count,
        observed: tokens > 0 ? count / tokens : null,
        predicted: Math.exp(full.logSurface[s]),
        grammarOnly: Math.exp(bare.logSurface[s]),
      });
    }
  });
  const sampling = full.sampling ?? bare.sampling;
  return {
    predictions,
    logLikelihood: impossible.length > 0 ? null : logLikelihoodOf(data.counts, full.logSurface),
    sampling,
    diagnostics: describe(impossible, sampling),
  };
}

function describe(impossible: string[], sampling: Sampling | null): Diagnostic[] {
  const diagnostics: Diagnostic[] = [];
  if (sampling) {
    const message = `Probabilities are estimated from ${sampling.samples.toLocaleString("en")} evaluations of each tableau, with a standard error of at most ${sampling.standardError.toPrecision(2)}.`;
    diagnostics.push({ kind: "sampled", constraints: [], message });
  }
  if (impossible.length > 0) {
    const message = `There is no log-likelihood, because the grammar ${sampling ? "never produced" : "gives probability 0 to"} the attested ${listNames(impossible, 3)}.`;
    diagnostics.push({ kind: "zero-probability", constraints: [], message });
  }
  return diagnostics;
}
