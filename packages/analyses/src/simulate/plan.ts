import { type Diagnostic, InputError, type Learner } from "@harmonia/core";
import { perceptron } from "@harmonia/learner-perceptron";
import {
  defineStudy,
  type Level,
  type Simulation,
  type Study,
  studyOptions,
} from "@harmonia/simulation";
import type { Request } from "../analysis.js";
import type { Host } from "../host.js";
import { loadLearner } from "../inputs/learners.js";
import { chosenLearner } from "../inputs/learning.js";
import { loadModel } from "../inputs/model.js";
import type { Loader } from "../inputs/modules.js";
import { loadTableaux, tableauxOptions } from "../inputs/tableaux.js";
import { type Given, pick, withFields } from "../parameters.js";

export const defaultLearner: Learner = perceptron;

export const planOptions = {
  ...tableauxOptions,
  ...withFields(
    {
      ...studyOptions,
      sweep: {
        kind: "list",
        help: "an option and the values to try, such as decay-rate=0.001,0.0001",
      },
      test: {
        kind: "file",
        help: "other tableaux with counts, such as wug data, to score each run on",
      },
    } as const,
    { group: "Study" },
  ),
};

/** A study with its learner and data, ready to run. */
export interface Plan extends Simulation {
  notes: Diagnostic[];
}

export async function planStudy(
  { subjects: [file], options }: Request<typeof planOptions>,
  host: Host,
): Promise<Plan> {
  const { learner, settings } = await chosenLearner(host, options, defaultLearner);
  const sweep = readSweep(options.sweep ?? []);
  const study = defineStudy(learner, { ...pick(studyOptions, options), settings, sweep });
  return { learner, study, ...(await loadStudyData(host, file, options)) };
}

export async function loadStudyData(
  host: Host,
  file: string,
  options: Given<typeof planOptions>,
): Promise<Pick<Plan, "data" | "test" | "notes">> {
  const { data, notes } = await loadTableaux(host, file, options);
  const test = options.test ? await loadTableaux(host, options.test, options) : undefined;
  return { data, test: test?.data, notes: [...notes, ...(test?.notes ?? [])] };
}

/** A study that was saved or sent, with the learner and model that its options name. */
export async function restoreStudy(
  host: Loader,
  options: { learner?: unknown; model?: unknown },
  saved: Study,
): Promise<Pick<Plan, "learner" | "study">> {
  const learner = await loadLearner(host, `${options.learner ?? defaultLearner.id}`);
  const evaluator = options.model ? await loadModel(host, `${options.model}`) : undefined;
  const settings = { ...saved.settings, model: { ...saved.settings.model, evaluator } };
  return { learner, study: defineStudy(learner, { ...saved, settings }) };
}

function readSweep(lines: readonly string[]): Record<string, Level[]> {
  const sweep = new Map<string, Level[]>();
  for (const line of lines) {
    const [, label, values] = /^-*([\w-]+)=(.+)$/.exec(line) ?? [];
    if (!label) throw new InputError(`A sweep looks like rate=0.1,0.01. "${line}" is not one.`);
    const name = label.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    sweep.set(name, [...(sweep.get(name) ?? []), ...values.split(",")]);
  }
  return Object.fromEntries(sweep);
}
