import { type Host, memoryHost, type TextStream, type Watching } from "@harmonia/analyses";
import { fileBytes, type Inputs } from "./inputs.js";
import type { Progress, Watcher } from "./outcome.js";

/** Milliseconds between two reports of progress. */
const BEAT = 100;

/** Characters of a long text that are handed over at a time. */
const PIECE = 2 ** 18;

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
  let told = performance.now();
  const isDue = (): boolean => tell !== undefined && performance.now() - told >= BEAT;

  async function report(progress: Progress): Promise<void> {
    tell?.(progress);
    // A message from the page gets in only while the worker is idle.
    await new Promise((resume) => setTimeout(resume));
    told = performance.now();
  }

  async function* inPieces(label: string, text: string): AsyncGenerator<string> {
    for (let at = 0; at < text.length; at += PIECE) {
      if (isDue()) await report({ label, share: at / text.length });
      yield text.slice(at, at + PIECE);
    }
  }

  return {
    ...memoryHost(new Map(bytes)),
    async *stream(label, names): AsyncGenerator<TextStream> {
      for (const name of names) yield { name, text: inPieces(label, files[name]) };
    },
    async watch<Step, Result>(
      label: string,
      chunks: Generator<Step, Result>,
      { share, preview, soFar }: Watching<Step, Result> = { share: Number },
    ): Promise<Result> {
      for (let chunk = chunks.next(); ; chunk = chunks.next()) {
        if (chunk.done) {
          // A bar that stood still at the last share would look stuck.
          if (!preview) tell?.({});
          return chunk.value;
        }
        if (!isDue()) continue;
        const step = chunk.value;
        const canStopEarly = soFar !== undefined;
        await report({ label, share: share(step), blocks: preview?.(step), canStopEarly });
        if (stopping && soFar) return soFar(step);
      }
    },
  };
}
