import type { Dataset } from "../data/dataset.js";
import { type Model, type ModelSpec, resolveModel } from "../evaluators/models.js";
import type { Grammar } from "../grammar/grammar.js";
import {
  type GivenOptions,
  type OptionSpecs,
  type OptionValues,
  resolveOptions,
} from "../options.js";
import { InputError } from "../problems.js";
import { createRandom } from "../random/random.js";
import type { Learner, Run } from "./learner.js";

/** What a user says about a run. Plain data, so it can be saved or sent to a worker. */
export interface Settings {
  model?: Model;
  steps?: number;
  seed?: number;
  options?: GivenOptions;
  initial?: Grammar;
}

export interface ResolvedSettings extends Settings {
  model: ModelSpec;
  steps: number;
  seed: number;
  options: OptionValues<OptionSpecs>;
}

const runOptions = {
  steps: {
    kind: "number",
    whole: true,
    min: 0,
    max: 1e12,
    default: 5_000_000,
    help: "length of the run",
  },
  seed: { kind: "number", whole: true, default: 1, help: "seed of the random numbers" },
} as const;

/** Checks the settings against the learner's declarations, and fills in its defaults. */
export function resolveSettings(learner: Learner, settings: Settings = {}): ResolvedSettings {
  const owner = `The learner ${learner.id}`;
  const model = resolveModel(settings.model ?? learner.models?.[0] ?? "maxent");
  if (learner.models && !learner.models.includes(model.id)) {
    throw new InputError(`${owner} works with ${learner.models.join(", ")}, not with ${model.id}.`);
  }
  return {
    model,
    ...resolveOptions(runOptions, { steps: settings.steps ?? learner.steps, seed: settings.seed }),
    options: resolveOptions(learner.options, settings.options, owner),
    initial: settings.initial,
  };
}

export function startRun(learner: Learner, data: Dataset, settings?: Settings): Run {
  const { seed, ...run } = resolveSettings(learner, settings);
  return learner.start(data, { ...run, random: createRandom(seed) });
}
