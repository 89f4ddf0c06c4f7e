import { type Dataset, InputError, type WeightedGrammar } from "@harmonia/core";
import {
  emptyWeighting,
  findConstraints,
  mention,
  owners,
  resolveOptions,
  toGrammar,
} from "@harmonia/core/authoring";
import { noPenalty, type Penalty } from "@harmonia/numerics";
import { buildDesign, type Design, type Lexicon } from "./likelihood/design.js";
import { pooledCounts } from "./likelihood/pool.js";
import {
  type BatchOptions,
  batchOptions,
  type ConstraintPrior,
  type FitSettings,
} from "./options.js";

/** Tableaux and settings, turned into numbers. */
export interface FitProblem {
  /** With the counts that are fitted: under `weightBy: "types"`, each word's sum to 1. */
  data: Dataset;
  options: BatchOptions;
  design: Design;
  penalty: Penalty;
}

export function poseProblem(
  given: Dataset,
  { priors = [], seed: _seed, initial: _initial, ...rest }: FitSettings = {},
  lexicon?: Lexicon,
): FitProblem {
  const options = resolveOptions(batchOptions, rest, "A batch fit");
  if (!given.counts.some((count) => count > 0)) {
    throw new InputError("There is nothing to fit, as no form has a frequency above 0.");
  }
  if (options.mean !== 0 && options.sigma === undefined) {
    throw new InputError(
      `A mean is that of a Gaussian prior, so ${mention("mean")} needs ${mention("sigma")} too.`,
    );
  }
  if (options.lexicalSigma !== undefined && !options.lexical) {
    throw new InputError(
      `There are no UR constraints, so ${mention("lexicalSigma")} needs ${mention("lexical")} too.`,
    );
  }
  const data = options.weightBy === "types" ? countTypes(given) : given;
  const urs = lexicon ?? (options.lexical ? "attested" : "none");
  const counts = urs === "none" ? pooledCounts(data) : data.counts;
  const design = buildDesign({ ...data, counts }, data.constraints.length, urs);
  const named = [...priors, ...(options.fix ?? []).map(readFixed)];
  return { data, options, design, penalty: buildPenalty(data, design, options, named) };
}

/** The data with each word's counts scaled to sum to 1, over all of its tableaux. */
export function countTypes(data: Dataset): Dataset {
  const surfaceWord = owners(data.surfaceStart).map((tableau) => data.tableauWord[tableau]);
  const totals = new Float64Array(data.words.length);
  surfaceWord.forEach((word, surface) => {
    totals[word] += data.counts[surface];
  });
  return {
    ...data,
    counts: data.counts.map((count, s) => count && count / totals[surfaceWord[s]]),
  };
}

function readFixed(text: string): ConstraintPrior {
  const [, name, weight] = /^(.+)=([^=]*\S[^=]*)$/s.exec(text) ?? [];
  if (!Number.isFinite(Number(weight))) {
    throw new InputError(`Give ${mention("fix")} as NAME=WEIGHT, such as Max=5, not "${text}".`);
  }
  return { constraint: name.trim(), mean: Number(weight), sigma: 0 };
}

function buildPenalty(
  data: Dataset,
  { shared, columns }: Design,
  { sigma = Infinity, lexicalSigma = sigma, mean, l1, negative }: BatchOptions,
  priors: readonly ConstraintPrior[],
): Penalty {
  const penalty = noPenalty(columns);
  penalty.mean.fill(mean, 0, shared);
  penalty.precision.fill(sigma ** -2, 0, shared).fill(lexicalSigma ** -2, shared);
  penalty.l1.fill(l1);
  penalty.lower.fill(0, negative ? shared : 0);
  const names = priors.map(({ constraint }) => constraint);
  findConstraints(data, names, "A prior or fixed weight").forEach((column, index) => {
    const prior = priors[index];
    if (!(Number.isFinite(prior.mean) && prior.sigma >= 0)) {
      throw new InputError(
        `The prior on "${names[index]}" needs a finite mean and a sigma of 0 or more.`,
      );
    }
    penalty.mean[column] = prior.sigma === Infinity ? 0 : prior.mean;
    penalty.precision[column] = prior.sigma > 0 ? prior.sigma ** -2 : 0;
    if (prior.sigma === 0) penalty.lower[column] = penalty.upper[column] = prior.mean;
  });
  if (penalty.precision.includes(Infinity)) {
    throw new InputError("A prior's sigma is too small to compute with. Fix the weight instead.");
  }
  return penalty;
}

/** The grammar that a point stands for. If any word has UR constraints, every word has them all. */
export function grammarAt(
  { data, design, options }: FitProblem,
  point: Float64Array,
): WeightedGrammar {
  const weighting = emptyWeighting(data);
  // Adding 0 turns −0 into 0.
  weighting.weights.set(point.subarray(0, design.shared).map((weight) => weight + 0));
  weighting.present.fill(+(options.lexical || design.columnUr.length > 0));
  design.columnUr.forEach((ur, index) => {
    weighting.lexical[ur] = point[design.shared + index];
  });
  return toGrammar(data, weighting);
}
