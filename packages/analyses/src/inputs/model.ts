import type { Evaluator, ModelSpec } from "@harmonia/core";
import { evaluators, resolveModel } from "@harmonia/core/authoring";
import {
  type Given,
  type Parameter,
  type Parameters,
  pick,
  typable,
  withFields,
} from "../parameters.js";
import { builtInOrLoaded, type Loader } from "./modules.js";

/** The option that chooses a model, and the options of every model that it might choose. */
export async function modelOptions(
  host: Loader,
  chosen: string | undefined,
  fallback: string,
  ids: readonly string[] = evaluators.map(({ id }) => id),
): Promise<Parameters> {
  const help = `${ids.join(", ")}, or a module of your own`;
  const model: Parameter = {
    kind: "text",
    placeholder: "id|module",
    suggestions: ids,
    unset: fallback,
    help,
  };
  const specs = optionsOfModels(chosen ? await loadModel(host, chosen) : undefined);
  return withFields({ model, ...specs }, { group: "Model" });
}

/** The model that the options ask for. Whatever they leave unsaid comes from `fallback`. */
export async function chosenModel(
  host: Loader,
  given: Given,
  fallback: ModelSpec,
): Promise<ModelSpec> {
  const evaluator = given.model === undefined ? undefined : await loadModel(host, `${given.model}`);
  const options = pick(optionsOfModels(evaluator), given);
  return resolveModel({ id: evaluator?.id ?? fallback.id, options, evaluator }, fallback);
}

export function loadModel(host: Loader, idOrModule: string): Promise<Evaluator> {
  return builtInOrLoaded(host, idOrModule, "model", evaluators);
}

/** Where two models share an option, the first one's declaration describes it. */
function optionsOfModels(chosen?: Evaluator): Parameters {
  const specs = new Map<string, Parameter>();
  for (const { options } of evaluators) {
    for (const [name, spec] of Object.entries(typable(options))) {
      const model = evaluators.filter((each) => name in each.options).map(({ id }) => id);
      if (!specs.has(name)) specs.set(name, { ...spec, only: { model } });
    }
  }
  const own = chosen && !evaluators.includes(chosen) ? typable(chosen.options) : {};
  return { ...Object.fromEntries(specs), ...own };
}
