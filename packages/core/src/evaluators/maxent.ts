import { type Dataset, longestRun } from "../data/dataset.js";
import type { Weighting } from "../grammar/weighting.js";
import { type Random, uniform } from "../random/random.js";
import { ANY_SURFACE, type Evaluation, type Evaluator } from "./evaluator.js";
import { bestRow, relativeHarmony, scoreRows } from "./harmony.js";
import { pairDraw } from "./maxent-pairs.js";

/** Goldwater and Johnson (2003). */
export const maxent: Evaluator = {
  id: "maxent",
  summary: "Maximum Entropy: probability is proportional to the exponential of harmony",
  ranks: false,
  options: {},
  start(data: Dataset, weighting: Weighting, random: Random): Evaluation {
    const { tableauStart, rowSurface } = data;
    const scores = new Float64Array(rowSurface.length);
    const running = new Float64Array(longestRun(tableauStart));

    function drawParse(tableau: number, surface: number): number {
      const first = tableauStart[tableau];
      const size = tableauStart[tableau + 1] - first;
      let best = -Infinity;
      for (let index = 0; index < size; index++) {
        const eligible = surface === ANY_SURFACE || rowSurface[first + index] === surface;
        running[index] = eligible ? relativeHarmony(data, weighting, first + index) : -Infinity;
        best = Math.max(best, running[index]);
      }
      let total = 0;
      for (let index = 0; index < size; index++) {
        total += Math.exp(running[index] - best);
        running[index] = total;
      }
      const point = uniform(random) * total;
      let row = first;
      for (let index = 0; index < size - 1; index++) row += +(running[index] <= point);
      return row;
    }

    return {
      draw:
        pairDraw(data, weighting, random) ??
        ((tableau: number): number => drawParse(tableau, ANY_SURFACE)),
      drawParse,
      bestParse(tableau: number, surface: number): number {
        scoreRows(data, weighting, tableau, scores);
        return bestRow(data, scores, tableau, surface, random);
      },
      solve(tableau: number, logProbabilities: Float64Array): boolean {
        const [first, end] = [tableauStart[tableau], tableauStart[tableau + 1]];
        const best = scoreRows(data, weighting, tableau, scores);
        let total = 0;
        for (let row = first; row < end; row++) total += Math.exp(scores[row] - best);
        const logTotal = Math.log(total);
        for (let row = first; row < end; row++)
          logProbabilities[row] = scores[row] - best - logTotal;
        return true;
      },
    };
  },
};
