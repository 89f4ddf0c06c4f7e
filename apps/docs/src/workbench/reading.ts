import { computed } from "vue";
import type { Engine } from "../engine/client.js";
import type { Read } from "../engine/read.js";
import { type Latest, useLatest } from "../ui/latest.js";
import { dataInputs, dataVersion } from "../work/inputs.js";
import type { Project } from "../work/project.js";
import { isTable } from "../work/work.js";

/** The tableaux in the work's cells, read again after each edit. */
export function useReading({ state }: Project, engine: Engine): Latest<Read | undefined> {
  const version = computed(() => dataVersion(state.value));
  return useLatest(
    () => version.value,
    async () =>
      isTable(state.value) ? engine.ask((jobs) => jobs.read(dataInputs(state.value))) : undefined,
  );
}
