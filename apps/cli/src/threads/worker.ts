import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import type { BuiltInRun } from "@harmonia/analyses";
import { loadLearner } from "@harmonia/analyses/inputs";
import { restoreStudy } from "@harmonia/analyses/simulate";
import { type Training, train } from "@harmonia/core";
import { type Row, runJob, type Simulation } from "@harmonia/simulation";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { importModule } from "../input/modules.js";

/** Learners and models hold functions, so each worker loads its own from the flags that name them. */
type SentStudy = Omit<Simulation, "learner"> & { flags: Record<string, unknown> };

/** A study, whose jobs are known by their numbers, or else runs that each come whole. */
export type Assignment = SentStudy | "runs";

const loader = { load: importModule };

export async function serveJobs(): Promise<void> {
  const assignment: Assignment = workerData;
  const runner = assignment === "runs" ? makeRun : await studyRunner(assignment);
  expose(runner, nodeEndpoint(parentPort as MessagePort));
}

async function studyRunner({ flags, study, ...data }: SentStudy): Promise<(job: number) => Row[]> {
  const simulation = { ...data, ...(await restoreStudy(loader, flags, study)) };
  return (job: number): Row[] => runJob(simulation, job);
}

async function makeRun({ learner, data, settings }: BuiltInRun): Promise<Training> {
  return train(await loadLearner(loader, learner), data, settings);
}
