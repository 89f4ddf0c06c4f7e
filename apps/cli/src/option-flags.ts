import type { GivenOptions, OptionSpec, OptionSpecs, OptionValue } from "@harmonia/core";
import { optionLabel, readOption } from "@harmonia/core/authoring";
import { type Command, Option } from "commander";

/** Adds a flag for each declared option. Defaults stay with the declarations. */
export function addOptionFlags(command: Command, specs: OptionSpecs): void {
  for (const [name, spec] of Object.entries(specs)) {
    if (spec.kind === "data") continue;
    const label = optionLabel(name);
    if (spec.kind === "flag") {
      const help = spec.default ? `do not ${spec.help}` : spec.help;
      command.addOption(new Option(`--${spec.default ? "no-" : ""}${label}`, help));
    } else {
      const option = new Option(`--${label} <${PLACEHOLDERS[spec.kind]}>`, describe(spec));
      command.addOption(
        option.argParser((text, earlier?: OptionValue) =>
          Array.isArray(earlier) ? [...earlier, text] : readOption(name, spec, text),
        ),
      );
    }
  }
}

/** The values of those flags that the user gave. */
export function givenOptions(command: Command, specs: OptionSpecs): GivenOptions {
  const given = Object.keys(specs).filter((name) => command.getOptionValueSource(name) === "cli");
  return Object.fromEntries(given.map((name) => [name, command.getOptionValue(name)]));
}

/** A commander parser for a flag that takes a number: `numberFlag("sigma", { above: 0 })`. */
export function numberFlag(
  name: string,
  limits: { min?: number; above?: number; max?: number; whole?: true } = {},
): (text: string) => number {
  return (text: string): number =>
    readOption(name, { kind: "number", help: "", ...limits }, text) as number;
}

const PLACEHOLDERS = { number: "number", choice: "choice", list: "text" };

function describe(spec: OptionSpec): string {
  const details = [
    spec.kind === "choice" && spec.choices.join(", "),
    spec.kind === "list" && "may be repeated",
    (spec.default ?? spec.unset) !== undefined && `default: ${spec.default ?? spec.unset}`,
  ].filter(Boolean);
  return details.length > 0 ? `${spec.help} (${details.join("; ")})` : spec.help;
}
