import { createRandom, finish } from "@harmonia/core";
import { type Identification, selectRows } from "@harmonia/maxent";
import { isMixed } from "../variation/variation.js";
import { plainModel } from "./model.js";
import type { Solution } from "./solve.js";

const refits = new WeakMap<Solution, Solution>();

/** What the data alone say: the fit with no prior on the constraints. Fixed weights stay fixed. */
export function withoutPrior(solution: Solution): Solution {
  if (!hasPrior(solution)) return solution;
  const { design, estimate } = solution;
  const freed = (values: Float64Array): Float64Array => values.slice().fill(0, 0, design.shared);
  const { precision, mean, l1 } = solution.penalty;
  const known = refits.get(solution);
  if (known) return known;
  const penalty = {
    ...solution.penalty,
    precision: freed(precision),
    mean: freed(mean),
    l1: freed(l1),
  };
  // With no restarts, so that it stays on the same peak.
  const model = isMixed(solution.variation)
    ? solution.model
    : plainModel(design, estimate.point, createRandom(1), 0);
  const options = { ...solution.options, l1: 0 };
  const refit = {
    ...solution,
    options,
    penalty,
    model,
    estimate: finish(model.estimate(penalty, estimate)),
  };
  refits.set(solution, refit);
  return refit;
}

/**
 * Where that fit tends as its unbounded weights grow. The forms that they rule out are left out, and
 * a weight that can rise at no cost needs no lower bound, so only sums of weights mean anything.
 */
export function limitWithoutPrior(
  solution: Solution,
  { vanishing, movable }: Identification,
): Solution {
  const { design, penalty } = solution;
  const plain = !isMixed(solution.variation) && !design.hidden && design.columns === design.shared;
  if (!plain || !hasPrior(solution) || !vanishing.includes(1)) return withoutPrior(solution);
  const lower = penalty.lower.slice();
  for (const column of movable) lower[column] = -Infinity;
  const surviving = selectRows(
    design,
    vanishing.map((vanishes) => 1 - vanishes),
  );
  return withoutPrior({ ...solution, design: surviving, penalty: { ...penalty, lower } });
}

function hasPrior({ design, penalty: { precision, l1 } }: Solution): boolean {
  return [precision, l1].some((cost) => cost.subarray(0, design.shared).some(Boolean));
}
