import { createRandom } from "@harmonia/core";
import { distribution } from "@harmonia/core/authoring";
import { grammarAt } from "@harmonia/maxent";
import type { Clusters } from "./clusters.js";
import { type Dispersion, findDispersion } from "./dispersion.js";
import { plainModel } from "./model.js";
import type { Solution } from "./solve.js";

const refits = new WeakMap<Solution, Solution>();

/** What the data alone say: the fit with no prior on the constraints. Fixed weights stay fixed. */
export function withoutPrior(solution: Solution): Solution {
  const { design, estimate, mixed } = solution;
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

/** Null if the fit explains the clusters, as it does where each word has weights of its own. */
export function dispersionOf(
  solution: Solution,
  clusters: Clusters | null,
  parameters: number,
): Dispersion | null {
  const { data, design } = solution;
  if (
    !clusters ||
    clusters.size < 2 ||
    (design.columns > design.shared && clusters.of === data.tableauWord)
  ) {
    return null;
  }
  const under = ({ estimate }: Solution): Dispersion | null => {
    const fitted = distribution(data, grammarAt(solution, estimate.point));
    return findDispersion(data, fitted, clusters, parameters);
  };
  const found = under(solution);
  if (!found) return null;
  // A firm prior pulls the predictions away from the counts, which is no fault of the words.
  const bare = withoutPrior(solution);
  return solution.estimate.loss - bare.estimate.loss > 0.1 ? under(bare) : found;
}
