import { type Diagnostic, finish, type WeightedGrammar } from "@harmonia/core";
import { counted, listNames, resolveOptions } from "@harmonia/core/authoring";
import type { FitSettings } from "@harmonia/maxent";
import { clusteringOf } from "../inference/clustering.js";
import { looksLikeProportions } from "../inference/data-diagnostics.js";
import { dispersionDiagnostics, type Overdispersion } from "../inference/dispersion.js";
import { type AnalysisSettings, clusterOption } from "../inference/options.js";
import { type ConstraintTest, testGain } from "../inference/significance.js";
import { type FittedSet, fitSets, logProbabilitiesOf } from "./fit-sets.js";
import { type FrequencyMatching, frequencyMatching } from "./frequency-matching.js";
import { findNesting } from "./nesting.js";
import { reordered, selectionsOf } from "./sources.js";
import type { ConstraintSet } from "./subsets.js";

/** How far twice a log-likelihood may be from its optimum. */
const PRECISION = 0.002;

export type SetSettings = FitSettings & Pick<AnalysisSettings, "cluster">;

/** On overdispersed data, the criteria divide the log-likelihood by the inflation, as QAIC does. */
export interface SetFit {
  name: string;
  grammar: WeightedGrammar;
  /** Independent weights: a constraint that is inert, or confounded with others, adds none. Variances count too. */
  parameters: number;
  logLikelihood: number;
  aic: number;
  /** Null if there are too few tokens for it. */
  aicc: number | null;
  bic: number;
}

export interface NestedTest extends ConstraintTest {
  smaller: string;
  larger: string;
}

export interface SetComparison {
  /** The sample size in AICc and BIC: tokens, or words if each counts once. */
  observations: number;
  /** Under the set with the most parameters. Null unless words differ more than it allows. */
  overdispersion: Overdispersion | null;
  sets: SetFit[];
  /** Of each set against those that can do all that it can; of the empty set, against the first. */
  tests: NestedTest[];
  /** The name of the set with the lowest AIC, and how it matches the frequencies. */
  best: string;
  matching: FrequencyMatching;
  diagnostics: Diagnostic[];
}

/**
 * Fits MaxEnt with each set of constraints to the same data, and weighs fit against size.
 *
 * @example
 * const { best, tests } = compareSets(constraintSubsets(data, { without: ["Max"] }));
 */
export function compareSets(sets: readonly ConstraintSet[], settings?: SetSettings): SetComparison {
  return finish(compareSetsInChunks(sets, settings));
}

/** Like `compareSets`, but pauses with the share that is done. */
export function* compareSetsInChunks(
  sets: readonly ConstraintSet[],
  { cluster: given, ...settings }: SetSettings = {},
): Generator<number, SetComparison> {
  const { cluster } = resolveOptions({ cluster: clusterOption }, { cluster: given });
  const fits = yield* fitSets(selectionsOf(sets), settings);
  const fullest = fits.reduce((top, fit) =>
    (fit.rank - top.rank || fit.logLikelihood - top.logLikelihood - PRECISION) > 0 ? fit : top,
  );
  const { data } = fullest.solution;
  const others = fits.some(({ source }) => source !== fullest.source);
  const clustering =
    cluster === "none" ? null : clusteringOf(fullest.solution, fullest.rank, others);
  const overdispersion = clustering?.summary ?? null;
  const n = Number(data.counts.reduce((sum, count) => sum + count, 0).toPrecision(12));
  const criteria = fits.map((fit) => criteriaOf(fit, n, overdispersion?.inflation ?? 1));

  const logsOf = (fit: FittedSet): Float64Array =>
    reordered(logProbabilitiesOf(fit), fit.source, fullest.source);
  const fullestLogs = logsOf(fullest);
  const ranks = fits.map(({ rank }) => rank);
  const tests = findNesting(fits, ranks).map((pair): NestedTest => {
    const [smaller, larger] = [fits[pair.smaller], fits[pair.larger]];
    const twice = 2 * (larger.logLikelihood - smaller.logLikelihood);
    const gain = {
      // Rounding must not count as a gain, since a one-sided p leaps from 1 to ½ at 0.
      chiSquare: twice < PRECISION ? 0 : twice,
      // A constraint that mirrors another adds no parameter, yet lets their difference change sign.
      degrees: Math.max(1, larger.parameters - smaller.parameters),
      // The parts of a split constraint can differ in either direction.
      oneSided: pair.adds && !addsSigned(larger, smaller),
    };
    const test = testGain(gain, clustering, () => [
      larger === fullest ? fullestLogs : logsOf(larger),
      logsOf(smaller),
    ]);
    return { smaller: smaller.name, larger: larger.name, ...test };
  });

  const best = criteria.reduce(
    (top, { aic }, at) => (aic < criteria[top].aic - PRECISION ? at : top),
    0,
  );
  return {
    observations: n,
    overdispersion,
    sets: criteria,
    tests,
    best: fits[best].name,
    matching: frequencyMatching(
      fits[best].source.data,
      logProbabilitiesOf(fits[best]).map(Math.exp),
    ),
    diagnostics: [
      ...dispersionDiagnostics(overdispersion, "The criteria and tests"),
      ...fewerParameters(fits),
      ...diagnose(fits, tests.length > 0, settings),
    ],
  };
}

/** True if a weight that only the larger set has may be negative, as a scale's may. */
function addsSigned({ columns, solution }: FittedSet, smaller: FittedSet): boolean {
  const { data, penalty } = solution;
  const added = columns.filter(
    (at) => !Object.hasOwn(smaller.grammar.weights, data.constraints[at]),
  );
  return (added.length > 0 ? added : columns).some((at) => penalty.lower[at] < 0);
}

/** Says why a file's constraints count as fewer parameters than there are of them. */
function fewerParameters(fits: readonly FittedSet[]): Diagnostic[] {
  return fits.flatMap(({ source, columns, rank, idle }) => {
    const { constraints } = source.data;
    if (columns.length < constraints.length || rank === columns.length) return [];
    const named = (some: number[]): string => listNames(some.map((at) => constraints[at]));
    const reasons = [
      ...(idle.inert.length > 0 ? [`nothing depends on ${named(idle.inert)}`] : []),
      ...idle.confounded.map(
        (set) => `a change in one of ${named(set)} can be made up for by the rest`,
      ),
    ];
    const where = fits.every((fit) => fit.source === source) ? "The" : `In ${source.name}, the`;
    const message = `${where} ${constraints.length} constraints count as ${counted(rank, "parameter")}, because ${reasons.join(", and ") || "some of their weights are fixed"}. Only weights that can change a prediction on their own are counted.`;
    const involved = [...idle.inert, ...idle.confounded.flat()].map((at) => constraints[at]);
    return [{ kind: "fewer-parameters", constraints: involved, message }];
  });
}

function criteriaOf(fit: FittedSet, n: number, inflation: number): SetFit {
  const { name, grammar, parameters: k, logLikelihood } = fit;
  const deviance = (-2 * logLikelihood) / inflation;
  const aic = deviance + 2 * k;
  const aicc = n > k + 1 ? aic + (2 * k * (k + 1)) / (n - k - 1) : null;
  const bic = deviance + k * Math.log(n);
  return { name, grammar, parameters: k, logLikelihood, aic, aicc, bic };
}

function diagnose(
  fits: readonly FittedSet[],
  anyNested: boolean,
  { sigma, l1, priors, lexical, weightBy }: FitSettings,
): Diagnostic[] {
  const unbounded = [...new Set(fits.flatMap((fit) => (fit.unbounded ? fit.source.name : [])))];
  const unfinished = fits.flatMap((fit) => (fit.solution.estimate.converged ? [] : fit.name));
  const messages = {
    proportions:
      weightBy !== "types" &&
      looksLikeProportions(fits[0].source.data) &&
      "The frequencies look like proportions. AIC, BIC and the tests all depend on how many tokens there were, so give counts.",
    "not-converged":
      unfinished.length > 0 &&
      `The fit did not converge for ${listNames(unfinished, 3)}, so its likelihood may be too low.`,
    unbounded:
      unbounded.length > 0 &&
      `Some weights rise without bound for ${listNames(unbounded, 3)}; a fit says which. The likelihoods stand, but p-values are rough.`,
    "not-nested":
      !anyNested &&
      fits.length > 1 &&
      "No set can do all that another does, and more, by adding constraints or splitting them. So there is no likelihood-ratio test; AIC and BIC still apply.",
    penalised:
      (sigma !== undefined || l1 || priors?.length || lexical) &&
      "AIC, BIC and likelihood-ratio tests assume maximum likelihood with few weights. Under a prior or UR constraints they are only a guide; cross-validation still holds.",
  };
  return Object.entries(messages).flatMap(([kind, message]) =>
    message ? { kind, constraints: [], message } : [],
  );
}
