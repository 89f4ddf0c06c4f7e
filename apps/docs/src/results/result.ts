import { optionLabel } from "@harmonia/core/authoring";
import type { Inputs } from "../engine/inputs.js";
import type { Outcome } from "../engine/outcome.js";
import { commandOf } from "./command-line.js";

/** An outcome, with what it takes to make it again. Plain data, so it outlasts a reload. */
export interface Result extends Outcome {
  /** Begins the names of its files. */
  name: string;
  /** The words after `harmonia`. */
  command: string[];
  seconds?: number;
  /** Which data, options and grammar it came from, in words. */
  about?: string;
  /** The versions of the data and of the form that it was made from. */
  basis?: Basis;
}

export interface Basis {
  data: string;
  form: string;
}

/** `about` names the data and any grammar. */
export function resultOf(
  id: string,
  inputs: Inputs,
  outcome: Outcome,
  name: string,
  about: string,
): Result {
  return {
    ...outcome,
    name,
    command: commandOf(id, { ...inputs, options: { ...inputs.options, ...outcome.stoppedAs } }),
    about: `${about} Options: ${optionsInWords(inputs) || "the defaults"}.`,
  };
}

/** Empty if all are at their defaults. */
export function optionsInWords({ options, files }: Inputs): string {
  const phrases = Object.entries(options).map(([option, value]) => {
    const label = optionLabel(option).replaceAll("-", " ");
    if (typeof value === "boolean") return value ? label : `${label} off`;
    return `${label} ${Object.hasOwn(files, `${value}`) ? "as given" : value}`;
  });
  return phrases.join("; ");
}

/** Why a result is no longer current, if it is not. */
export function staleness({ basis }: Result, present: Basis): string | undefined {
  if (!basis) return "This result is from an earlier Harmonia.";
  const changed = [
    basis.data !== present.data && "data",
    basis.form !== present.form && "options",
  ].filter(Boolean);
  return changed.length > 0
    ? `The ${changed.join(" and the ")} have changed since this run.`
    : undefined;
}
