import type { Dataset } from "../data/dataset.js";
import type { Weighting } from "../data/weighting.js";
import type { Random } from "../random/random.js";
import { ANY_SURFACE, type Evaluation, type Evaluator } from "./evaluator.js";
import { bestRow, harmonyScorer, tied, topScore } from "./harmony.js";

export const hg: Evaluator = {
  id: "hg",
  summary: "Harmonic Grammar: the highest harmony wins",
  ranks: false,
  options: {},
  start(data: Dataset, weighting: Weighting, random: Random): Evaluation {
    const scores = new Float64Array(data.rowSurface.length);
    const score = harmonyScorer(data, weighting, scores);
    const best = (tableau: number, surface: number): number => {
      score(tableau);
      return bestRow(data, scores, tableau, surface, random);
    };
    return {
      draw: (tableau: number): number => best(tableau, ANY_SURFACE),
      bestParse: best,
      drawParse: best,
      solve(tableau: number, logProbabilities: Float64Array): boolean {
        const [first, end] = [data.tableauStart[tableau], data.tableauStart[tableau + 1]];
        score(tableau);
        const top = topScore(scores, first, end);
        const winners = scores.subarray(first, end).filter((score) => tied(top, score)).length;
        for (let row = first; row < end; row++) {
          logProbabilities[row] = tied(top, scores[row]) ? -Math.log(winners) : -Infinity;
        }
        return true;
      },
    };
  },
};
