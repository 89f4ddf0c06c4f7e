import {
  type Analysis,
  optionsOf,
  type Parameters,
  runAnalysis,
  type Subject,
} from "@harmonia/analyses";
import type { Command } from "commander";
import { setAction } from "./action.js";
import { hintAtFlags } from "./flag-hints.js";
import { addFlags, chosenIn, givenOptions } from "./flags.js";
import { type CommandHost, createHost } from "./host.js";
import { importModule } from "./input/modules.js";
import type { CommandOutcome } from "./outcome.js";
import { withFlags } from "./wording.js";

/** An analysis, or one of the few commands that need files and threads of their own. */
export interface Definition extends Analysis<Parameters, CommandHost, CommandOutcome> {
  /** Its arguments, where there are several kinds. */
  usage?: readonly Subject[];
}

/** Makes a command of a definition. `words` is the whole command line. */
export async function define(
  command: Command,
  definition: Definition,
  words: string[],
): Promise<void> {
  for (const { name, help, optional, many, literal } of definition.usage ?? [definition.subject]) {
    const dotted = many ? `${name}...` : name;
    const piped = literal ? "" : " (- is standard input)";
    command.argument(optional ? `[${dotted}]` : `<${dotted}>`, help + piped);
  }
  const chosen = chosenIn(words);
  const specs = await optionsOf(definition, chosen, { load: importModule });
  addFlags(command, specs);
  hintAtFlags(command, (flag) => {
    const longer = command.options.find(({ long }) => long?.startsWith(`${flag}-`));
    const hint = longer
      ? `(Did you mean ${longer.long}?)`
      : definition.hint?.(flag.slice(2), chosen);
    return hint && withFlags(hint);
  });

  setAction(command, async (context) => {
    const options = givenOptions(command, specs);
    const host = createHost(command, context, definition.keepsWorkOnInterrupt);
    const outcome = await runAnalysis(definition, { subjects: command.args, options }, host);
    const files = [...(outcome.files ?? [])];
    for (const [name, content] of Object.entries(outcome.outputs ?? {})) {
      const path = options[name];
      if (typeof path === "string") files.push({ path, content: await content() });
    }
    return { ...outcome, files };
  });
}
