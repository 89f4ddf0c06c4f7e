import type { ModelSpec, OptionSpecs } from "@harmonia/core";
import { evaluators, resolveModel } from "@harmonia/core/authoring";
import type { Command } from "commander";
import { addOptionFlags, givenOptions } from "../option-flags.js";

/** Where two models share an option, the first one's declaration describes it. */
const modelOptions: OptionSpecs = Object.assign(
  {},
  ...evaluators.toReversed().map(({ options }) => options),
);

export function addModelFlags(command: Command, fallback: string): void {
  const ids = evaluators.map(({ id }) => id).join(", ");
  command.optionsGroup("Model:").option("--model <id>", `${ids} (default: ${fallback})`);
  addOptionFlags(command, modelOptions);
}

/** The model that the flags ask for. Whatever they leave unsaid comes from `fallback`. */
export function modelFromFlags(command: Command, fallback: ModelSpec): ModelSpec {
  const { model: id = fallback.id } = command.opts<{ model?: string }>();
  const inherited = id === fallback.id ? fallback.options : {};
  return resolveModel({ id, options: { ...inherited, ...givenOptions(command, modelOptions) } });
}
