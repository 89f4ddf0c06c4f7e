import { setImmediate } from "node:timers/promises";
import { deferInterrupt } from "../interrupt.js";

export interface ProgressBar {
  /** The share of the work that is done, from 0 to 1, with an optional word on it. */
  update(share: number, note?: string): void;
  stop(): void;
}

/** A bar on standard error, drawn only on a terminal. Synchronous work may update it too. */
export async function progressBar(label: string): Promise<ProgressBar> {
  if (!process.stderr.isTTY) return { update: (): void => {}, stop: (): void => {} };
  const { default: progress } = await import("cli-progress");
  const bar = new progress.SingleBar(
    { format: `${label} {bar} {percentage}% {note}`, clearOnComplete: true, linewrap: true },
    progress.Presets.shades_classic,
  );
  bar.start(1, 0, { note: "" });
  return {
    update: (share: number, note = ""): void => bar.update(share, { note }),
    stop: (): void => bar.stop(),
  };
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
  const bar = await progressBar(label);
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
