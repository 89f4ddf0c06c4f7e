import { createRandom } from "@harmonia/core";
import { plainModel } from "./model.js";
import type { Solution } from "./solve.js";

const refits = new WeakMap<Solution, Solution>();

/** What the data alone say: the fit with no prior on the constraints. Fixed weights stay fixed. */
export function withoutPrior(solution: Solution): Solution {
  const { design, estimate, variation } = solution;
  const freed = (values: Float64Array): Float64Array => values.slice().fill(0, 0, design.shared);
  const { precision, mean, l1 } = solution.penalty;
  if (![precision, l1].some((cost) => cost.subarray(0, design.shared).some(Boolean))) {
    return solution;
  }
  const known = refits.get(solution);
  if (known) return known;
  const penalty = {
    ...solution.penalty,
    precision: freed(precision),
    mean: freed(mean),
    l1: freed(l1),
  };
  // With no restarts, so that it stays on the same peak.
  const mixed = variation.random.length + variation.heat.length > 0;
  const model = mixed ? solution.model : plainModel(design, estimate.point, createRandom(1), 0);
  const options = { ...solution.options, l1: 0 };
  const refit = {
    ...solution,
    options,
    penalty,
    model,
    estimate: model.estimate(penalty, estimate),
  };
  refits.set(solution, refit);
  return refit;
}
