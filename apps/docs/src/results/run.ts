import { messageOf } from "@harmonia/core/authoring";
import { proxy } from "comlink";
import { onScopeDispose, type Ref, ref, shallowRef } from "vue";
import { createEngine } from "../engine/client.js";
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
  const engine = createEngine();
  let current: { stopping?: boolean } | undefined;

  function end(): void {
    engine.end();
    current = undefined;
    [progress.value, failure.value, abandoned.value] = [undefined, undefined, false];
  }
  onScopeDispose(end);

  return {
    ...{ progress, failure, abandoned },
    async start(id, prepare, done): Promise<void> {
      end();
      const [run, began] = [{}, performance.now()];
      [current, progress.value] = [run, {}];
      const watch = proxy((latest: Progress): void => {
        if (current === run) progress.value = latest;
      });
      try {
        const inputs = await engine.ask(prepare);
        const outcome = await engine.ask((jobs) => jobs.analyse(id, inputs, watch));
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
        // The run may end, and its worker with it, before this is answered.
        engine.ask((jobs) => jobs.stopEarly()).catch(() => undefined);
        return;
      }
      end();
      abandoned.value = true;
    },
  };
}
