import type { Dataset } from "../data/dataset.js";
import type { Weighting } from "../data/weighting.js";
import { type Random, uniform } from "../random/random.js";
import type { Evaluation, Evaluator } from "./evaluator.js";
import { bestRow, harmonyScorer, topScore } from "./harmony.js";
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
    const score = harmonyScorer(data, weighting, scores);

    /** Draws a row by its score. It leaves running totals in their place. */
    function drawScored(tableau: number): number {
      const first = tableauStart[tableau];
      const last = tableauStart[tableau + 1] - 1;
      const best = topScore(scores, first, last + 1);
      let total = 0;
      for (let row = first; row <= last; row++) {
        total += oddsAgainst(best - scores[row]);
        scores[row] = total;
      }
      const point = uniform(random) * total;
      let drawn = first;
      for (let row = first; row < last; row++) drawn += +(scores[row] <= point);
      return drawn;
    }

    function drawParse(tableau: number, surface: number): number {
      score(tableau);
      for (let row = tableauStart[tableau]; row < tableauStart[tableau + 1]; row++) {
        if (rowSurface[row] !== surface) scores[row] = -Infinity;
      }
      return drawScored(tableau);
    }

    function drawAny(tableau: number): number {
      score(tableau);
      return drawScored(tableau);
    }

    let draw: Evaluation["draw"] | undefined;
    return {
      // Predictions draw nothing, and need not wait for the tables of pairs.
      get draw(): Evaluation["draw"] {
        draw ??= pairDraw(data, weighting, random) ?? drawAny;
        return draw;
      },
      drawParse,
      bestParse(tableau: number, surface: number): number {
        score(tableau);
        return bestRow(data, scores, tableau, surface, random);
      },
      solve(tableau: number, logProbabilities: Float64Array): boolean {
        const first = tableauStart[tableau];
        const end = tableauStart[tableau + 1];
        score(tableau);
        const best = topScore(scores, first, end);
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

const STEPS = 128;
const NEGLIGIBLE = 40;
const ODDS = Float64Array.from({ length: NEGLIGIBLE * STEPS }, (_, step) =>
  Math.exp(-step / STEPS),
);

/** e to the minus `gap`, for a gap of 0 or more: as exact as a 32-bit draw can tell, and quicker. */
function oddsAgainst(gap: number): number {
  if (!(gap < NEGLIGIBLE)) return 0;
  const step = (gap * STEPS) | 0;
  const rest = gap - step / STEPS;
  return ODDS[step] * (1 - rest * (1 - rest * (1 / 2 - rest * (1 / 6))));
}
