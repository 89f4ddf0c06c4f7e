import type { GivenOptions, OptionSpecs } from "@harmonia/core";
import { priorConventions } from "@harmonia/corpus";
import { batchOptions } from "@harmonia/learner-batch";
import { rankingOptions, weightingOptions } from "@harmonia/learner-ranking";
import { analysisOptions } from "@harmonia/stats";
import { typologyOptions } from "@harmonia/typology";
import type { Inputs } from "../engine/analyse.js";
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
function plainTask(task: Omit<Task, "job" | "flags">): Task {
  const flags = (fields: Fields): GivenOptions => readFields(task.specs(fields), fields);
  return {
    ...task,
    flags,
    job: (tableaux, fields): Job => ({
      perform: (jobs, watch): Promise<Outcome> =>
        jobs.analyse(task.id, { tableaux, options: flags(fields) }, watch),
    }),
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

const plainFit = plainTask({
  id: "fit",
  label: "Fit",
  intro: "Finds the MaxEnt weights that make your data most likely, with standard errors.",
  main: ["sigma", "weightBy", "negative", "dropOne"],
  specs: (): OptionSpecs => ({ ...batchOptions, ...priorSpecs, ...analysisOptions }),
});

function fitInputs(fields: Fields): Inputs {
  const { prior, priorConvention, ...options } = readFields(plainFit.specs(fields), fields);
  if (!Array.isArray(prior)) return { options };
  const files = { [PRIOR_FILE]: prior.join("\n") };
  return { options: { ...options, prior: PRIOR_FILE, priorConvention }, files };
}

const fitTask: Task = {
  ...plainFit,
  flags: (fields): GivenOptions => fitInputs(fields).options,
  job: (tableaux, fields): Job => ({
    perform: (jobs, watch): Promise<Outcome> =>
      jobs.analyse("fit", { tableaux, ...fitInputs(fields) }, watch),
  }),
};

const rankTask = plainTask({
  id: "rank",
  label: "Rank",
  intro:
    "Finds an OT ranking, or HG weights, under which every winner wins, or shows why none can.",
  main: ["model", "algorithm", "apriori", "tableaux"],
  specs: ({ model }): OptionSpecs => ({
    model: typologyOptions.model,
    tableaux: { kind: "flag", default: false, help: "show the tableaux under the grammar" },
    ...(model === "hg" ? weightingOptions : rankingOptions),
  }),
});

const typologyTask = plainTask({
  id: "typology",
  label: "Typology",
  intro: "Lists every language that some ranking or weighting of your constraints gives.",
  main: ["model", "apriori"],
  specs: (): OptionSpecs => typologyOptions,
});

export const tasks: readonly Task[] = [fitTask, learnTask, rankTask, typologyTask];
