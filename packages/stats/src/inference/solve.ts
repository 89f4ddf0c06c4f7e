import { createRandom, type Dataset, InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import type { FitSettings } from "@harmonia/learner-batch";
import { type FitProblem, poseProblem, startingPoint } from "@harmonia/maxent";
import { mixedModel } from "../mixed/model.js";
import { type Estimate, type Model, plainModel } from "./model.js";

export interface Solution extends FitProblem {
  mixed: boolean;
  model: Model;
  estimate: Estimate;
}

export function solve(data: Dataset, settings: FitSettings, mixed: boolean): Solution {
  if (mixed && settings.lexical) {
    throw new InputError(
      `Both ${mention("mixed")} and ${mention("lexical")} give each word weights of its own. Choose the first to estimate their spread, or the second to set it.`,
    );
  }
  const problem = poseProblem(data, settings, mixed ? "all" : undefined);
  const { design, penalty, options } = problem;
  const start = startingPoint(problem, settings.initial);
  const plain = (of: FitProblem, from: Float64Array): Model =>
    plainModel(of.design, from, createRandom(settings.seed ?? 1), options.restarts);
  if (mixed && design.hidden && !settings.initial) {
    // The restarts choose a peak without the random effects, which is much quicker.
    const bare = poseProblem(data, settings);
    start.set(plain(bare, startingPoint(bare)).estimate(bare.penalty).point);
  }
  if (mixed && design.columns === design.shared) {
    throw new InputError("Random effects need an observed tableau with more than one form.");
  }
  const model = mixed
    ? mixedModel(design, new Int32Array(design.columns).fill(-1, 0, design.shared), 1, start)
    : plain(problem, start);
  return { ...problem, mixed, model, estimate: model.estimate(penalty) };
}
