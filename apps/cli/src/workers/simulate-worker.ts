import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { type Row, runJob, type Simulation } from "@harmonia/simulation";
import { expose } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { loadLearner } from "../input/learners.js";

/** A learner holds functions, so each worker loads its own from the id or path. */
export type Assignment = Omit<Simulation, "learner"> & { learner: string };
export type JobRunner = (job: number) => Row[];

const assignment: Assignment = workerData;
const simulation = { ...assignment, learner: await loadLearner(assignment.learner) };
const runner: JobRunner = (job: number): Row[] => runJob(simulation, job);
expose(runner, nodeEndpoint(parentPort as MessagePort));
