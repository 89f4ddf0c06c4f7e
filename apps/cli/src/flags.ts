import {
  type Chosen,
  type Given,
  type Parameter,
  type Parameters,
  readParameter,
} from "@harmonia/analyses";
import type { OptionValue } from "@harmonia/core";
import { optionLabel } from "@harmonia/core/authoring";
import { type Command, Option } from "commander";
import { OutputOption } from "./output/files.js";

const PLACEHOLDERS = {
  number: "number",
  choice: "choice",
  list: "text",
  text: "text",
  data: "data",
  file: "file",
  files: "files...",
  output: "file",
};

/** Adds a flag for each option, those for outputs last. Defaults stay with the declarations. */
export function addFlags(command: Command, specs: Parameters): void {
  const isOutput = ([, { group }]: [string, Parameter]): number => Number(group === "Output");
  for (const [name, spec] of Object.entries(specs).sort((a, b) => isOutput(a) - isOutput(b))) {
    command.optionsGroup(`${spec.group ?? "Options"}:`).addOption(flagOf(name, spec));
  }
}

/** The values of those flags that the user gave. */
export function givenOptions(command: Command, specs: Parameters): Given {
  const given = Object.keys(specs).filter((name) => command.getOptionValueSource(name) === "cli");
  return Object.fromEntries(given.map((name) => [name, command.getOptionValue(name)]));
}

/** Picks a flag's value out of the command line before it is parsed, since other flags depend on it. */
export function chosenIn(words: readonly string[]): Chosen {
  const split = words.flatMap((word) => (word.startsWith("--") ? word.split(/=(.*)/s) : word));
  return (name: string): string | undefined => {
    const at = split.lastIndexOf(`--${optionLabel(name)}`);
    return at < 0 ? undefined : split[at + 1];
  };
}

function flagOf(name: string, spec: Parameter): Option {
  const label = optionLabel(name);
  if (spec.kind === "flag") {
    return spec.default
      ? new Option(`--no-${label}`, `do not ${spec.help}`)
      : new Option(`${spec.alias ? `--${optionLabel(spec.alias)}, ` : ""}--${label}`, spec.help);
  }
  const flags = `${name === "out" ? "-o, " : ""}--${label} <${spec.placeholder ?? PLACEHOLDERS[spec.kind]}>`;
  const option = new (spec.kind === "output" ? OutputOption : Option)(flags, describe(spec));
  return option.argParser((text, earlier?: OptionValue) =>
    Array.isArray(earlier) ? [...earlier, text] : readParameter(name, spec, text),
  );
}

function describe(spec: Parameter): string {
  const fallback =
    ("default" in spec ? spec.default : undefined) ?? ("unset" in spec ? spec.unset : undefined);
  const details = [
    spec.kind === "choice" && spec.choices.join(", "),
    spec.kind === "list" && "may be repeated",
    spec.required && "required",
    fallback !== undefined && `default: ${fallback}`,
  ].filter(Boolean);
  return details.length > 0 ? `${spec.help} (${details.join("; ")})` : spec.help;
}
