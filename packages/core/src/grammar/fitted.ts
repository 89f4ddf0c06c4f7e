import type { Dataset } from "../data/dataset.js";
import {
  type Distribution,
  distribution,
  type Sampling,
  type SamplingOptions,
} from "./distribution.js";
import { defaultSamples } from "./estimate.js";
import type { Grammar } from "./grammar.js";

/** Anything that gives probabilities. Cross-validation, ratings and simulation ask for no more. */
export interface FittedModel<Data = Dataset> {
  /** A natural logarithm for each of the data's `counts`: in tableaux, for each surface form. */
  logProbabilities(data: Data): Float64Array;
  /** Says how good they are, where they are estimates. Null or left out: they are exact. */
  sampling?(data: Data): Sampling | null;
}

/**
 * A grammar as something that gives probabilities.
 *
 * @example
 * fittedGrammar(grammar).logProbabilities(data);
 */
export function fittedGrammar(grammar: Grammar, options?: SamplingOptions): FittedModel {
  const known = new WeakMap<Dataset, Distribution>();
  const on = (data: Dataset): Distribution => {
    // Those who score a model work out its error from one number of samples for every tableau.
    const samples = options?.samples ?? defaultSamples(data);
    const found = known.get(data) ?? distribution(data, grammar, { ...options, samples });
    known.set(data, found);
    return found;
  };
  return {
    logProbabilities: (data: Dataset): Float64Array => on(data).logSurface,
    sampling: (data: Dataset): Sampling | null => on(data).sampling,
  };
}
