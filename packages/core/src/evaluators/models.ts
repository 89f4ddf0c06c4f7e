import type { Dataset } from "../data/dataset.js";
import type { Weighting } from "../grammar/weighting.js";
import { type GivenOptions, resolveOptions } from "../options.js";
import { InputError } from "../problems.js";
import type { Random } from "../random/random.js";
import type { Evaluation, Evaluator } from "./evaluator.js";
import { hg } from "./hg.js";
import { maxent } from "./maxent.js";
import { noisyHg } from "./noisy-hg.js";
import { ot, stochasticOt } from "./ot.js";

/** An evaluator's id with its options: the part of a grammar that says how it is read. */
export interface ModelSpec {
  id: string;
  options?: GivenOptions;
}

/** An id alone stands for that model with its defaults. */
export type Model = ModelSpec | string;

export const evaluators: readonly Evaluator[] = [maxent, hg, ot, noisyHg, stochasticOt];

export function evaluatorOf(model: Model): Evaluator {
  const id = typeof model === "string" ? model : model.id;
  const evaluator = evaluators.find((each) => each.id === id);
  if (evaluator) return evaluator;
  const ids = evaluators.map((each) => each.id).join(", ");
  throw new InputError(`There is no model "${id}". The models are ${ids}.`);
}

/** Checks a model and writes its defaults out, so that a saved grammar never depends on them. */
export function resolveModel(model: Model): ModelSpec {
  const { id, options: specs } = evaluatorOf(model);
  const given = typeof model === "string" ? {} : (model.options ?? {});
  const options = resolveOptions(specs, given, `The model ${id}`);
  return Object.keys(options).length > 0 ? { id, options } : { id };
}

export function startEvaluation(
  model: Model,
  data: Dataset,
  weighting: Weighting,
  random: Random,
): Evaluation {
  const evaluator = evaluatorOf(model);
  const options = resolveOptions(evaluator.options, resolveModel(model).options);
  return evaluator.start(data, weighting, random, options);
}
