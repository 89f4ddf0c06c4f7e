import { createStore, get, set } from "idb-keyval";
import { shallowRef } from "vue";
import { version } from "../../../../package.json";
import type { Inputs } from "../engine/inputs.js";
import type { Result } from "../results/result.js";

export type RunId = "learn" | "replicate";

interface Run {
  result: Result;
  inputs: Inputs;
}

const store = createStore("harmonia-comparatives", "runs");

/** The page's latest results. They outlast a visit to another page, and a reload. */
export const runs = shallowRef<Partial<Record<RunId, Run>>>({});

/** Where the browser will store nothing, the runs are simply made again. */
const ignore = (): undefined => undefined;

export async function restoreRuns(): Promise<void> {
  const kept = await get<{ version: string; runs: typeof runs.value }>("latest", store).catch(
    ignore,
  );
  if (kept?.version === version) runs.value = { ...kept.runs, ...runs.value };
}

export function keepRun(id: RunId, run: Run): void {
  runs.value = { ...runs.value, [id]: run };
  set("latest", { version, runs: runs.value }, store).catch(ignore);
}
