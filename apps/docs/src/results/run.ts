import { messageOf } from "@harmonia/core/authoring";
import { proxy } from "comlink";
import { onScopeDispose, type Ref, ref, shallowRef } from "vue";
import { type Engine, startEngine } from "../engine/client.js";
import type { Inputs } from "../engine/inputs.js";
import type { Outcome, Progress } from "../engine/outcome.js";
import type { Jobs } from "../engine/worker.js";

export interface Runner {
  /** Undefined between runs. */
  progress: Ref<Progress | undefined>;
  failure: Ref<string | undefined>;
  /** The last run was stopped before it had a result. */
  abandoned: Ref<boolean>;
  /** Replaces any run under way. A run that fails or is abandoned never calls `done`. */
  start(
    id: string,
    prepare: (jobs: Jobs) => Promise<Inputs>,
    done: (outcome: Outcome & { seconds: number }, inputs: Inputs) => void,
  ): Promise<void>;
  stop(): void;
}

/** Each run has a fresh worker: V8 slows a loop down once several learners have been through it. */
export function useRunner(): Runner {
  const [progress, failure, abandoned] = [shallowRef<Progress>(), ref<string>(), ref(false)];
  let current: { engine: Engine; stopping?: boolean } | undefined;

  function end(): void {
    current?.engine.end();
    [current, progress.value, failure.value, abandoned.value] = [
      undefined,
      undefined,
      undefined,
      false,
    ];
  }
  onScopeDispose(end);

  return {
    ...{ progress, failure, abandoned },
    async start(id, prepare, done): Promise<void> {
      end();
      const [run, began] = [{ engine: startEngine() }, performance.now()];
      [current, progress.value] = [run, { share: 0 }];
      const watch = proxy((latest: Progress): void => {
        if (current === run) progress.value = latest;
      });
      try {
        const inputs = await run.engine.ask(prepare);
        const outcome = await run.engine.ask((jobs) => jobs.analyse(id, inputs, watch));
        if (current !== run) return;
        end();
        done({ ...outcome, seconds: (performance.now() - began) / 1000 }, inputs);
      } catch (error) {
        if (current !== run) return;
        end();
        failure.value = messageOf(error);
      }
    },
    stop(): void {
      // A second press does not wait.
      if (current && progress.value?.canStopEarly && !current.stopping) {
        current.stopping = true;
        void current.engine.ask((jobs) => jobs.stopEarly());
        return;
      }
      end();
      abandoned.value = true;
    },
  };
}
