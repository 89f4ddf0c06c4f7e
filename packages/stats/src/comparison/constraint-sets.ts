import { type Diagnostic, finish, type WeightedGrammar } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";
import type { FitSettings } from "@harmonia/learner-batch";
import { countTypes } from "@harmonia/maxent";
import { boundaryP, chiSquareP } from "@harmonia/numerics";
import { analyseInChunks } from "../inference/analyse.js";
import type { LikelihoodRatio } from "../inference/errors.js";
import type { Analysis } from "../inference/result.js";
import { type FrequencyMatching, frequencyMatching } from "./frequency-matching.js";
import { inTurn } from "./progress.js";
import { type ConstraintSet, identifyConstraints } from "./same-data.js";
import { score } from "./score.js";

/** How far twice a log-likelihood may be from its optimum. */
const PRECISION = 0.002;

export interface SetFit {
  name: string;
  grammar: WeightedGrammar;
  /** Independent weights: a constraint that is inert, or confounded with others, adds none. */
  parameters: number;
  logLikelihood: number;
  aic: number;
  /** Null if there are too few tokens for it. */
  aicc: number | null;
  bic: number;
}

export interface NestedTest extends LikelihoodRatio {
  smaller: string;
  larger: string;
}

export interface SetComparison {
  /** The sample size in AICc and BIC: tokens, or words if each counts once. */
  observations: number;
  sets: SetFit[];
  /** Of each set against those that have all its constraints; of the empty set, against the first. */
  tests: NestedTest[];
  /** The name of the set with the lowest AIC, and how it matches the frequencies. */
  best: string;
  matching: FrequencyMatching;
  diagnostics: Diagnostic[];
}

/** Fits MaxEnt with each set of constraints to the same data, and weighs fit against size. */
export function compareSets(sets: readonly ConstraintSet[], settings?: FitSettings): SetComparison {
  return finish(compareSetsInChunks(sets, settings));
}

export function* compareSetsInChunks(
  sets: readonly ConstraintSet[],
  settings: FitSettings = {},
): Generator<number, SetComparison> {
  const members = identifyConstraints(sets);
  const analyses = yield* inTurn(sets, ({ data }) => analyseInChunks(data, settings));
  const { counts } = settings.weightBy === "types" ? countTypes(sets[0].data) : sets[0].data;
  const n = Number(counts.reduce((sum, count) => sum + count, 0).toPrecision(12));
  const fits = analyses.map(({ grammar, parameters: k, logLikelihood }, at): SetFit => {
    const aic = 2 * k - 2 * logLikelihood;
    const aicc = n > k + 1 ? aic + (2 * k * (k + 1)) / (n - k - 1) : null;
    const bic = k * Math.log(n) - 2 * logLikelihood;
    return { name: sets[at].name, grammar, parameters: k, logLikelihood, aic, aicc, bic };
  });

  const size = (at: number): number => sets[at].data.constraints.length;
  const inside = (a: number, b: number): boolean =>
    size(a) < size(b) && [...members[a]].every((member) => members[b].has(member));
  const nested = [...sets.keys()].flatMap((smaller) =>
    [...sets.keys()]
      .filter((at) => inside(smaller, at) && (size(smaller) > 0 || at === 0))
      .map((at) => testNested(fits[smaller], fits[at], !settings.negative)),
  );

  const best = fits.reduce((top, { aic }, at) => (aic < fits[top].aic - PRECISION ? at : top), 0);
  const diagnostics = diagnose(sets, analyses, nested.length > 0, settings);
  const { data } = sets[best];
  const matching = frequencyMatching(data, score(data, fits[best].grammar).probabilities);
  return {
    observations: n,
    sets: fits,
    tests: nested,
    best: fits[best].name,
    matching,
    diagnostics,
  };
}

/** A weight that cannot be negative is tested at the edge of its range. For several, p is an upper bound. */
function testNested(smaller: SetFit, larger: SetFit, onBoundary: boolean): NestedTest {
  const gain = 2 * (larger.logLikelihood - smaller.logLikelihood);
  // Rounding must not count as a gain, since a boundary p leaps from 1 to ½ at 0.
  const chiSquare = gain < PRECISION ? 0 : gain;
  // A constraint that mirrors another adds no parameter, yet lets their difference change sign.
  const degrees = Math.max(1, larger.parameters - smaller.parameters);
  const p = (onBoundary ? boundaryP : chiSquareP)(chiSquare, degrees);
  return { smaller: smaller.name, larger: larger.name, chiSquare, degrees, p };
}

function diagnose(
  sets: readonly ConstraintSet[],
  analyses: readonly Analysis[],
  anyNested: boolean,
  { sigma, l1, priors, lexical }: FitSettings,
): Diagnostic[] {
  const having = (kind: string): string[] =>
    sets.flatMap(({ name }, at) =>
      analyses[at].diagnostics.some((each) => each.kind === kind) ? name : [],
    );
  const [unbounded, unfinished] = [having("unbounded"), having("not-converged")];
  const messages = {
    proportions:
      having("proportions").length > 0 &&
      "The frequencies look like proportions. AIC, BIC and the tests all depend on how many tokens there were, so give counts.",
    "not-converged":
      unfinished.length > 0 &&
      `The fit did not converge for ${listNames(unfinished, 3)}, so its likelihood may be too low.`,
    unbounded:
      unbounded.length > 0 &&
      `Some weights rise without bound for ${listNames(unbounded, 3)}; a fit says which. The likelihoods stand, but p-values are rough, and held-out scores depend on where the weights stopped unless sigma is given.`,
    "not-nested":
      !anyNested &&
      sets.length > 1 &&
      "No set has all the constraints of another, with the same violations, and more. So there is no likelihood-ratio test; AIC and BIC still apply.",
    penalised:
      (sigma !== undefined || l1 || priors?.length || lexical) &&
      "AIC, BIC and likelihood-ratio tests assume maximum likelihood with few weights. Under a prior or UR constraints they are only a guide; cross-validation still holds.",
  };
  return Object.entries(messages).flatMap(([kind, message]) =>
    message ? { kind, constraints: [], message } : [],
  );
}
