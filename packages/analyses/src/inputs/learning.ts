import { InputError, type Learner, type ResolvedSettings } from "@harmonia/core";
import { mention, optionLabel, resolveSettings } from "@harmonia/core/authoring";
import type { Analysis } from "../analysis.js";
import type { Host } from "../host.js";
import { type Given, type Parameters, pick, typable, withFields } from "../parameters.js";
import { aprioriFile, pickWithApriori } from "./apriori.js";
import { loadGrammar } from "./grammar.js";
import { builtInLearners, loadLearner } from "./learners.js";
import { chosenModel, modelOptions } from "./model.js";

const ids = builtInLearners.map(({ id }) => id);

const runOptions = {
  steps: {
    kind: "number",
    whole: true,
    min: 0,
    max: 1e12,
    help: "length of a run: for an online learner, the number of tokens that it hears",
  },
  seed: { kind: "number", whole: true, default: 1, help: "seed of the random numbers" },
  initial: { kind: "file", help: "starting weights: a saved grammar or a table of weights" },
} as const;

/** What an analysis needs in order to let its user choose a learner and set it up. */
export function choiceOfLearner(fallback: Learner): Pick<Analysis, "moreOptions" | "hint"> {
  return {
    async moreOptions(chosen, host): Promise<Parameters> {
      const learner = await loadLearner(host, chosen("learner") ?? fallback.id);
      const { model, steps } = resolveSettings(learner);
      const help = `${ids.join(", ")}, or a module of your own`;
      const run: Parameters = {
        learner: {
          kind: "text",
          placeholder: "id|module",
          suggestions: ids,
          unset: fallback.id,
          help,
        },
        ...runOptions,
        steps: { ...runOptions.steps, default: steps },
        ...(learner.options.apriori && aprioriFile),
      };
      const shared = {
        ...withFields(run, { group: "Run" }),
        ...(await modelOptions(host, chosen("model"), model.id, learner.models)),
      };
      const taken = Object.keys(learner.options).find((name) => Object.hasOwn(shared, name));
      if (taken) {
        throw new InputError(
          `${learner.id} has an option ${optionLabel(taken)}, a name that is taken.`,
        );
      }
      const group = `Options of ${learner.id} (another learner has others)`;
      return { ...shared, ...withFields(typable(learner.options), { group }) };
    },
    hint(label, chosen): string | undefined {
      const owners = builtInLearners
        .filter(({ options }) => Object.keys(typable(options)).map(optionLabel).includes(label))
        .map(({ id }) => id);
      if (owners.length === 0) return undefined;
      const here = chosen("learner") ?? fallback.id;
      return `It goes with ${mention("learner", owners.join(" or "))}, and the learner here is ${here}.`;
    },
  };
}

/** The learner that the options choose, and the settings of its run. */
export async function chosenLearner(
  host: Host,
  options: Given,
  fallback: Learner,
): Promise<{ learner: Learner; settings: ResolvedSettings }> {
  const learner = await loadLearner(host, `${options.learner ?? fallback.id}`);
  const { steps, seed, initial } = pick(runOptions, options);
  const settings = resolveSettings(learner, {
    model: await chosenModel(host, options, resolveSettings(learner).model),
    steps,
    seed,
    options: await pickWithApriori(host, learner.options, options),
    initial: initial
      ? await loadGrammar(host, initial, { asWritten: options.asWritten === true })
      : undefined,
  });
  return { learner, settings };
}
