import type { Diagnostic, Grammar, Learner, Run, Status } from "@harmonia/core";

/** The same learner, cut off at a step. A shorter run would differ, as its rates would fall sooner. */
export function stoppingAt(learner: Learner, last?: number): Learner {
  if (last === undefined) return learner;
  const { id, summary, options, models, defaultModel, steps, learns } = learner;
  return {
    ...{ id, summary, options, models, defaultModel, steps, learns },
    start(data, settings): Run {
      const run = learner.start(data, settings);
      let step = 0;
      return {
        advance(more: number): Status {
          const status = run.advance(Math.min(more, last - step));
          step = status.step;
          return { ...status, done: status.done || step >= last };
        },
        grammar: (): Grammar => run.grammar(),
        diagnostics: (): Diagnostic[] => run.diagnostics?.() ?? [],
      };
    },
  };
}
