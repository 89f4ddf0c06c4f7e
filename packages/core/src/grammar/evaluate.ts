import { compile } from "../analysis/compile.js";
import type { Constraint } from "../analysis/constraint.js";
import type { Candidate, Tableau } from "../analysis/tableau.js";
import { denseRow } from "../data/dataset.js";
import type { Random } from "../random/random.js";
import { distribution, harmonies, type SamplingOptions } from "./distribution.js";
import type { Grammar } from "./grammar.js";
import { startGrammar } from "./weighting.js";

export interface EvaluatedCandidate<O> extends Candidate<O> {
  /** In the order of the constraints. */
  violations: number[];
  harmony: number;
  /** Under HG and OT the winner has 1, and tied winners share it. */
  probability: number;
}

/**
 * Works one tableau, as one would by hand.
 *
 * @example
 * const rows = evaluate(pat, [noCoda, max], weightedGrammar({ NoCoda: 3, Max: 1 }));
 * console.log(rows.map((row) => row.probability)); // 0.12 and 0.88
 */
export function evaluate<I, O>(
  tableau: Tableau<I, O>,
  constraints: readonly Constraint<NoInfer<I>, NoInfer<O>>[],
  grammar: Grammar,
  options?: SamplingOptions,
): EvaluatedCandidate<O>[] {
  const data = compile([tableau], constraints);
  const harmony = harmonies(data, grammar);
  const { logCandidate } = distribution(data, grammar, options);
  return tableau.candidates.map((candidate, row) => ({
    ...candidate,
    violations: denseRow(data, row),
    harmony: harmony[row],
    probability: Math.exp(logCandidate[row]),
  }));
}

/**
 * Returns a function that produces one of the tableau's candidates each time it is called.
 *
 * @example
 * const speak = sampler(pat, [noCoda, max], grammar, createRandom(1));
 * console.log(speak().surface);
 */
export function sampler<I, O>(
  tableau: Tableau<I, O>,
  constraints: readonly Constraint<NoInfer<I>, NoInfer<O>>[],
  grammar: Grammar,
  random: Random,
): () => Candidate<O> {
  const data = compile([tableau], constraints);
  const evaluation = startGrammar(data, grammar, random);
  return (): Candidate<O> => tableau.candidates[evaluation.draw(0)];
}
