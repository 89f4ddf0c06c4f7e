import type { Dataset } from "../data/dataset.js";
import type { Weighting } from "../data/weighting.js";
import { mention } from "../mention.js";
import { type GivenOptions, resolveOptions } from "../options.js";
import { InputError } from "../problems.js";
import type { Random } from "../random/random.js";
import type { Evaluation, Evaluator } from "./evaluator.js";
import { blamingModel } from "./faults.js";
import { hg } from "./hg.js";
import { maxent } from "./maxent.js";
import { noisyHg } from "./noisy-hg.js";
import { ot, stochasticOt } from "./ot.js";

/** An evaluator's id with its options: the part of a grammar that says how it is read. */
export interface ModelSpec {
  id: string;
  options?: GivenOptions;
  /** True for a model that a user wrote. */
  custom?: true;
  /** That model's code. It is not enumerable, so a grammar can still be saved or sent to a worker. */
  readonly evaluator?: Evaluator;
}

export type BuiltInModelId = "maxent" | "hg" | "ot" | "noisy-hg" | "stochastic-ot";

/**
 * A built-in model's id or a user's evaluator, each with its defaults, or a spec with options.
 * `Id` lets the compiler refuse a misspelt id, while a `string` is checked when the program runs.
 */
export type Model<Id extends string = string> =
  | (string extends Id ? Id : Id extends BuiltInModelId ? Id : BuiltInModelId)
  | ModelSpec
  | Evaluator;

export const evaluators: readonly Evaluator[] = [maxent, hg, ot, noisyHg, stochasticOt];

export function evaluatorOf(model: Model): Evaluator {
  const { id, custom, evaluator } = toSpec(model);
  const builtIn = evaluators.find((each) => each.id === id);
  if (evaluator && builtIn && evaluator !== builtIn) {
    throw new InputError(`A built-in model has the id "${id}", so give yours another.`);
  }
  const found = evaluator ?? builtIn;
  if (found) return found;
  throw new InputError(
    custom
      ? `The model "${id}" is not built in, and a saved file holds no code. Supply it with ${mention("model")}.`
      : `There is no model "${id}". The models are ${evaluators.map((each) => each.id).join(", ")}.`,
  );
}

/**
 * Checks a model and writes its defaults out, so that a saved grammar never depends on them. If
 * `earlier` has the same id, it supplies whatever the model leaves unsaid.
 */
export function resolveModel(model: Model, earlier?: ModelSpec): ModelSpec {
  const spec = toSpec(model);
  const inherited = earlier?.id === spec.id ? earlier : undefined;
  const evaluator = evaluatorOf(inherited && !spec.evaluator ? inherited : spec);
  const given = { ...inherited?.options, ...spec.options };
  const options = resolveOptions(evaluator.options, given, `The model ${spec.id}`);
  const resolved = Object.keys(options).length > 0 ? { id: spec.id, options } : { id: spec.id };
  if (evaluators.includes(evaluator)) return resolved;
  return Object.defineProperty({ ...resolved, custom: true }, "evaluator", { value: evaluator });
}

function toSpec(model: Model): ModelSpec {
  if (typeof model === "string") return { id: model };
  return "start" in model ? { id: model.id, evaluator: model } : model;
}

export function startEvaluation(
  model: Model,
  data: Dataset,
  weighting: Weighting,
  random: Random,
): Evaluation {
  const evaluator = evaluatorOf(model);
  const options = resolveOptions(evaluator.options, resolveModel(model).options);
  const start = (): Evaluation => evaluator.start(data, weighting, random, options);
  return evaluators.includes(evaluator) ? start() : blamingModel(evaluator.id, start);
}
