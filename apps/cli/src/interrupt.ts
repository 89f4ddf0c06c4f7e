import { closeSync } from "node:fs";
import { endStatus, INTERRUPT, startWatcher, tell } from "./watcher/watcher.js";

/** From now on Ctrl-C gives a message, runs `exit` listeners and exits 130. */
export function watchForInterrupt(): void {
  if (process.listenerCount(INTERRUPT) > 0) return;
  process.on(INTERRUPT, () => (deferred ? deferred() : stop("SIGINT")));
  startWatcher();
}

let deferred: (() => void) | undefined;

/** Until `end`, a first Ctrl-C is only noted, so that work can stop cleanly. A second one kills. */
export function deferInterrupt(): { heard(): boolean; end(): void } {
  let heard = false;
  deferred = (): void => {
    heard = true;
    process.exitCode = STATUS.SIGINT;
    tell("Interrupted. The result so far follows.");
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
  watchForInterrupt();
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
    endStatus();
    tell(`Interrupted.${advice}`);
  } finally {
    process.exit(STATUS[signal]);
  }
}
