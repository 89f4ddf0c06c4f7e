import { createRandom, type Dataset, finish, type WeightedGrammar } from "@harmonia/core";
import type { FitSettings } from "@harmonia/maxent";
import { grammarAt, poseProblem, solveProblem } from "@harmonia/maxent";
import { penaltyAt } from "@harmonia/numerics";

export interface Fit {
  grammar: WeightedGrammar;
  /** Of the counts as they were weighted, without the prior. */
  logLikelihood: number;
  /** What was minimised: the prior's penalty minus the log-likelihood. */
  objective: number;
  iterations: number;
  converged: boolean;
}

/** The MaxEnt weights that best fit the counts. `@harmonia/stats` adds diagnostics and tests. */
export function fitMaxEnt(data: Dataset, settings: FitSettings = {}): Fit {
  const problem = poseProblem(data, settings);
  const { point, loss, iterations, converged } = finish(
    solveProblem(problem, createRandom(settings.seed ?? 1), settings.initial),
  );
  const objective = loss + penaltyAt(problem.penalty, point);
  return {
    grammar: grammarAt(problem, point),
    logLikelihood: 0 - loss,
    objective,
    iterations,
    converged,
  };
}
