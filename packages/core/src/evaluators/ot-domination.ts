import { type Dataset, owners } from "../data/dataset.js";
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
  const { tableauStart, rowStart, rowSurface, rowUr, column: cellColumn } = data;
  const { start, columns } = activeColumns(data);
  const { lexical: urRank } = emptyWeighting(data);
  // One place past the last column stands for no constraint at all.
  const none = weights.length;
  const rank = new Float64Array(none + 1).fill(-Infinity, none);
  const cellRow = owners(rowStart);
  // The highest constraint that each row violates, which settles most comparisons.
  const worst = new Int32Array(rowSurface.length).fill(none);
  const onlyPenalties = data.violations.every((marks) => marks > 0);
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
    const lead = rank[worst[holder]] - rank[worst[challenger]];
    if (onlyPenalties && held === challenged && Math.abs(lead) > 0) return lead;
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
        worst[row] = none;
      }
      const end = rowStart[tableauStart[tableau + 1]];
      for (let cell = rowStart[tableauStart[tableau]]; cell < end; cell++) {
        const held = worst[cellRow[cell]];
        const column = cellColumn[cell];
        // Arithmetic, since a branch here would be mispredicted half the time.
        worst[cellRow[cell]] += (column - held) * +(rank[column] > rank[held]);
      }
      return bestParse(tableau, ANY_SURFACE);
    },
    bestParse,
    noisyWeights: rank.subarray(0, none),
  };
}
