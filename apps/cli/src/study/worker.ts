import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { restoreStudy } from "@harmonia/analyses/simulate";
import { type Row, runJob, type Simulation } from "@harmonia/simulation";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { importModule } from "../input/modules.js";

/** Learners and models hold functions, so each worker loads its own from the flags that name them. */
export type Assignment = Omit<Simulation, "learner"> & { flags: Record<string, unknown> };
export type JobRunner = (job: number) => Row[];

export async function serveJobs(): Promise<void> {
  const { flags, study, ...data }: Assignment = workerData;
  const simulation = { ...data, ...(await restoreStudy({ load: importModule }, flags, study)) };
  const runner: JobRunner = (job: number): Row[] => runJob(simulation, job);
  expose(runner, nodeEndpoint(parentPort as MessagePort));
}
