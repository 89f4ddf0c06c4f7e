import { writeSync } from "node:fs";
import type { Worker } from "node:worker_threads";
import { ERASE_LINE, type Stage, statusLine } from "./status-line.js";

/** What the process emits on Ctrl-C, even in synchronous work, once the watcher has been started. */
export const INTERRUPT = "harmonia:interrupt";

export interface WatcherData {
  event: string;
  /** Present if standard error is a terminal. */
  terminal?: { state: Int32Array; columns: number };
}

const state = new Int32Array(new SharedArrayBuffer(4));
let thread: Worker | undefined;

/** Until this is called, Ctrl-C kills the process at once: the thread costs a short command dear. */
export function startWatcher(): void {
  if (thread) return;
  // A plain handler serves for the moment that the thread takes to start.
  const meanwhile = (): boolean => process.emit(INTERRUPT as NodeJS.Signals);
  const retire = (): unknown => process.off("SIGINT", meanwhile);
  process.on("SIGINT", meanwhile).once(INTERRUPT, retire);
  const { isTTY, columns } = process.stderr;
  const terminal = isTTY ? { state, columns: columns || 80 } : undefined;
  const workerData: WatcherData = { event: INTERRUPT, terminal };
  const threads = process.getBuiltinModule("node:worker_threads");
  thread = new threads.Worker(new URL("./watcher.js", import.meta.url), {
    workerData,
    execArgv: [],
  });
  // The command does not depend on it, as when its terminal is closed.
  thread.on("error", retire).unref();
}

export function showStage(stage: Stage): void {
  if (process.stderr.isTTY) thread?.postMessage(stage);
}

/** A line for the user, at any moment. The status line moves down. */
export function tell(text: string): void {
  writeSync(2, `${process.stderr.isTTY ? ERASE_LINE : ""}${text}\n`);
}

/** Takes the status line away for good, so that something else can be printed. */
export const endStatus: () => void = statusLine(state).end;
