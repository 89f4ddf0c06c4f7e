import {
  createRandom,
  type Diagnostic,
  finish,
  InputError,
  type Learner,
  type Observations,
  type OptionSpecs,
  type OptionValues,
  type Settings,
} from "@harmonia/core";
import { inTurn, isDataset, resolveOptions, trainWithShare } from "@harmonia/core/authoring";
import { countTypes } from "@harmonia/maxent";
import { groupFolds, labelsOf, tokenFolds } from "./folds.js";
import { type HeldOutScore, scoreHeldOut, supportedLogs } from "./held-out-score.js";
import { logProbabilitiesUnder } from "./probabilities.js";

export const foldOptions = {
  folds: {
    kind: "number",
    whole: true,
    min: 2,
    max: 100_000,
    default: 10,
    help: "number of parts, each held out in turn",
  },
  holdOut: {
    kind: "choice",
    choices: ["words", "tokens"],
    default: "words",
    help: "test on new words, or on new tokens of known words",
  },
} as const;

export interface FoldSettings extends Partial<OptionValues<typeof foldOptions>> {
  /**
   * A label for each tableau, such as its participant. These are then held out, not words. Data
   * other than tableaux have a label for each count, and without labels each count is a word.
   */
  groups?: readonly string[];
  /** False scores a form at whatever the learner gives it, however little the data support that. */
  floor?: boolean;
}

/** The scores of the held-out data, summed over the folds. */
export interface CrossValidation extends Omit<HeldOutScore, "sampling"> {
  folds: HeldOutScore[];
  /** From training, once for each kind. */
  diagnostics: Diagnostic[];
}

/**
 * Trains any learner on all but one part of the data, and scores it on that part, for each part.
 *
 * @example
 * const { logLikelihood } = crossValidate(batch, data, { folds: 5, options: { sigma: 1 } });
 */
export function crossValidate<Specs extends OptionSpecs, Data extends Observations, Learned>(
  learner: Learner<Specs, Data, Learned>,
  data: NoInfer<Data>,
  settings?: Settings<NoInfer<Specs>, NoInfer<Learned>> & FoldSettings,
): CrossValidation {
  return finish(crossValidateInChunks(learner, data, settings));
}

/** Like `crossValidate`, but pauses with the share that is done. One seed gives one set of folds. */
export function* crossValidateInChunks<
  Specs extends OptionSpecs,
  Data extends Observations,
  Learned,
>(
  learner: Learner<Specs, Data, Learned>,
  data: NoInfer<Data>,
  settings?: Settings<NoInfer<Specs>, NoInfer<Learned>> & FoldSettings,
): Generator<number, CrossValidation> {
  return (yield* runFolds<Data, Learned>(learner, data, settings as Settings<OptionSpecs, Learned>))
    .scores;
}

/** `byUnit` splits the floored log-likelihood among the words or groups, or the folds of tokens. */
export function* runFolds<Data extends Observations, Learned>(
  learner: Learner<OptionSpecs, Data, Learned>,
  data: Data,
  wanted: Settings<OptionSpecs, Learned> & FoldSettings = {},
): Generator<number, { scores: CrossValidation; byUnit: Map<string, number> }> {
  const { folds: parts, holdOut, groups, floor = true, ...settings } = wanted;
  const options = resolveOptions(foldOptions, { folds: parts, holdOut });
  const random = createRandom(settings.seed ?? 1, 0xf01d);
  const labels = options.holdOut === "tokens" ? null : labelsOf(data, groups);
  const split = labels
    ? groupFolds(data, labels, options.folds, random)
    : tokenFolds(data, options.folds, random);
  // A learner that counts each word once is tested on the same footing.
  const weighted =
    settings.options?.weightBy === "types" && isDataset(data) ? countTypes(data) : data;

  const folds: HeldOutScore[] = [];
  const byUnit = new Map<string, number>();
  const diagnostics = new Map<string, Diagnostic>();
  yield* inTurn(split, function* (draw): Generator<number, void> {
    const heldOut = draw();
    if (!heldOut.some((count) => count > 0)) return;
    const counts = data.counts.map((count, s) =>
      count - heldOut[s] > 1e-9 * count ? count - heldOut[s] : 0,
    );
    if (!counts.some((count) => count > 0)) {
      throw new InputError("There are too few tokens to hold some out and learn from the rest.");
    }
    const training = { ...data, counts };
    const { grammar, diagnostics: noted } = yield* trainWithShare(learner, training, settings);
    for (const each of noted) diagnostics.set(each.kind, each);
    const tested = heldOut.map(
      (count, s) => count && (count / data.counts[s]) * weighted.counts[s],
    );
    const { score, logs } = scoreHeldOut(
      tested,
      logProbabilitiesUnder(learner, grammar, { ...data, counts: tested }, settings.seed),
      floor ? supportedLogs(training) : null,
    );
    tested.forEach((count, s) => {
      const unit = labels?.[s] ?? String(folds.length);
      if (count > 0) byUnit.set(unit, (byUnit.get(unit) ?? 0) + count * logs[s]);
    });
    folds.push(score);
  });
  return { scores: { ...sumScores(folds), folds, diagnostics: [...diagnostics.values()] }, byUnit };
}

function sumScores(folds: readonly HeldOutScore[]): Omit<HeldOutScore, "sampling"> {
  const total = (part: (fold: HeldOutScore) => number): number =>
    folds.reduce((sum, fold) => sum + part(fold), 0);
  const missedTokens = total((fold) => fold.missedTokens);
  const flooredLogLikelihood = total((fold) => fold.flooredLogLikelihood);
  return {
    tokens: total((fold) => fold.tokens),
    logLikelihood: missedTokens > 0 ? null : flooredLogLikelihood,
    missedTokens,
    flooredLogLikelihood,
    flooredTokens: total((fold) => fold.flooredTokens),
  };
}
