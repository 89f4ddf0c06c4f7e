import { createRandom, InputError, mapProgress, type Random } from "@harmonia/core";
import { halfwayAfter } from "@harmonia/core/authoring";
import { newton, noPenalty } from "@harmonia/numerics";
import { type MetricalGrammar, withWeights } from "../grammar/grammar.js";
import {
  type PreparedLine,
  prepare,
  type Scanner,
  type ScanOptions,
  scannerFor,
} from "../scan/prepare.js";
import { ANY_SCANSION } from "../search/counter.js";
import { latticeOf } from "../search/lattice.js";
import { shuffledLine } from "../shuffle.js";
import type { Verse } from "../text/verse.js";
import { type Example, examplesObjective } from "./objective.js";

export interface LearnOptions extends ScanOptions {
  /** The standard deviation of a Gaussian prior about the grammar's own weights. Left out: 1. */
  sigma?: number;
  /** For the shuffled lines that unscanned ones compete with. */
  random?: Random;
}

export interface LearnedWeights {
  grammar: MetricalGrammar;
  /** How many lines it learned from, and how many had no alignment that was allowed. */
  lines: { scanned: number; unscanned: number; unusable: number };
  logLikelihood: number;
  converged: boolean;
}

const SHUFFLES = 5;
const USUAL_STEPS = 12;
/** The share of a line's prior that ignores its poem, so that weights also tell metres apart. */
const UNINFORMED = 0.5;
/** In log likelihood. */
const TOLERANCE = 1e-3;

/**
 * Fits a grammar's weights. A scanned line competes with its other scansions. An unscanned one
 * competes with its own words in other orders, each summed over all its scansions (contrastive
 * estimation: Smith and Eisner 2005). It yields a rough share of the work that is done.
 *
 * @example
 * const { grammar } = finish(learnMetricalWeights([readVerse(text)], { dictionary }));
 */
export function* learnMetricalWeights(
  verses: readonly Verse[],
  options: LearnOptions,
): Generator<number, LearnedWeights> {
  const { sigma = 1, random = createRandom(1) } = options;
  const scanner = scannerFor(options);
  const all: PreparedLine[][][] = [];
  for (const verse of verses) all.push(yield* mapProgress(prepare(verse, scanner), () => 0));
  const usable = all.flat(2).filter(({ fits }) => fits);
  if (usable.length === 0) throw new InputError("There are no lines to learn from.");
  const examples: Example[] = [];
  for (const line of usable) {
    examples.push(exampleOf(line, scanner, random));
    yield 0;
  }

  const { grammar } = scanner.scorer;
  const start = Float64Array.from(grammar.constraints, ({ weight }) => weight);
  const penalty = noPenalty(start.length);
  penalty.mean.set(start);
  penalty.precision.fill(1 / sigma ** 2);
  penalty.lower.fill(0);
  const { point, loss, converged } = yield* halfwayAfter(
    USUAL_STEPS / 2,
    newton(examplesObjective(examples, scanner), penalty, start, { tolerance: TOLERANCE }),
  );
  const scanned = usable.filter(({ scansion }) => scansion).length;
  const unusable = all.flat(2).length - usable.length;
  return {
    grammar: withWeights(grammar, point),
    lines: { scanned, unscanned: usable.length - scanned, unusable },
    logLikelihood: -loss,
    converged,
  };
}

function exampleOf(line: PreparedLine, { scorer, usual }: Scanner, random: Random): Example {
  const { lattice, counter, allowed } = line;
  if (line.scansion) {
    const prior = line.prior.map((each, at) => (1 - UNINFORMED) * each + UNINFORMED * usual[at]);
    const seen = { lattice, counter, prior: prior.map((each, at) => each * allowed[at]) };
    return { seen, candidates: [{ lattice, counter: ANY_SCANSION, prior }] };
  }
  const seen = { lattice, counter, prior: line.prior };
  const shuffles = Array.from({ length: SHUFFLES }, () => ({
    ...seen,
    lattice: latticeOf(shuffledLine(line.words, random), scorer),
  }));
  return { seen, candidates: [seen, ...shuffles] };
}
