import type { Diagnostic, Grammar, Random } from "@harmonia/core";
import { applyGrammar, emptyWeighting } from "@harmonia/core/authoring";
import type { Minimum } from "@harmonia/numerics";
import { maxEntObjective } from "./likelihood/objective.js";
import type { FitProblem } from "./problem.js";
import { markSize, type Search, search } from "./search.js";

/** Yields the best point so far after each step. */
export function solveProblem(
  problem: FitProblem,
  random: Random,
  initial?: Grammar,
): Generator<Float64Array, Search> {
  const { design, penalty, options } = problem;
  const start = startingPoint(problem, initial);
  return search(maxEntObjective(design), penalty, start, random, options.restarts);
}

export function startingPoint({ data, design }: FitProblem, initial?: Grammar): Float64Array {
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
