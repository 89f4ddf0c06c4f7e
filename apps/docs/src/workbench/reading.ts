import { proxy } from "comlink";
import { computed, type Ref, shallowRef } from "vue";
import { useEngine } from "../engine/client.js";
import type { Progress } from "../engine/outcome.js";
import type { Read } from "../engine/read.js";
import { type Latest, useLatest } from "../ui/latest.js";
import { dataInputs, dataVersion } from "../work/inputs.js";
import type { Project } from "../work/project.js";
import { hasSerialGrammar, isTable } from "../work/work.js";

/** Milliseconds. A reading that is slower than this is given up for a later edit. */
const SLOW = 1000;

export interface Reading extends Latest<Read | undefined> {
  /** Set while a slow reading is under way. */
  progress: Ref<Progress | undefined>;
}

/** The tableaux in the work's cells, read again after each edit. */
export function useReading({ state }: Project): Reading {
  const [engine, progress] = [useEngine(), shallowRef<Progress>()];
  const version = computed(() => `${dataVersion(state.value)} ${hasSerialGrammar(state.value)}`);

  async function read(asked: string): Promise<Read | undefined> {
    if (!isTable(state.value)) return undefined;
    const watch = proxy((latest: Progress): void => {
      progress.value &&= latest;
    });
    const timer = setInterval(() => {
      progress.value ??= {};
      if (version.value !== asked) engine.end();
    }, SLOW);
    try {
      return await engine.ask((jobs) =>
        jobs.read(dataInputs(state.value), hasSerialGrammar(state.value), watch),
      );
    } finally {
      clearInterval(timer);
      progress.value = undefined;
    }
  }

  return { ...useLatest(() => version.value, read), progress };
}
