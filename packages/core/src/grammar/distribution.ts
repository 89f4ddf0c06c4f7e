import { finish } from "../chunks.js";
import { type Dataset, owners } from "../data/dataset.js";
import { harmonyScorer } from "../evaluators/harmony.js";
import { createRandom } from "../random/random.js";
import { addDefinedConstraints } from "./definitions.js";
import { defaultSamples, FEWEST_SAMPLES, type Sampler, tableauSampler } from "./estimate.js";
import type { Grammar } from "./grammar.js";
import { startGrammar, toWeighting } from "./weighting.js";

export interface SamplingOptions {
  seed?: number;
  /** Evaluations of each tableau that has no closed form. By default, as many as it needs. */
  samples?: number;
}

/** Says that probabilities are estimates, and how good. */
export interface Sampling {
  /** The most evaluations of any tableau. */
  samples: number;
  /** The largest standard error of any probability: that of a probability of one half. */
  standardError: number;
}

/** Natural logarithms, which stay finite where weights of 1,000 make a probability underflow. */
export interface Distribution {
  logCandidate: Float64Array;
  logSurface: Float64Array;
  /** Null when every probability is exact. */
  sampling: Sampling | null;
}

export function distribution(
  data: Dataset,
  grammar: Grammar,
  options?: SamplingOptions,
): Distribution {
  return finish(distributionInChunks(data, grammar, options));
}

/** A pause comes each time that about this many candidates have been evaluated by sampling. */
const CHUNK = 2_000_000;

/** Like `distribution`, but pauses while it samples, with the share that is done. */
export function* distributionInChunks(
  data: Dataset,
  grammar: Grammar,
  { seed = 1, samples: given }: SamplingOptions = {},
): Generator<number, Distribution> {
  const samples = given ?? defaultSamples(data);
  const evaluation = startGrammar(data, grammar, createRandom(seed));
  const logCandidate = new Float64Array(data.rowSurface.length);
  let sampling: Sampling | null = null;
  let sample: Sampler | undefined;
  const { tableauStart, tableauWord } = data;
  for (let tableau = 0, work = 0; tableau < tableauWord.length; tableau++) {
    if (evaluation.solve?.(tableau, logCandidate)) continue;
    sampling ??= { samples, standardError: 0.5 / Math.sqrt(samples) };
    sample ??= tableauSampler(data, evaluation, given ?? FEWEST_SAMPLES, samples);
    sample(tableau, logCandidate);
    work += samples * (tableauStart[tableau + 1] - tableauStart[tableau]);
    if (work < CHUNK) continue;
    work = 0;
    yield (tableau + 1) / tableauWord.length;
  }
  return { logCandidate, logSurface: sumParses(data, logCandidate), sampling };
}

function sumParses({ surfaces, rowSurface }: Dataset, logCandidate: Float64Array): Float64Array {
  const logSurface = new Float64Array(surfaces.length).fill(-Infinity);
  for (let row = 0; row < logCandidate.length; row++) {
    const surface = rowSurface[row];
    logSurface[surface] = logAdd(logSurface[surface], logCandidate[row]);
  }
  return logSurface;
}

/** Each candidate's harmony: minus its weighted violations, UR constraints included. */
export function harmonies(given: Dataset, grammar: Grammar): Float64Array {
  const data = addDefinedConstraints(given, grammar);
  const weighting = toWeighting(data, grammar);
  const wordTotal = new Float64Array(data.words.length);
  owners(data.urStart).forEach((word, ur) => {
    wordTotal[word] += weighting.lexical[ur];
  });
  const scores = new Float64Array(data.rowSurface.length);
  const score = harmonyScorer(data, weighting, scores);
  for (const tableau of data.tableauWord.keys()) score(tableau);
  const rowTableau = owners(data.tableauStart);
  return scores.map((relative, row) => relative - wordTotal[data.tableauWord[rowTableau[row]]]);
}

/** The log-likelihood of the counts; −Infinity if an attested form has probability 0. */
export function logLikelihoodOf(counts: Float64Array, logSurface: Float64Array): number {
  let sum = 0;
  for (let s = 0; s < counts.length; s++) if (counts[s] > 0) sum += counts[s] * logSurface[s];
  return sum;
}

function logAdd(a: number, b: number): number {
  const low = Math.min(a, b);
  const high = Math.max(a, b);
  return low === -Infinity ? high : Math.min(0, high + Math.log1p(Math.exp(low - high)));
}
