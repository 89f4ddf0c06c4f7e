import type {
  Dataset,
  Diagnostic,
  Grammar,
  Learner,
  Run,
  RunSettings,
  Status,
} from "@harmonia/core";
import {
  type BatchOptions,
  batchOptions,
  convergenceDiagnostics,
  grammarAt,
  poseProblem,
  solveProblem,
  startingPoint,
} from "@harmonia/maxent";

/** A step is one step of the optimiser, which sees all of the data. */
export const batch: Learner = {
  id: "batch",
  summary: "Batch MaxEnt: the weights that make all of the data most likely",
  options: batchOptions,
  models: ["maxent"],
  steps: 100_000,
  start(data: Dataset, { options, steps, random, initial }: RunSettings): Run {
    const problem = poseProblem(data, options as BatchOptions);
    const solving = solveProblem(problem, random, initial);
    let point = startingPoint(problem, initial);
    let [step, ended, converged] = [0, false, false];
    return {
      advance(more: number): Status {
        for (const end = Math.min(steps, step + more); !ended && step < end; ) {
          const next = solving.next();
          if (next.done) [point, converged, ended] = [next.value.point, next.value.converged, true];
          else [point, step] = [next.value, step + 1];
        }
        return { step, done: ended || step >= steps };
      },
      grammar: (): Grammar => grammarAt(problem, point),
      diagnostics: (): Diagnostic[] => convergenceDiagnostics({ converged, iterations: step }),
    };
  },
};
