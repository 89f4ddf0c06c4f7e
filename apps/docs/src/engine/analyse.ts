import {
  type Host,
  loadAnalysis,
  memoryHost,
  runAnalysis,
  type Watching,
} from "@harmonia/analyses";
import type { GivenOptions } from "@harmonia/core";
import type { Outcome, Tableaux, Watcher } from "./outcome.js";

/** What an analysis is run on. */
export interface Inputs {
  tableaux?: Tableaux;
  options: GivenOptions;
  /** The text of each file that an option names. */
  files?: Readonly<Record<string, string>>;
}

/** Milliseconds between two reports of progress. */
const BEAT = 100;
const SUBJECT = "The table";

let stopped = false;

/** Ends this worker's run after its present chunk. The run still answers, with what it has. */
export function stopEarly(): void {
  stopped = true;
}

/** Runs any of the shared analyses, as the command would. */
export async function analyse(
  id: string,
  { tableaux, options, files = {} }: Inputs,
  tell: Watcher = (): void => {},
): Promise<Outcome> {
  const encoded = Object.entries(files).map(
    ([name, text]) => [name, new TextEncoder().encode(text)] as const,
  );
  let stoppedAt: number | undefined;
  const host: Host = {
    ...memoryHost(new Map(encoded)),
    opened: new Map(tableaux && [[SUBJECT, { layout: "json", assumptions: [], ...tableaux }]]),
    async watch<Step, Result>(
      _label: string,
      chunks: Generator<Step, Result>,
      { share, preview, soFar }: Watching<Step, Result> = { share: Number },
    ): Promise<Result> {
      for (let told = performance.now(); ; ) {
        const chunk = chunks.next();
        if (chunk.done) return chunk.value;
        if (performance.now() - told < BEAT) continue;
        tell({ share: share(chunk.value), blocks: preview?.(chunk.value) });
        // A message from the page gets in only while the worker is idle.
        await new Promise((resume) => setTimeout(resume));
        if (stopped && soFar) {
          stoppedAt = Object(chunk.value).step;
          return soFar(chunk.value);
        }
        told = performance.now();
      }
    },
  };
  const request = { subjects: tableaux ? [SUBJECT] : [], options };
  const { blocks, methods, grammar, scored } = await runAnalysis(
    await loadAnalysis(id),
    request,
    host,
  );
  return { blocks: blocks(), methods, grammar, seed: scored?.sampling?.seed, stoppedAt };
}
