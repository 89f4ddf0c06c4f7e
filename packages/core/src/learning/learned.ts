import type { SamplingOptions } from "../grammar/distribution.js";
import { type FittedModel, fittedGrammar } from "../grammar/fitted.js";
import { type Grammar, weightsByName } from "../grammar/grammar.js";
import type { OptionSpecs } from "../options.js";
import { InputError } from "../problems.js";
import type { Learner } from "./learner.js";

/**
 * What any learner has learned, as something that gives probabilities.
 *
 * @example
 * fittedModel(perceptron, train(perceptron, data).grammar).logProbabilities(data);
 */
export function fittedModel<Data, Learned>(
  { id, learns }: Learner<OptionSpecs, Data, Learned>,
  learned: Learned,
  options?: SamplingOptions,
): FittedModel<Data> {
  if (!learns) return fittedGrammar(learned as Grammar, options) as FittedModel<Data>;
  if (learns.fitted) return learns.fitted(learned, options);
  throw new InputError(`What the learner ${id} learns gives no probabilities to score.`);
}

/** The numbers that describe what any learner has learned. */
export function summariseLearned<Data, Learned>(
  { learns }: Learner<OptionSpecs, Data, Learned>,
  learned: Learned,
): { weights: Record<string, number>; urConstraints: number } {
  if (learns) return { weights: learns.weights?.(learned) ?? {}, urConstraints: 0 };
  const grammar = learned as Grammar;
  const weights = Object.fromEntries(weightsByName(grammar));
  return { weights, urConstraints: grammar.lexical.length };
}
