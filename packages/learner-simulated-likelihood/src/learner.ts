import {
  type Dataset,
  type Grammar,
  InputError,
  type Learner,
  type Run,
  type RunSettings,
  type Status,
} from "@harmonia/core";
import {
  applyGrammar,
  emptyWeighting,
  evaluatorOf,
  resolveModel,
  tableauTokens,
  toGrammar,
  tokenTable,
} from "@harmonia/core/authoring";
import { poolTableaux } from "@harmonia/maxent";
import { backward, cholesky, forward } from "@harmonia/numerics";
import { noisySlope, type Slope } from "./slope.js";

/** Cells read in a step, unless the data are so large that the fewest samples take more. */
const WORK = 400_000;
/** Pairs of evaluations of each tableau in a step. */
const PAIRS = { fewest: 50, most: 4000 };
/** Under Stochastic OT every ranking value starts here, as in Praat. */
const FIRST_RANKING = 100;
/** The least damping, for each token of the rarest tableau. */
const RIDGE = 0.001;
/** Samples say little of a move beyond this many standard deviations of the noise. */
const LONGEST_MOVE = 1.5;

/**
 * Fisher scoring on a sampled likelihood. Unlike the GLA, it aims at what MaxEnt's fit aims at, so
 * that the three models can be compared on one footing.
 *
 * @example
 * const { grammar } = train(simulatedLikelihood, data, { model: "noisy-hg" });
 */
export const simulatedLikelihood: Learner = {
  id: "simulated-likelihood",
  summary: "maximum likelihood for Noisy HG and Stochastic OT, estimated by sampling",
  models: ["noisy-hg", "stochastic-ot"],
  steps: 120,
  options: {},
  start(given: Dataset, { model, steps, random, initial }: RunSettings): Run {
    const noise = Number(model.options?.noise);
    const classical = resolveModel({ id: model.id, options: { noise } });
    if (noise === 0 || JSON.stringify(model) !== JSON.stringify(classical)) {
      throw new InputError("Simulated likelihood needs normal noise on the weights, unclipped.");
    }
    // This refuses data with no tokens.
    tokenTable(given);
    const { data } = poolTableaux(given);
    const { ranks } = evaluatorOf(model);
    const floor = ranks ? -Infinity : 0;
    const weighting = emptyWeighting(given);
    // From equal values nearly every form that can win does so at times, and so is heard.
    const weights = weighting.weights.fill(ranks ? FIRST_RANKING : 0);
    if (initial) applyGrammar(given, { ...initial, lexical: [] }, weighting);
    const slopeAt = noisySlope(data, ranks ? "ot" : "hg", noise, random);
    const cells = data.column.length + data.rowSurface.length;
    const samples = 2 * Math.min(PAIRS.most, Math.max(PAIRS.fewest, Math.floor(WORK / cells / 2)));
    const fewest = data.tableauWord.reduce(
      (least, _, at) => Math.min(least, tableauTokens(data, at)),
      Infinity,
    );
    let step = 0;
    return {
      advance(count: number): Status {
        for (const end = Math.min(steps, step + count); step < end; step++) {
          const slope = slopeAt(weights, samples);
          const free = [...weights.keys()].filter(
            (at) => weights[at] > floor || slope.gradient[at] > 0,
          );
          // In the last third the steps shrink, which averages out the error of sampling.
          const rate = 1 / Math.max(1.5, step - (2 * steps) / 3);
          dampedStep(slope, free, RIDGE * fewest).forEach((move, index) => {
            weights[free[index]] = Math.max(floor, weights[free[index]] + rate * noise * move);
          });
        }
        return { step, done: step === steps };
      },
      grammar: (): Grammar => toGrammar(given, weighting, model),
    };
  },
};

/** The scoring step, damped until no weight moves further than the samples could see. */
function dampedStep({ gradient, information }: Slope, free: number[], least: number): Float64Array {
  const size = free.length;
  for (let ridge = least; ; ridge *= 3) {
    const matrix = new Float64Array(size * size).map((_, at) => {
      const [i, j] = [Math.floor(at / size), at % size];
      return information[free[i] * gradient.length + free[j]] + (i === j ? ridge : 0);
    });
    if (!cholesky(matrix, size)) continue;
    const moves = Float64Array.from(free, (column) => gradient[column]);
    forward(matrix, size, 0, moves, 0);
    backward(matrix, size, 0, moves, 0);
    if (moves.every((move) => Math.abs(move) <= LONGEST_MOVE)) return moves;
  }
}
