import type { GivenOptions, OptionSpecs } from "@harmonia/core";
import { readApriori } from "@harmonia/corpus";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { givenOptions } from "../option-flags.js";
import { loadFile } from "./table.js";

export function addAprioriFileFlag(command: Command): void {
  command.option("--apriori-file <file>", "a-priori rankings, as OTSoft's table or a line each");
}

/** The options given as flags, with the rankings of `--apriori-file` added to `apriori`. */
export async function optionsWithApriori(
  command: Command,
  context: Context,
  specs: OptionSpecs,
): Promise<GivenOptions> {
  const options = givenOptions(command, specs);
  const name = command.opts<{ aprioriFile?: string }>().aprioriFile;
  if (!name) return options;
  const listed = await readApriori((await loadFile(context, name)).bytes, { name });
  return { ...options, apriori: [...((options.apriori as string[]) ?? []), ...listed] };
}
