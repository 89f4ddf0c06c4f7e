// The main thread may compute for long without a pause. This one shows what it is doing meanwhile,
// and hears Ctrl-C, for which a handler over there would have to wait.
import { runInThisContext } from "node:vm";
import {
  type MessagePort,
  parentPort,
  receiveMessageOnPort,
  workerData,
} from "node:worker_threads";
import { describeStage, type Stage, statusLine } from "./status-line.js";
import type { WatcherData } from "./watcher.js";

/** Milliseconds before the line is first drawn, and between drawings. */
const [DELAY, INTERVAL] = [500, 200];

const { event, terminal }: WatcherData = workerData;

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

function watch(): void {
  sleep(terminal ? DELAY : Infinity);
  let stage: Stage = { label: "Working" };
  while (terminal) {
    for (let sent = nextStage(); sent; sent = nextStage()) stage = sent;
    const text = describeStage(stage, process.uptime());
    statusLine(terminal.state).draw(text.slice(0, terminal.columns - 1));
    sleep(INTERVAL);
  }
}

function nextStage(): Stage | undefined {
  return receiveMessageOnPort(parentPort as MessagePort)?.message;
}

try {
  Object.assign(globalThis, { watch });
  runInThisContext("watch()", { breakOnSigint: true });
} catch (error) {
  if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
  breakIn();
}

/** Breaks into the main thread as a debugger does. A Node without one is left to die of the signal. */
function breakIn(): void {
  if (!process.features.inspector) process.kill(process.pid, "SIGINT");
  const session = new (process.getBuiltinModule("node:inspector").Session)();
  session.connectToMainThread();
  session.post("Runtime.evaluate", { expression: `process.emit("${event}")` });
  session.disconnect();
}
