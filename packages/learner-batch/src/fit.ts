import {
  applyGrammar,
  createRandom,
  type Dataset,
  type Diagnostic,
  emptyWeighting,
  finish,
  type Grammar,
  type Random,
  type WeightedGrammar,
} from "@harmonia/core";
import { maxEntObjective } from "./likelihood/objective.js";
import type { Minimum } from "./optimiser/newton.js";
import { penaltyAt } from "./optimiser/objective.js";
import type { FitSettings } from "./options.js";
import { grammarAt, type Problem, poseProblem } from "./problem.js";
import { markSize, type Search, search } from "./search.js";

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

/** Yields the best point so far after each step. */
export function solveProblem(
  problem: Problem,
  random: Random,
  initial?: Grammar,
): Generator<Float64Array, Search> {
  const { design, penalty, options } = problem;
  const start = startingPoint(problem, initial);
  return search(maxEntObjective(design), penalty, start, random, options.restarts);
}

export function startingPoint({ data, design }: Problem, initial?: Grammar): Float64Array {
  const weighting = emptyWeighting(data);
  // At 0 all parses tie, which can be a saddle.
  if (design.hidden)
    weighting.weights.set(data.constraints.map((_, at) => 1 / markSize(design, at)));
  if (initial) applyGrammar(data, initial, weighting);
  const point = new Float64Array(design.columns);
  point.set(weighting.weights);
  design.columnUr.forEach((ur, index) => {
    point[design.shared + index] = weighting.lexical[ur];
  });
  return point;
}

export function convergenceDiagnostics({
  converged,
  iterations,
}: Pick<Minimum, "converged" | "iterations">): Diagnostic[] {
  const message = `The fit stopped after ${iterations} steps without converging, so better weights may exist. A prior, such as a sigma of 10, makes the search easier.`;
  return converged ? [] : [{ kind: "not-converged", constraints: [], message }];
}
