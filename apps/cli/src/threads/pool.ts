import { Worker } from "node:worker_threads";
import { InputError } from "@harmonia/core";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import type { Assignment } from "./worker.js";

/** How far each worker may get ahead of the oldest unfinished job. It bounds what waits in memory. */
const LEAD = 8;

/** Runs jobs on worker threads, and yields their results in the order of the jobs. */
export async function* runInOrder<Job, Result>(
  assignment: Assignment,
  jobs: { count: number; at(index: number): Job },
  size: number,
): AsyncGenerator<Result> {
  const workers = Array.from({ length: Math.min(size, jobs.count) }, () =>
    startWorker<Job, Result>(assignment),
  );
  const idle = [...workers];
  const running = new Map<number, Promise<Result>>();
  let sent = 0;
  let received = 0;

  function dispatch(): void {
    while (idle.length > 0 && sent < Math.min(jobs.count, received + LEAD * workers.length)) {
      const worker = idle.pop() as Runner<Job, Result>;
      const result = worker.run(jobs.at(sent));
      running.set(sent++, result);
      const release = (): void => {
        idle.push(worker);
        dispatch();
      };
      // A failure is reported when its turn comes, after the jobs before it are safe.
      result.then(release, () => {});
    }
  }

  try {
    for (; received < jobs.count; running.delete(received++)) {
      dispatch();
      yield await (running.get(received) as Promise<Result>);
    }
  } finally {
    await Promise.all(workers.map(({ thread }) => thread.terminate()));
  }
}

interface Runner<Job, Result> {
  thread: Worker;
  run(job: Job): Promise<Result>;
}

function startWorker<Job, Result>(workerData: Assignment): Runner<Job, Result> {
  const thread = new Worker(new URL("./worker.js", import.meta.url), {
    workerData,
    // Left alone, V8 lets each thread's garbage swell over a long study.
    resourceLimits: { maxYoungGenerationSizeMb: 12 },
  });
  const remote = wrap(nodeEndpoint(thread)) as unknown as Runner<Job, Result>["run"];
  let abandon = (_: Error): void => {};
  thread.on("error", ({ message }: Error) => abandon(new InputError(`A run crashed: ${message}`)));
  thread.on("exit", () =>
    abandon(new InputError("A run ended its thread before it had finished.")),
  );
  return {
    thread,
    run: (job: Job): Promise<Result> =>
      new Promise((resolve, reject) => {
        abandon = reject;
        remote(job).then(resolve, reject);
      }),
  };
}
