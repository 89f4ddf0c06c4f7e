import { InputError, type Learner } from "@harmonia/core";
import { defineStudy, type Level, studyOptions } from "@harmonia/simulation";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { settingsFromFlags } from "../input/learner-flags.js";
import { builtInLearners, loadLearner } from "../input/learners.js";
import { claimModule } from "../input/modules.js";
import { loadTableaux, type TableauxFlags } from "../input/tableaux.js";
import { givenOptions } from "../option-flags.js";
import { provenance } from "../output/record.js";
import type { Assignment } from "../workers/simulate-worker.js";
import { loadStudyFile, type StudyFile, withInputs } from "./study-file.js";

interface DataFlags extends TableauxFlags {
  learner?: string;
  test?: string;
}

export interface Prepared {
  file: StudyFile;
  assignment: Assignment;
  notes: Awaited<ReturnType<typeof loadTableaux>>["notes"];
}

export const DEFAULT_LEARNER = "perceptron";

/** The study that the command line describes. */
export async function fromFlags(
  command: Command,
  context: Context,
  learner: Learner,
): Promise<Prepared> {
  const flags = command.opts<DataFlags & { sweep?: string[] }>();
  const [path] = command.args;
  if (!path) throw new InputError("Name a file of tableaux, or give --study or --join.");
  const study = defineStudy(learner, {
    ...givenOptions(command, studyOptions),
    settings: await settingsFromFlags(command, context, learner),
    sweep: readSweep(flags.sweep ?? []),
  });
  const { notes, ...inputs } = await loadInputs(context, path, flags);
  const record = await provenance(command, context);
  const { shard: _shard, ...defining } = record.flags;
  const file: StudyFile = { version: 1, ...record, flags: defining, settings: study };
  return { file, assignment: { ...inputs, study }, notes };
}

/** A saved study, on the files that it was made with. */
export async function fromFile(context: Context, path: string): Promise<Prepared> {
  const saved = await loadStudyFile(context, path);
  const { notes, ...inputs } = await loadInputs(context, saved.arguments[0], saved.flags);
  const learner = await loadLearner(inputs.learner);
  if (!builtInLearners.includes(learner)) await claimModule(context, inputs.learner);
  const read = (await context.checksums()).filter((input) => input.path !== path);
  const study = defineStudy(learner, saved.settings);
  return {
    file: { ...withInputs(saved, read), settings: study },
    assignment: { ...inputs, study },
    notes,
  };
}

async function loadInputs(
  context: Context,
  path: string,
  flags: DataFlags,
): Promise<Omit<Assignment, "study"> & Pick<Prepared, "notes">> {
  const { data, notes } = await loadTableaux(context, path, flags);
  const test = flags.test ? await loadTableaux(context, flags.test, flags) : undefined;
  const learner = flags.learner ?? DEFAULT_LEARNER;
  return { learner, data, test: test?.data, notes: [...notes, ...(test?.notes ?? [])] };
}

function readSweep(flags: string[]): Record<string, Level[]> {
  const sweep = new Map<string, Level[]>();
  for (const flag of flags) {
    const [, label, values] = /^(?:--)?([\w-]+)=(.+)$/.exec(flag) ?? [];
    if (!label) throw new InputError(`A sweep looks like rate=0.1,0.01. "${flag}" is not one.`);
    const name = label.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    sweep.set(name, [...(sweep.get(name) ?? []), ...values.split(",")]);
  }
  return Object.fromEntries(sweep);
}
