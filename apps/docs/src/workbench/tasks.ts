import type { GivenOptions, OptionSpecs } from "@harmonia/core";
import { priorConventions } from "@harmonia/corpus";
import { batchOptions } from "@harmonia/learner-batch";
import { rankingOptions, weightingOptions } from "@harmonia/learner-ranking";
import { analysisOptions } from "@harmonia/stats";
import { typologyOptions } from "@harmonia/typology";
import type { Outcome, Tableaux } from "../engine/outcome.js";
import type { Job } from "../results/run.js";
import { type Fields, readFields } from "../ui/options.js";
import { learnTask } from "./learn-task.js";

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

const PRIOR_FILE = "priors.txt";

const priorSpecs: OptionSpecs = {
  prior: {
    kind: "list",
    help: `priors by constraint, as name, mu and sigma. The command reads these lines from ${PRIOR_FILE}`,
  },
  priorConvention: {
    kind: "choice",
    choices: priorConventions,
    help: "the program that priors without a header are for",
  },
};

const plainFit = plainTask(
  {
    id: "fit",
    label: "Fit",
    intro: "Finds the MaxEnt weights that make your data most likely, with standard errors.",
    main: ["sigma", "weightBy", "negative", "dropOne"],
    specs: (): OptionSpecs => ({ ...batchOptions, ...priorSpecs, ...analysisOptions }),
  },
  (tableaux, options) =>
    (jobs, watch): Promise<Outcome> =>
      jobs.fit(tableaux, options, watch),
);

const fitTask: Task = {
  ...plainFit,
  flags(fields, outcome): GivenOptions {
    const { prior, priorConvention, ...rest } = plainFit.flags(fields, outcome);
    return prior ? { ...rest, prior: PRIOR_FILE, priorConvention } : rest;
  },
};

const rankTask = plainTask(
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

const typologyTask = plainTask(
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

export const tasks: readonly Task[] = [fitTask, learnTask, rankTask, typologyTask];
