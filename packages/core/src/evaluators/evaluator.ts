import type { Dataset } from "../data/dataset.js";
import type { Weighting } from "../data/weighting.js";
import type { OptionSpecs, OptionValues } from "../options.js";
import type { Random } from "../random/random.js";

/** A theory of how weights choose among candidates. It knows nothing of learning. */
export interface Evaluator<Specs extends OptionSpecs = OptionSpecs> {
  id: string;
  summary: string;
  /** True if weights are ranking values, of which only the order counts. */
  ranks: boolean;
  options: Specs;
  start(
    data: Dataset,
    weighting: Weighting,
    random: Random,
    options: OptionValues<Specs>,
  ): Evaluation;
}

/** An evaluator at work. It reads the weighting afresh at each call, and answers in rows. */
export interface Evaluation {
  /** One production. */
  draw(tableau: number): number;
  /** The best candidate with this surface, under the noise of the latest draw of its tableau. */
  bestParse(tableau: number, surface: number): number;
  /** Draws among the candidates with this surface, where that can be done directly. */
  drawParse?(tableau: number, surface: number): number;
  /** The weights with the noise of the latest draw, under a model that perturbs them. */
  noisyWeights?: Float64Array;
  /** Writes the exact log probability of each of the tableau's rows, or returns false. */
  solve?(tableau: number, logProbabilities: Float64Array): boolean;
  /** A quicker way than `draw` to evaluate a tableau many times under the weights as they stand. */
  tally?(tableau: number): Tally;
}

/** Counts the wins in one tableau. */
export interface Tally {
  /** The rows that may win, in groups that always tie. */
  groups: readonly number[][];
  /** Evaluates the tableau so many more times, and adds to each group's wins. */
  count(samples: number, wins: Float64Array): void;
}

/** In place of a surface: consider every candidate. */
export const ANY_SURFACE = -1;
