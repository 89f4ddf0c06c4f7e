import type { Dataset, Learner, Training, TrainSettings } from "@harmonia/core";

/** One run of a learner. Runs share nothing, so they may be made anywhere and in any order. */
export interface LearningRun {
  learner: Learner;
  data: Dataset;
  settings: TrainSettings;
}

export type Trained = Pick<Training, "grammar" | "trace" | "diagnostics">;

/** An analysis that needs some runs, and what it makes of their results. */
export interface Planned<Result> {
  runs: LearningRun[];
  conclude(trained: readonly Trained[]): Result;
}
