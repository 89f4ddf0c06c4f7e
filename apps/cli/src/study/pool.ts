import { Worker } from "node:worker_threads";
import { InputError } from "@harmonia/core";
import type { Row } from "@harmonia/simulation";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import type { Assignment, JobRunner } from "./worker.js";

/** How far each worker may get ahead of the oldest unfinished job. It bounds what waits in memory. */
const LEAD = 8;

/** Runs jobs on worker threads, and yields their rows in the order of the jobs. */
export async function* runInOrder(
  assignment: Assignment,
  jobs: { count: number; at(index: number): number },
  size: number,
): AsyncGenerator<Row[]> {
  const workers = Array.from({ length: Math.min(size, jobs.count) }, () => startWorker(assignment));
  const idle = [...workers];
  const running = new Map<number, Promise<Row[]>>();
  let sent = 0;
  let received = 0;

  function dispatch(): void {
    while (idle.length > 0 && sent < Math.min(jobs.count, received + LEAD * workers.length)) {
      const worker = idle.pop() as Runner;
      const rows = worker.run(jobs.at(sent));
      running.set(sent++, rows);
      const release = (): void => {
        idle.push(worker);
        dispatch();
      };
      // A failure is reported when its turn comes, after the jobs before it are safe.
      rows.then(release, () => {});
    }
  }

  try {
    for (; received < jobs.count; running.delete(received++)) {
      dispatch();
      yield await (running.get(received) as Promise<Row[]>);
    }
  } finally {
    await Promise.all(workers.map(({ thread }) => thread.terminate()));
  }
}

interface Runner {
  thread: Worker;
  run(job: number): Promise<Row[]>;
}

function startWorker(workerData: Assignment): Runner {
  const thread = new Worker(new URL("./simulate-worker.js", import.meta.url), {
    workerData,
    // Left alone, V8 lets each thread's garbage swell over a long study.
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  const remote = wrap<JobRunner>(nodeEndpoint(thread));
  let abandon = (_: Error): void => {};
  thread.on("error", ({ message }: Error) => abandon(new InputError(`A run crashed: ${message}`)));
  thread.on("exit", () =>
    abandon(new InputError("A run ended its thread before it had finished.")),
  );
  return {
    thread,
    run: (job: number): Promise<Row[]> =>
      new Promise((resolve, reject) => {
        abandon = reject;
        remote(job).then(resolve, reject);
      }),
  };
}
