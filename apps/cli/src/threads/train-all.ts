import { availableParallelism } from "node:os";
import type { BuiltInRun } from "@harmonia/analyses";
import type { Training } from "@harmonia/core";
import { progressBar } from "../output/progress.js";
import { runInOrder } from "./pool.js";

/** Fewer steps than this are over before a thread has started and warmed up. */
const FEWEST_STEPS = 10_000_000;

/** Shares runs among the cores. Undefined if one thread would do as well. */
export async function trainAll(
  label: string,
  runs: readonly BuiltInRun[],
): Promise<Training[] | undefined> {
  const steps = runs.reduce((sum, { settings }) => sum + (settings.steps ?? 0), 0);
  if (availableParallelism() < 2 || steps < FEWEST_STEPS) return undefined;
  const jobs = { count: runs.length, at: (index: number): BuiltInRun => runs[index] };
  const bar = progressBar(label);
  const trained: Training[] = [];
  try {
    for await (const run of runInOrder<BuiltInRun, Training>("runs", jobs, availableParallelism()))
      bar.update(trained.push(run) / runs.length, `${trained.length} of ${runs.length} runs`);
  } finally {
    bar.stop();
  }
  return trained;
}
