import type {
  Dataset,
  Diagnostic,
  FittedModel,
  Learner,
  OptionSpecs,
  Run,
  RunSettings,
  Status,
} from "@harmonia/core";
import { tableauTokens } from "@harmonia/core/authoring";
import { batch } from "@harmonia/learner-batch";
import { convergenceDiagnostics, type FitSettings } from "@harmonia/maxent";
import { averageOf } from "../inference/predictions.js";
import { type Solution, solve } from "../inference/solve.js";
import type { Variation } from "../variation/variation.js";

/**
 * Batch MaxEnt with scales, a temperature and random effects, for `crossValidate`. It takes the data
 * that `vary` gave, with any counts. Held-out speakers and words are scored by the average over the
 * effects that they might have. Only the constraints in `columns` are weighted, if that is given.
 *
 * @example
 * const varied = vary(data, { groups, mixed: true });
 * crossValidate(variedLearner(varied.variation), varied.data, { groups: groups[0].values });
 */
export function variedLearner(
  variation: Variation,
  columns?: readonly number[],
): Learner<OptionSpecs, Dataset, unknown> {
  return {
    id: batch.id,
    summary: batch.summary,
    options: batch.options,
    models: batch.models,
    // A step is only a measure of progress.
    steps: 100,
    learns: {
      fitted: (solution: unknown, { seed = 1 } = {}): FittedModel => ({
        logProbabilities(data: Dataset): Float64Array {
          const tested = [...data.tableauWord.keys()].filter((at) => tableauTokens(data, at) > 0);
          return averageOf(solution as Solution, tested, seed).map(Math.log);
        },
      }),
    },
    start(data: Dataset, { options, steps }: RunSettings<OptionSpecs, unknown>): Run<Solution> {
      const { priors = [], ...settings } = options as FitSettings;
      const idle = data.constraints.filter((_, at) => columns && !columns.includes(at));
      const held = idle.map((constraint) => ({ constraint, mean: 0, sigma: 0 }));
      const solving = solve(data, { ...settings, priors: [...priors, ...held] }, variation);
      let [state, step] = [solving.next(), 0];
      function solution(): Solution {
        while (!state.done) state = solving.next();
        return state.value;
      }
      return {
        advance(more: number): Status {
          step += more;
          while (!state.done && state.value * steps < step) state = solving.next();
          return { step, done: Boolean(state.done) };
        },
        grammar: solution,
        diagnostics: (): Diagnostic[] => convergenceDiagnostics(solution().estimate),
      };
    },
  };
}
