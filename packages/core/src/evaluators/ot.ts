import type { Dataset } from "../data/dataset.js";
import type { Weighting } from "../data/weighting.js";
import type { OptionValues } from "../options.js";
import { normal } from "../random/normal.js";
import { type Random, uniform } from "../random/random.js";
import type { Evaluation, Evaluator, Tally } from "./evaluator.js";
import { strictDomination } from "./ot-domination.js";
import { solveRanking } from "./ot-exact.js";
import { rankingJudge, withoutBounded } from "./ot-judge.js";
import { reduceTableau } from "./reduced.js";
import { normalTally } from "./tally.js";

/** Prince and Smolensky (1993). */
export const ot: Evaluator = {
  id: "ot",
  summary: "Optimality Theory: constraints are ranked by their values, and ties at random",
  ranks: true,
  options: {},
  start(data: Dataset, weighting: Weighting, random: Random): Evaluation {
    // Too small to reorder values that differ by more than rounding, but enough to shuffle ties.
    const jitter = (value: number): number =>
      value + 1e-10 * (1 + Math.abs(value)) * uniform(random);
    return {
      ...strictDomination(data, weighting, random, jitter),
      solve: (tableau: number, logProbabilities: Float64Array): boolean =>
        solveRanking(reduceTableau(data, weighting, tableau), logProbabilities),
    };
  },
};

const options = {
  noise: {
    kind: "number",
    default: 2,
    above: 0,
    max: 1e6,
    help: "standard deviation of the noise",
  },
} as const;

/** Boersma (1997); Boersma and Hayes (2001). */
export const stochasticOt: Evaluator<typeof options> = {
  id: "stochastic-ot",
  summary: "Stochastic OT: constraints are ranked by their values, after noise",
  ranks: true,
  options,
  start(
    data: Dataset,
    weighting: Weighting,
    random: Random,
    { noise }: OptionValues<typeof options>,
  ): Evaluation {
    return {
      ...strictDomination(data, weighting, random, (value) => value + noise * normal(random)),
      tally(tableau: number): Tally {
        const contenders = withoutBounded(reduceTableau(data, weighting, tableau));
        return normalTally(contenders, rankingJudge(contenders), noise, random);
      },
    };
  },
};
