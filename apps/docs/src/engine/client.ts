import { wrap } from "comlink";
import { onScopeDispose } from "vue";
import type { Jobs } from "./worker.js";

/** A worker that runs the packages, so that the page never waits for them. */
export interface Engine {
  /** Runs a job. It fails, and does not hang, if the worker cannot be loaded. */
  ask<Answer>(job: (jobs: Jobs) => Promise<Answer>): Promise<Answer>;
  end(): void;
}

export function startEngine(): Engine {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const jobs = wrap(worker) as unknown as Jobs;
  const waiting = new Set<(error: Error) => void>();
  let broken: Error | undefined;
  worker.addEventListener("error", () => {
    broken = new Error("Harmonia could not be loaded. Check the connection and reload the page.");
    for (const reject of waiting) reject(broken);
  });
  return {
    ask: <Answer>(job: (jobs: Jobs) => Promise<Answer>): Promise<Answer> =>
      new Promise((resolve, reject) => {
        if (broken) return reject(broken);
        waiting.add(reject);
        job(jobs)
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    end: (): void => worker.terminate(),
  };
}

/** An engine that lasts as long as the component. */
export function useEngine(): Engine {
  const engine = startEngine();
  onScopeDispose(engine.end);
  return engine;
}

/** Runs one job in a worker of its own. */
export function askOnce<Answer>(job: (jobs: Jobs) => Promise<Answer>): Promise<Answer> {
  const engine = startEngine();
  return engine.ask(job).finally(engine.end);
}
