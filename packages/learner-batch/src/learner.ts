import {
  type Dataset,
  type Diagnostic,
  type Grammar,
  InputError,
  type Learner,
  type ResolvedSettings,
  type Run,
  type RunSettings,
  type Status,
} from "@harmonia/core";
import {
  batchOptions,
  type ConstraintPrior,
  convergenceDiagnostics,
  type FitSettings,
  grammarAt,
  poseProblem,
  solveProblem,
  startingPoint,
} from "@harmonia/maxent";

const options = {
  ...batchOptions,
  priors: {
    kind: "data",
    read: readPriors,
    help: "Gaussian priors that take the place of sigma and mean for the constraints that they name",
  },
} as const;

/** A learner that ends at the MaxEnt optimum, so that likelihood-ratio tests and AIC apply to it. */
export interface MaxEntFitter {
  /** The fit that a run with these settings amounts to. */
  fitSettings(settings: ResolvedSettings): FitSettings;
}

export function fitsMaxEnt(learner: Learner): learner is Learner & MaxEntFitter {
  return "fitSettings" in learner;
}

/**
 * A step is one step of the optimiser, which sees all of the data.
 *
 * @example
 * const priors = [{ constraint: "Max", mean: 5, sigma: 0.1 }];
 * train(batch, data, { options: { sigma: 10, priors } });
 */
export const batch: Learner<typeof options> & MaxEntFitter = {
  id: "batch",
  summary: "Batch MaxEnt: the weights that make all of the data most likely",
  options,
  models: ["maxent"],
  steps: 100_000,
  fitSettings: ({ options: given, seed }: ResolvedSettings): FitSettings => ({ ...given, seed }),
  start(
    data: Dataset,
    { options: given, steps, random, initial }: RunSettings<typeof options>,
  ): Run {
    const problem = poseProblem(data, given);
    const solving = solveProblem(problem, random, initial);
    let point = startingPoint(problem, initial);
    let [step, ended, converged] = [0, false, false];
    return {
      advance(more: number): Status {
        for (const end = Math.min(steps, step + more); !ended && step < end; ) {
          const next = solving.next();
          if (next.done) [point, converged, ended] = [next.value.point, next.value.converged, true];
          else [point, step] = [next.value, step + 1];
        }
        return { step, done: ended || step >= steps };
      },
      grammar: (): Grammar => grammarAt(problem, point),
      diagnostics: (): Diagnostic[] => convergenceDiagnostics({ converged, iterations: step }),
    };
  },
};

/** The fit itself checks the numbers, and that the data have these constraints. */
function readPriors(given: unknown): readonly ConstraintPrior[] {
  if (Array.isArray(given) && given.every((prior) => typeof prior?.constraint === "string"))
    return given;
  throw new InputError("Priors must be a list of { constraint, mean, sigma }.");
}
