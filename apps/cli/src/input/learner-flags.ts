import { InputError, type Learner, type ResolvedSettings } from "@harmonia/core";
import { optionLabel, resolveSettings } from "@harmonia/core/authoring";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { hintAtFlags } from "../flag-hints.js";
import { addOptionFlags, numberFlag } from "../option-flags.js";
import { addAprioriFileFlag, optionsWithApriori } from "./apriori.js";
import { loadGrammar } from "./grammar.js";
import { builtInLearners, loadLearner } from "./learners.js";
import { addModelFlags, modelFromFlags } from "./model-flags.js";
import { claimModule } from "./modules.js";

/**
 * Adds the flags that choose a learner and set it up, and returns that learner. A learner's options
 * are its flags, so it is picked out of the command line before the rest is parsed.
 */
export async function addLearnerFlags(
  command: Command,
  words: string[],
  fallback = "perceptron",
): Promise<Learner> {
  const learner = await loadLearner(chosenLearner(words) ?? fallback);
  const ids = builtInLearners.map(({ id }) => id).join(", ");
  const { steps, model } = resolveSettings(learner);
  command
    .optionsGroup("Run:")
    .option("--learner <id|module>", `${ids}, or a module of your own`, fallback)
    .option("--steps <n>", `length of a run (default: ${steps})`, numberFlag("steps"))
    .option("--seed <n>", "seed of the random numbers (default: 1)", numberFlag("seed"))
    .option("--initial <grammar>", "starting weights: a saved grammar or a table of weights");
  if (learner.options.apriori) addAprioriFileFlag(command);
  addModelFlags(command, model.id);

  const taken = Object.keys(learner.options).find((name) =>
    command.options.some((option) => option.attributeName() === name),
  );
  if (taken) {
    throw new InputError(
      `${learner.id} has an option ${optionLabel(taken)}, a name that is taken.`,
    );
  }
  command.optionsGroup(`Options of ${learner.id} (another --learner has others):`);
  addOptionFlags(command, learner.options);
  hintAtFlags(command, (flag) => {
    const longer = command.options.find(({ long }) => long?.startsWith(`${flag}-`));
    if (longer) return `(Did you mean ${longer.long}?)`;
    const owners = builtInLearners.filter(({ options }) =>
      Object.keys(options).some((name) => `--${optionLabel(name)}` === flag),
    );
    if (owners.length === 0) return undefined;
    const others = owners.map(({ id }) => id).join(" or ");
    return `It goes with --learner ${others}, and the learner here is ${learner.id}. --help lists its options.`;
  });
  return learner;
}

export async function settingsFromFlags(
  command: Command,
  context: Context,
  learner: Learner,
): Promise<ResolvedSettings> {
  const flags = command.opts<{
    learner: string;
    steps?: number;
    seed?: number;
    initial?: string;
  }>();
  if (!builtInLearners.includes(learner)) await claimModule(context, flags.learner);
  return resolveSettings(learner, {
    model: modelFromFlags(command, resolveSettings(learner).model),
    steps: flags.steps,
    seed: flags.seed,
    options: await optionsWithApriori(command, context, learner.options),
    initial: flags.initial ? await loadGrammar(context, flags.initial) : undefined,
  });
}

function chosenLearner(words: string[]): string | undefined {
  const split = words.flatMap((word) =>
    word.startsWith("--learner=") ? word.split(/=(.*)/s) : word,
  );
  const at = split.lastIndexOf("--learner");
  return at < 0 ? undefined : split[at + 1];
}
