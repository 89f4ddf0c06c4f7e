import { type Host, memoryHost, type Watching } from "@harmonia/analyses";
import { fileBytes, type Inputs } from "./inputs.js";
import type { Watcher } from "./outcome.js";

/** Milliseconds between two reports of progress. */
const BEAT = 100;

let stopping = false;

/** Ends this worker's run after its present chunk. The run still answers, with what it has. */
export function stopEarly(): void {
  stopping = true;
}

export function wasStopped(): boolean {
  return stopping;
}

/** Runs analyses on the page's own files, and tells the page how far they have got. */
export function pageHost({ files }: Inputs, tell?: Watcher): Host {
  const bytes = Object.entries(files).map(([name, text]) => [name, fileBytes(text)] as const);
  return {
    ...memoryHost(new Map(bytes)),
    async watch<Step, Result>(
      _label: string,
      chunks: Generator<Step, Result>,
      { share, preview, soFar }: Watching<Step, Result> = { share: Number },
    ): Promise<Result> {
      for (let told = performance.now(); ; ) {
        const chunk = chunks.next();
        if (chunk.done) return chunk.value;
        if (!tell || performance.now() - told < BEAT) continue;
        const step = chunk.value;
        tell({ share: share(step), blocks: preview?.(step), canStopEarly: soFar !== undefined });
        // A message from the page gets in only while the worker is idle.
        await new Promise((resume) => setTimeout(resume));
        if (stopping && soFar) return soFar(step);
        told = performance.now();
      }
    },
  };
}
