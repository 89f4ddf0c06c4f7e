import { wrap } from "comlink";
import { onScopeDispose } from "vue";
import type { Jobs } from "./worker.js";

/** Runs the packages in a worker, so that the page never waits for them. */
export interface Engine {
  /** Runs a job. It fails, and does not hang, if the worker cannot be loaded. */
  ask<Answer>(job: (jobs: Jobs) => Promise<Answer>): Promise<Answer>;
  /** Fails the jobs under way. A later job starts a new worker. */
  end(): void;
}

export function createEngine(): Engine {
  const waiting = new Set<(error: Error) => void>();
  let running: { worker: Worker; jobs: Jobs } | undefined;

  function end(why: string): void {
    running?.worker.terminate();
    running = undefined;
    for (const reject of waiting) reject(new Error(why));
    waiting.clear();
  }

  function start(): NonNullable<typeof running> {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.addEventListener("error", () =>
      end("Harmonia could not be loaded. Check the connection and reload the page."),
    );
    return { worker, jobs: wrap(worker) as unknown as Jobs };
  }

  return {
    ask: <Answer>(job: (jobs: Jobs) => Promise<Answer>): Promise<Answer> =>
      new Promise((resolve, reject) => {
        running ??= start();
        waiting.add(reject);
        job(running.jobs)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    end: (): void => end("Stopped."),
  };
}

/** An engine that lasts as long as the component. */
export function useEngine(): Engine {
  const engine = createEngine();
  onScopeDispose(engine.end);
  return engine;
}

/** Runs one job in a worker of its own. */
export function askOnce<Answer>(job: (jobs: Jobs) => Promise<Answer>): Promise<Answer> {
  const engine = createEngine();
  return engine.ask(job).finally(engine.end);
}
