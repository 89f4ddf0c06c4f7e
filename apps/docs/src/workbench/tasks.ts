import {
  evaluatorOf,
  type GivenOptions,
  type OptionSpecs,
  resolveSettings,
  type Settings,
} from "@harmonia/core";
import { batchOptions } from "@harmonia/learner-batch";
import { rankingOptions, weightingOptions } from "@harmonia/learner-ranking";
import { analysisOptions } from "@harmonia/stats";
import { typologyOptions } from "@harmonia/typology";
import { learnerOf, learners } from "../engine/learners.js";
import type { Outcome, Tableaux } from "../engine/outcome.js";
import type { Job } from "../results/run.js";
import { type Fields, readFields } from "../ui/options.js";

/** Something to run on the tableaux. Its id is its command, and its options that command's flags. */
export interface Task {
  id: string;
  label: string;
  intro: string;
  /** The options that are not folded away. */
  main: readonly string[];
  specs(fields: Fields): OptionSpecs;
  job(tableaux: Tableaux, fields: Fields): Job;
  flags(fields: Fields, outcome: Outcome): GivenOptions;
}

/** A task whose flags are just the options that were changed. */
function plainTask(
  task: Omit<Task, "job" | "flags">,
  perform: (tableaux: Tableaux, options: GivenOptions) => Job["perform"],
): Task {
  const flags = (fields: Fields): GivenOptions => readFields(task.specs(fields), fields);
  return {
    ...task,
    flags,
    job: (tableaux, fields): Job => ({ perform: perform(tableaux, flags(fields)) }),
  };
}

export const fitTask = plainTask(
  {
    id: "fit",
    label: "Fit",
    intro: "Finds the MaxEnt weights that make your data most likely, with standard errors.",
    main: ["sigma", "negative", "dropOne"],
    specs: (): OptionSpecs => ({ ...batchOptions, ...analysisOptions }),
  },
  (tableaux, options) =>
    (jobs, watch): Promise<Outcome> =>
      jobs.fit(tableaux, options, watch),
);

export const rankTask = plainTask(
  {
    id: "rank",
    label: "Rank",
    intro:
      "Finds an OT ranking, or HG weights, under which every winner wins, or shows why none can.",
    main: ["model", "algorithm", "apriori"],
    specs: ({ model }): OptionSpecs => ({
      model: typologyOptions.model,
      ...(model === "hg" ? weightingOptions : rankingOptions),
    }),
  },
  (tableaux, options) =>
    (jobs): Promise<Outcome> =>
      jobs.rank(tableaux, options),
);

export const typologyTask = plainTask(
  {
    id: "typology",
    label: "Typology",
    intro: "Lists every language that some ranking or weighting of your constraints gives.",
    main: ["model", "apriori"],
    specs: (): OptionSpecs => typologyOptions,
  },
  (tableaux, options) =>
    (jobs, watch): Promise<Outcome> =>
      jobs.typology(tableaux, options, watch),
);

/** The learner that a form names, and its model, or the learner's own if it cannot use that one. */
export function learningChoice(fields: Fields): {
  learner: (typeof learners)[number];
  model: string;
} {
  const learner = learners.find(({ id }) => id === fields.learner) ?? learners[0];
  const usable = fields.model && (learner.models?.includes(fields.model) ?? true);
  return { learner, model: usable ? fields.model : resolveSettings(learner).model.id };
}

function runSpecs(learnerId: string): OptionSpecs {
  const { steps, seed } = resolveSettings(learnerOf(learnerId));
  return {
    steps: { kind: "number", whole: true, min: 0, default: steps, help: "how many data it hears" },
    seed: { kind: "number", whole: true, default: seed, help: "the same seed gives the same run" },
  };
}

export function learningSettings(fields: Fields): Settings {
  const { learner, model } = learningChoice(fields);
  return {
    ...readFields(runSpecs(learner.id), fields),
    model: { id: model, options: readFields(evaluatorOf(model).options, fields) },
    options: readFields(learner.options, fields),
  };
}

export const learnTask: Task = {
  id: "learn",
  label: "Learn",
  intro:
    "A learner hears your data one token at a time, and adjusts its weights when it guesses wrong.",
  main: ["steps", "rate", "seed", "decayRule", "decayRate"],
  specs(fields): OptionSpecs {
    const { learner, model } = learningChoice(fields);
    return { ...runSpecs(learner.id), ...evaluatorOf(model).options, ...learner.options };
  },
  job(tableaux, fields): Job {
    const [{ learner }, settings] = [learningChoice(fields), learningSettings(fields)];
    return {
      isLearner: true,
      perform: (jobs, watch): Promise<Outcome> => jobs.learn(tableaux, learner.id, settings, watch),
    };
  },
  flags(fields, { stoppedAt }): GivenOptions {
    const { learner, model } = learningChoice(fields);
    const given = readFields(learnTask.specs(fields), fields);
    // Stages of the rate are shares of the whole run, so a shorter run would not be its beginning.
    const shortened = stoppedAt !== undefined && given.rateStages === undefined;
    return { learner: learner.id, model, ...given, ...(shortened && { steps: stoppedAt }) };
  },
};

export const tasks: readonly Task[] = [fitTask, learnTask, rankTask, typologyTask];
