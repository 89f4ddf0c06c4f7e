import { closeSync, writeSync } from "node:fs";
import { createRequire } from "node:module";

const EVENT = "harmonia:interrupt";

/**
 * A handler for SIGINT would not run until synchronous work had ended, which may be never. So a
 * second thread waits for the signal, and breaks into the main one as a debugger does.
 */
const WATCHER = `
  try {
    const wait = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0)";
    require("node:vm").runInThisContext(wait, { breakOnSigint: true });
  } catch {
    const session = new (require("node:inspector").Session)();
    session.connectToMainThread();
    session.post("Runtime.evaluate", { expression: 'process.emit("${EVENT}")' });
    session.disconnect();
  }`;

/**
 * From now on Ctrl-C gives a message, runs `exit` listeners and exits 130, even in synchronous
 * work. Until then it kills the process at once: the thread costs more than a short command does.
 */
export function watchForInterrupt(): void {
  if (process.listenerCount(EVENT) > 0) return;
  process.on(EVENT, () => (deferred ? deferred() : stop("SIGINT")));
  const { Worker }: typeof import("node:worker_threads") = createRequire(import.meta.url)(
    "node:worker_threads",
  );
  new Worker(WATCHER, { eval: true, execArgv: [] })
    // A Node built without the inspector is left to die of the signal.
    .on("error", () => process.kill(process.pid, "SIGINT"))
    .unref();
}

let deferred: (() => void) | undefined;

/** Until `end`, a first Ctrl-C is only noted, so that work can stop cleanly. A second one kills. */
export function deferInterrupt(): { heard(): boolean; end(): void } {
  let heard = false;
  deferred = (): void => {
    heard = true;
    process.exitCode = STATUS.SIGINT;
    writeSync(2, `${process.stderr.isTTY ? "\n" : ""}Interrupted. The result so far follows.\n`);
  };
  watchForInterrupt();
  return {
    heard: (): boolean => heard,
    end(): void {
      deferred = undefined;
    },
  };
}

let advice = "";

/** Adds a sentence to what an interruption prints, such as how to carry on. */
export function adviseOnInterrupt(text: string): void {
  advice = ` ${text}`;
}

const STATUS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

/** Runs work that leaves a mess if it is cut short. `tidy` runs however it ends. */
export async function tidying(work: () => Promise<void>, tidy: () => void): Promise<void> {
  process.on("exit", tidy);
  for (const signal of Object.keys(STATUS)) process.on(signal, stop);
  try {
    await work();
  } finally {
    tidy();
    process.off("exit", tidy);
    for (const signal of Object.keys(STATUS)) process.off(signal, stop);
  }
}

function stop(signal: keyof typeof STATUS): never {
  // Node would go on to say that it is waiting for the debugger.
  process.on("exit", () => closeSync(2));
  try {
    writeSync(2, `${process.stderr.isTTY ? "\n" : ""}Interrupted.${advice}\n`);
  } finally {
    process.exit(STATUS[signal]);
  }
}
