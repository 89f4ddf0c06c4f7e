import type { GivenOptions, Learner, OptionSpecs } from "@harmonia/core";
import { evaluatorOf, resolveSettings } from "@harmonia/core/authoring";
import { learners } from "../engine/learners.js";
import type { Outcome } from "../engine/outcome.js";
import type { Job } from "../results/run.js";
import { type Fields, readFields } from "../ui/options.js";
import type { Task } from "./tasks.js";

/** The learner that a form names, and its model, or the learner's own if it cannot use that one. */
export function learningChoice(fields: Fields): {
  learner: Learner;
  model: string;
} {
  const learner = learners.find(({ id }) => id === fields.learner) ?? learners[0];
  const usable = fields.model && (learner.models?.includes(fields.model) ?? true);
  return { learner, model: usable ? fields.model : resolveSettings(learner).model.id };
}

function runSpecs(learner: Learner): OptionSpecs {
  const { steps, seed } = resolveSettings(learner);
  return {
    steps: { kind: "number", whole: true, min: 0, default: steps, help: "how many data it hears" },
    seed: { kind: "number", whole: true, default: seed, help: "the same seed gives the same run" },
  };
}

export function learningOptions(fields: Fields): GivenOptions {
  const { learner, model } = learningChoice(fields);
  return { learner: learner.id, model, ...readFields(learnTask.specs(fields), fields) };
}

export const learnTask: Task = {
  id: "learn",
  label: "Learn",
  intro:
    "A learner hears your data one token at a time, and adjusts its weights when it guesses wrong.",
  main: ["steps", "rate", "seed", "decayRule", "decayRate"],
  specs(fields): OptionSpecs {
    const { learner, model } = learningChoice(fields);
    return { ...runSpecs(learner), ...evaluatorOf(model).options, ...learner.options };
  },
  job(tableaux, fields): Job {
    const options = learningOptions(fields);
    return {
      isLearner: true,
      perform: (jobs, watch): Promise<Outcome> =>
        jobs.analyse("learn", { tableaux, options }, watch),
    };
  },
  flags(fields, { stoppedAt }): GivenOptions {
    const given = learningOptions(fields);
    // Stages of the rate are shares of the whole run, so a shorter run would not be its beginning.
    const shortened = stoppedAt !== undefined && given.rateStages === undefined;
    return { ...given, ...(shortened && { steps: stoppedAt }) };
  },
};
