import { messageOf } from "@harmonia/core/authoring";
import { proxy } from "comlink";
import { onScopeDispose, type Ref, ref, shallowRef } from "vue";
import { type Engine, startEngine } from "../engine/client.js";
import type { Outcome, Progress, Watcher } from "../engine/outcome.js";
import type { Jobs } from "../engine/worker.js";

export interface Job {
  perform(jobs: Jobs, watch: Watcher): Promise<Outcome>;
  /** A learner that is stopped hands over what it has learned so far. */
  isLearner?: boolean;
}

export interface Runner {
  /** Undefined between runs. */
  progress: Ref<Progress | undefined>;
  failure: Ref<string | undefined>;
  /** Replaces any run under way. A run that fails or is cut off never calls `done`. */
  start(job: () => Job, done: (outcome: Outcome & { seconds: number }) => void): Promise<void>;
  stop(): void;
  cancel(): void;
}

/** Each run has a fresh worker: V8 slows a loop down once several learners have been through it. */
export function useRunner(): Runner {
  const [progress, failure] = [shallowRef<Progress>(), ref<string>()];
  let current: { engine: Engine; canWindUp?: boolean } | undefined;

  function cancel(): void {
    current?.engine.end();
    [current, progress.value, failure.value] = [undefined, undefined, undefined];
  }
  onScopeDispose(cancel);

  return {
    progress,
    failure,
    cancel,
    async start(job, done): Promise<void> {
      cancel();
      const [run, began] = [{ engine: startEngine(), canWindUp: false }, performance.now()];
      [current, progress.value] = [run, { share: 0 }];
      try {
        const { perform, isLearner = false } = job();
        const watch = proxy((latest: Progress): void => {
          run.canWindUp ||= isLearner && progress.value?.share === 0;
          if (current === run) progress.value = latest;
        });
        const outcome = await run.engine.ask((jobs) => perform(jobs, watch));
        if (current !== run) return;
        cancel();
        done({ ...outcome, seconds: (performance.now() - began) / 1000 });
      } catch (error) {
        if (current !== run) return;
        cancel();
        failure.value = messageOf(error);
      }
    },
    stop(): void {
      const run = current;
      if (run?.canWindUp) {
        // A second press does not wait.
        run.canWindUp = false;
        void run.engine.ask((jobs) => jobs.stopEarly());
      } else cancel();
    },
  };
}
