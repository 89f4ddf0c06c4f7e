import { type Model, type ModelSpec, resolveModel } from "../evaluators/models.js";
import type { Grammar } from "../grammar/grammar.js";
import {
  type OptionSpecs,
  type OptionsFor,
  type OptionValues,
  resolveOptions,
} from "../options.js";
import { InputError, listNames } from "../problems.js";
import { createRandom } from "../random/random.js";
import type { Learner, Run } from "./learner.js";

/** What a user says about a run. Plain data, so it can be saved or sent to a worker. */
export interface Settings<
  Specs extends OptionSpecs = OptionSpecs,
  Learned = Grammar,
  Id extends string = string,
> {
  model?: Model<Id>;
  steps?: number;
  seed?: number;
  options?: OptionsFor<Specs>;
  initial?: Learned;
}

export interface ResolvedSettings<Learned = Grammar> extends Settings<OptionSpecs, Learned> {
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
export function resolveSettings<Data, Learned>(
  learner: Learner<OptionSpecs, Data, Learned>,
  settings: Settings<OptionSpecs, Learned> = {},
): ResolvedSettings<Learned> {
  const { model: given, steps = learner.steps, seed, options, initial, ...others } = settings;
  const owner = `The learner ${learner.id}`;
  refuseUnknown(others, learner.options);
  const model = resolveModel(given ?? learner.defaultModel ?? learner.models?.[0] ?? "maxent");
  if (learner.models && !learner.models.includes(model.id)) {
    throw new InputError(`${owner} works with ${learner.models.join(", ")}, not with ${model.id}.`);
  }
  return {
    model,
    ...resolveOptions(runOptions, { steps, seed }),
    options: resolveOptions(learner.options, options, owner),
    initial,
  };
}

function refuseUnknown(others: object, specs: OptionSpecs): void {
  const unknown = Object.entries(others).flatMap(([name, value]) =>
    value === undefined ? [] : name,
  );
  if (unknown.length === 0) return;
  const misplaced = unknown.find((name) => Object.hasOwn(specs, name));
  const remedy = misplaced
    ? `A learner's own options go under "options", as in { options: { ${misplaced}: … } }.`
    : "The settings are model, steps, seed, options and initial.";
  throw new InputError(`A run has no setting ${listNames(unknown)}. ${remedy}`);
}

export function startRun<Data, Learned>(
  learner: Learner<OptionSpecs, Data, Learned>,
  data: Data,
  settings?: Settings<OptionSpecs, Learned>,
): Run<Learned> {
  const { seed, ...run } = resolveSettings(learner, settings);
  return learner.start(data, { ...run, random: createRandom(seed) });
}
