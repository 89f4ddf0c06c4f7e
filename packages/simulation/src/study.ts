import {
  type Evaluator,
  type Grammar,
  InputError,
  type Learner,
  type ModelSpec,
  type OptionSpecs,
  type ResolvedSettings,
  type Settings,
} from "@harmonia/core";
import {
  evaluatorOf,
  evaluators,
  formatCount,
  listNames,
  readOption,
  resolveOptions,
  resolveSettings,
} from "@harmonia/core/authoring";

export type Level = number | string | boolean;

export const studyOptions = {
  runs: {
    kind: "number",
    whole: true,
    min: 1,
    max: 1e6,
    default: 10,
    help: "runs of each setting",
  },
  generations: {
    kind: "number",
    whole: true,
    min: 1,
    default: 1,
    help: "learners in each run, each taught by the one before",
  },
  bottleneck: {
    kind: "number",
    whole: true,
    min: 1,
    max: 1e8,
    unset: "it hears its teacher directly",
    help: "size of the corpus that a learner gets from its teacher",
  },
  snapshots: {
    kind: "number",
    whole: true,
    min: 1,
    max: 10_000,
    default: 1,
    help: "evenly spaced times at which each learner is measured; the last is its end",
  },
  holdOut: {
    kind: "number",
    above: 0,
    max: 0.9,
    help: "share of the words to keep from each run and score it on",
  },
} as const;

/** Everything about a simulation but its learner and data. Plain JSON. */
export interface Study<Learned = Grammar> {
  /** Run 1 uses this seed, run 2 the next, and so on, in every setting. */
  settings: ResolvedSettings<Learned>;
  /** Options of the learner or the model, `steps` or `model`, each with the values to try. */
  sweep: Record<string, Level[]>;
  runs: number;
  generations: number;
  bottleneck?: number;
  snapshots: number;
  holdOut?: number;
}

export type StudyPlan<Learned = Grammar> = Partial<Omit<Study, "settings">> & {
  settings?: Settings<OptionSpecs, Learned>;
};

/**
 * Fills in the defaults and checks every setting, so that none can fail hours into a study.
 *
 * @example
 * const study = defineStudy(perceptron, { runs: 50, sweep: { rate: [0.1, 0.01] } });
 */
export function defineStudy<Data, Learned>(
  learner: Learner<OptionSpecs, Data, Learned>,
  plan: StudyPlan<NoInfer<Learned>> = {},
): Study<Learned> {
  const { settings: given, sweep: levels = {}, ...sizes } = plan;
  const settings = resolveSettings(learner, given);
  const sweep = Object.entries(levels).map(([name, values]) => {
    if (values.length === 0) throw new InputError(`The sweep of ${name} has no values.`);
    return [
      name,
      [...new Set(values.map((value) => readLevel(learner.options, settings.model, name, value)))],
    ];
  });
  const study: Study<Learned> = {
    settings,
    sweep: Object.fromEntries(sweep),
    ...resolveOptions(studyOptions, sizes, "A study"),
  };
  const points = settingCount(study) * study.generations * study.snapshots;
  if (points > MOST_GROUPS) {
    throw new InputError(
      `Settings × generations × snapshots come to ${formatCount(points)}; the limit is ${formatCount(MOST_GROUPS)}.`,
    );
  }
  for (let setting = 0; setting < settingCount(study); setting++)
    settingsAt(learner, study, setting);
  return study;
}

/** The summary holds a group of estimates for each setting, generation and snapshot, in memory. */
const MOST_GROUPS = 100_000;

function settingCount({ sweep }: Study<unknown>): number {
  return Object.values(sweep).reduce((count, values) => count * values.length, 1);
}

/** A job is one run of one setting, with all its generations. Jobs count runs fastest. */
export function jobCount(study: Study<unknown>): number {
  return settingCount(study) * study.runs;
}

/** The swept values of a setting, counted from 0. The last option named varies fastest. */
export function levelsAt(study: Study<unknown>, setting: number): Record<string, Level> {
  let stride = settingCount(study);
  const levels = Object.entries(study.sweep).map(([name, values]) => {
    stride /= values.length;
    return [name, values[Math.floor(setting / stride) % values.length]];
  });
  return Object.fromEntries(levels);
}

export function settingsAt<Data, Learned>(
  learner: Learner<OptionSpecs, Data, Learned>,
  study: Study<Learned>,
  setting: number,
): ResolvedSettings<Learned> {
  const base = study.settings;
  const { model: id = base.model.id, steps = base.steps, ...levels } = levelsAt(study, setting);
  const options = { ...base.options };
  const evaluator = evaluatorNamed(String(id), base.model);
  const modelOptions = Object.fromEntries(
    Object.entries(base.model.options ?? {}).filter(([name]) => name in evaluator.options),
  );
  for (const [name, level] of Object.entries(levels)) {
    (name in learner.options ? options : modelOptions)[name] = level;
  }
  const model = { id: evaluator.id, options: modelOptions, evaluator };
  return resolveSettings(learner, { ...base, model, steps: Number(steps), options });
}

/** A built-in model, or the study's own, which a user may have written. */
function evaluatorNamed(id: string, own: ModelSpec): Evaluator {
  return evaluatorOf(id === own.id ? own : id);
}

function readLevel(options: OptionSpecs, model: ModelSpec, name: string, value: Level): Level {
  if (name === "model") return evaluatorNamed(String(value), model).id;
  const specs = new Map([
    ...[...evaluators.toReversed(), ...(model.evaluator ? [model.evaluator] : [])].flatMap((each) =>
      Object.entries(each.options),
    ),
    ...Object.entries(options).filter(([, { kind }]) => kind !== "list" && kind !== "data"),
    ["steps", { kind: "number", whole: true, min: 0, help: "" }],
  ]);
  const spec = specs.get(name);
  if (spec) return readOption(name, spec, value) as Level;
  const known = listNames(["model", ...specs.keys()], 30);
  throw new InputError(`There is no option "${name}" to sweep. There are ${known}.`);
}
