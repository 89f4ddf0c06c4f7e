import { setImmediate } from "node:timers/promises";
import { deferInterrupt } from "../interrupt.js";
import type { Stage } from "../watcher/status-line.js";
import { showStage } from "../watcher/watcher.js";

export interface ProgressBar {
  /** The share of the work that is done, from 0 to 1, with an optional word on it. */
  update(share: number, note?: string): void;
  stop(): void;
}

let current: Stage = { label: "Working" };

/** Shown on a terminal, if the command has run for long enough, until `stop` brings back the last. */
export function progressBar(label: string): ProgressBar {
  const outer = current;
  const show = (stage: Stage): void => {
    current = stage;
    showStage(stage);
  };
  show({ label });
  return {
    update: (share: number, note?: string): void => show({ label, share, note }),
    stop: (): void => show(outer),
  };
}

/** Names work that cannot tell how far it has got. */
export async function during<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
  const bar = progressBar(label);
  try {
    return await work();
  } finally {
    bar.stop();
  }
}

/**
 * Drives chunked work behind a bar, pausing between chunks so that Ctrl-C is heard. With `soFar`,
 * Ctrl-C ends the work and not the command.
 */
export async function withProgress<Step, Result>(
  label: string,
  chunks: Generator<Step, Result>,
  share: (step: Step) => number,
  soFar?: (step: Step) => Result,
): Promise<Result> {
  const bar = progressBar(label);
  const interruption = soFar && deferInterrupt();
  try {
    for (;;) {
      const chunk = chunks.next();
      if (chunk.done) return chunk.value;
      bar.update(share(chunk.value));
      await setImmediate();
      if (soFar && interruption?.heard()) return soFar(chunk.value);
    }
  } finally {
    interruption?.end();
    bar.stop();
  }
}
