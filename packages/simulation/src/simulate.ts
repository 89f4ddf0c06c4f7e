import { finish, type Observations } from "@harmonia/core";
import { between } from "@harmonia/core/authoring";
import { type Row, runJobInChunks, type Simulation } from "./job.js";
import { jobCount, type Level, levelsAt, type Study } from "./study.js";
import { type Group, summariser } from "./summary.js";

/**
 * Runs a whole study in this thread. For more cores, share out `runJob`.
 *
 * @example
 * const groups = simulate({ learner: perceptron, data, study: defineStudy(perceptron) });
 */
export function simulate<Data extends Observations, Learned>(
  simulation: Simulation<Data, Learned>,
  onRow?: (row: Row) => void,
): Group[] {
  return finish(simulateInChunks(simulation, onRow));
}

/** Like `simulate`, but pauses with the share that is done. */
export function* simulateInChunks<Data extends Observations, Learned>(
  simulation: Simulation<Data, Learned>,
  onRow?: (row: Row) => void,
): Generator<number, Group[]> {
  const [summary, jobs] = [summariser(simulation.study), jobCount(simulation.study)];
  for (let job = 0; job < jobs; job++) {
    const rows = yield* between(job / jobs, (job + 1) / jobs, runJobInChunks(simulation, job));
    for (const row of rows) {
      summary.add(row);
      onRow?.(row);
    }
  }
  return summary.groups();
}

/** A row as a flat record, for a table with a column a variable. */
export function tidyRow(study: Study<unknown>, row: Row): Record<string, Level | null> {
  const { setting, measures, diagnostics, ...place } = row;
  const levels = levelsAt(study, setting - 1);
  return { setting, ...levels, ...place, ...measures, diagnostics: diagnostics.join(" ") };
}
