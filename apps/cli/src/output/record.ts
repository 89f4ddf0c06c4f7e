import type { Provenance } from "@harmonia/analyses";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { version } from "../version.js";
import { OutputOption } from "./files.js";

const PRESENTATION = [
  "json",
  "timing",
  "replace",
  "predictions",
  "fragment",
  "tables",
  "figures",
  "figureFormat",
  "workers",
];

export async function provenance<Settings>(
  command: Command,
  context: Context,
  settings?: Settings,
): Promise<Provenance<Settings>> {
  const names = command.options
    .filter((option) => !(option instanceof OutputOption))
    .map((option) => option.attributeName())
    .filter((name) => !PRESENTATION.includes(name) && command.getOptionValueSource(name) === "cli");
  return {
    harmonia: version,
    command: command.name(),
    arguments: command.args,
    inputs: await context.checksums(),
    flags: Object.fromEntries(names.map((name) => [name, command.getOptionValue(name)])),
    settings,
  };
}
