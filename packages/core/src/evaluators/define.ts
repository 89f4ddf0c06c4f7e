import { type Dataset, denseRow, rowsOf } from "../data/dataset.js";
import type { Weighting } from "../data/weighting.js";
import type { OptionSpecs, OptionValues } from "../options.js";
import { type Random, uniform } from "../random/random.js";
import { ANY_SURFACE, type Evaluation, type Evaluator } from "./evaluator.js";
import { bestRow, harmonyScorer } from "./harmony.js";

/** One tableau, as a model sees it. */
export interface WeightedTableau {
  /** For each candidate: minus its weighted violations, UR constraints included. */
  harmonies: number[];
  /** For each constraint. Do not change them. */
  weights: Float64Array;
  /** One candidate's violations of each constraint. */
  violations(candidate: number): number[];
}

export interface ModelDefinition<Specs extends OptionSpecs> {
  id: string;
  summary: string;
  options?: Specs;
  /** True if weights are ranking values, which may fall below 0. */
  ranks?: boolean;
  /** For each candidate, a number of 0 or more to which its probability is proportional. */
  odds(tableau: WeightedTableau, options: OptionValues<Specs>): ArrayLike<number>;
}

/**
 * A model from the odds that it gives a tableau's candidates. It goes wherever a model's id does.
 *
 * @example
 * const inverse = defineModel({
 *   id: "inverse",
 *   summary: "Inverse: probability falls as one over the penalty",
 *   odds: ({ harmonies }) => harmonies.map((harmony) => 1 / (1 - harmony)),
 * });
 * predict(data, weightedGrammar({ NoCoda: 3, Max: 1 }, { model: inverse }));
 */
export function defineModel<const Specs extends OptionSpecs = Record<never, never>>(
  definition: ModelDefinition<Specs>,
): Evaluator<Specs> {
  const { id, summary, options = {} as Specs, ranks = false } = definition;
  return {
    id,
    summary,
    ranks,
    options,
    start(
      data: Dataset,
      weighting: Weighting,
      random: Random,
      values: OptionValues<Specs>,
    ): Evaluation {
      const view = tableauViewer(data, weighting);
      const odds = new Float64Array(data.rowSurface.length);
      const weigh = (tableau: number): void => {
        const seen = view(tableau);
        const given = Array.from(definition.odds(seen, values));
        const total = given.reduce((sum, each) => sum + each, 0);
        const valid = given.length === seen.harmonies.length && given.every((each) => each >= 0);
        if (!(valid && total > 0 && total < Infinity)) {
          throw new Error(
            `It gave the odds [${given.slice(0, 20).join(", ")}] for "${data.words[data.tableauWord[tableau]]}". Each candidate needs a finite number of 0 or more, and one must be above 0.`,
          );
        }
        odds.set(
          given.map((each) => each / total),
          data.tableauStart[tableau],
        );
      };
      return evaluationFrom(data, odds, weigh, random);
    },
  };
}

function tableauViewer(data: Dataset, weighting: Weighting): (tableau: number) => WeightedTableau {
  const scores = new Float64Array(data.rowSurface.length);
  const score = harmonyScorer(data, weighting, scores);
  return (tableau: number): WeightedTableau => {
    const [rows, word] = [rowsOf(data, tableau), data.tableauWord[tableau]];
    // The scorer leaves out this constant, which matters to a model that uses ratios.
    const lexicalTotal = weighting.lexical
      .subarray(data.urStart[word], data.urStart[word + 1])
      .reduce((sum, weight) => sum + weight, 0);
    score(tableau);
    return {
      harmonies: rows.map((row) => scores[row] - lexicalTotal),
      weights: weighting.weights,
      violations: (candidate: number): number[] => denseRow(data, rows[candidate]),
    };
  };
}

/** `weigh` writes a tableau's probabilities into `shares`. */
function evaluationFrom(
  data: Dataset,
  shares: Float64Array,
  weigh: (tableau: number) => void,
  random: Random,
): Evaluation {
  function drawParse(tableau: number, surface: number): number {
    weigh(tableau);
    const rows = rowsOf(data, tableau).filter(
      (row) => shares[row] > 0 && (surface === ANY_SURFACE || data.rowSurface[row] === surface),
    );
    let left = uniform(random) * rows.reduce((sum, row) => sum + shares[row], 0);
    for (const row of rows) {
      left -= shares[row];
      if (left < 0) return row;
    }
    // The model rules the surface out, or rounding left a little over.
    return bestRow(data, shares, tableau, surface, random);
  }
  return {
    draw: (tableau: number): number => drawParse(tableau, ANY_SURFACE),
    drawParse,
    bestParse(tableau: number, surface: number): number {
      weigh(tableau);
      return bestRow(data, shares, tableau, surface, random);
    },
    solve(tableau: number, logProbabilities: Float64Array): boolean {
      weigh(tableau);
      for (const row of rowsOf(data, tableau)) logProbabilities[row] = Math.log(shares[row]);
      return true;
    },
  };
}
