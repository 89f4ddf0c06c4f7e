import type { Dataset } from "../data/dataset.js";
import { forEachDifference } from "../data/difference.js";
import { emptyWeighting, type Weighting } from "../data/weighting.js";
import { type Random, uniform } from "../random/random.js";
import { activeColumns } from "./active.js";
import { ANY_SURFACE, type Evaluation } from "./evaluator.js";

/** Evaluation under the ranking that `perturb` makes of the ranking values at each draw. */
export function strictDomination(
  data: Dataset,
  { weights, lexical, present }: Weighting,
  random: Random,
  perturb: (value: number) => number,
): Evaluation {
  const { tableauStart, rowSurface, rowUr } = data;
  const { start, columns } = activeColumns(data);
  const { weights: rank, lexical: urRank } = emptyWeighting(data);
  // The highest constraint so far that tells two rows apart, and the difference on it.
  const decisive = { rank: -Infinity, difference: 0.5 };
  const consider = (column: number, difference: number): void => {
    if (rank[column] <= decisive.rank) return;
    decisive.rank = rank[column];
    decisive.difference = difference;
  };

  /** Positive if the challenger is better, and 0 if nothing tells them apart. */
  function compare(holder: number, challenger: number): number {
    const held = urRank[rowUr[holder]];
    const challenged = urRank[rowUr[challenger]];
    decisive.rank = held === challenged ? -Infinity : Math.max(held, challenged);
    decisive.difference = +(challenged > held) - +(challenged < held);
    forEachDifference(data, holder, challenger, consider);
    return decisive.difference;
  }

  function bestParse(tableau: number, surface: number): number {
    let best = -1;
    let ties = 1;
    for (let row = tableauStart[tableau]; row < tableauStart[tableau + 1]; row++) {
      if (surface !== ANY_SURFACE && rowSurface[row] !== surface) continue;
      const advantage = best < 0 ? 1 : compare(best, row);
      if (advantage > 0) ties = 1;
      if (advantage > 0 || (advantage === 0 && uniform(random) * ++ties < 1)) best = row;
    }
    return best;
  }

  return {
    draw(tableau: number): number {
      for (let index = start[tableau]; index < start[tableau + 1]; index++) {
        rank[columns[index]] = perturb(weights[columns[index]]);
      }
      for (let row = tableauStart[tableau]; row < tableauStart[tableau + 1]; row++) {
        const ur = rowUr[row];
        urRank[ur] = present[ur] ? perturb(lexical[ur]) : -Infinity;
      }
      return bestParse(tableau, ANY_SURFACE);
    },
    bestParse,
    noisyWeights: rank,
  };
}
