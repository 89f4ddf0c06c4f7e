import {
  createRandom,
  type Dataset,
  type Diagnostic,
  finish,
  InputError,
  type Learner,
  type OptionValues,
  type Settings,
} from "@harmonia/core";
import { resolveOptions } from "@harmonia/core/authoring";
import { countTypes } from "@harmonia/maxent";
import { groupFolds, tokenFolds } from "./folds.js";
import { inTurn, trainWithShare } from "./progress.js";
import { type Score, score } from "./score.js";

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
  /** A label for each tableau, such as its participant. These are then held out, not words. */
  groups?: readonly string[];
}

/** The scores of the held-out data, summed over the folds. */
export interface CrossValidation extends Omit<Score, "sampling"> {
  folds: Score[];
  /** From training, once for each kind. */
  diagnostics: Diagnostic[];
}

/** Trains any learner on all but one part of the data, and scores it on that part, for each part. */
export function crossValidate(
  learner: Learner,
  data: Dataset,
  settings?: Settings & FoldSettings,
): CrossValidation {
  return finish(crossValidateInChunks(learner, data, settings));
}

/** Like `crossValidate`, but pauses with the share that is done. One seed gives one set of folds. */
export function* crossValidateInChunks(
  learner: Learner,
  data: Dataset,
  { folds: wanted, holdOut: unit, groups, ...settings }: Settings & FoldSettings = {},
): Generator<number, CrossValidation> {
  const options = resolveOptions(foldOptions, { folds: wanted, holdOut: unit });
  const random = createRandom(settings.seed ?? 1, 0xf01d);
  const words = (): string[] => Array.from(data.tableauWord, (word) => data.words[word]);
  const split =
    options.holdOut === "tokens"
      ? tokenFolds(data, options.folds, random)
      : groupFolds(data, groups ?? words(), options.folds, random);
  // A learner that counts each word once is tested on the same footing.
  const weighted = settings.options?.weightBy === "types" ? countTypes(data).counts : data.counts;

  const folds: Score[] = [];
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
    const training = yield* trainWithShare(learner, { ...data, counts }, settings);
    for (const each of training.diagnostics) diagnostics.set(each.kind, each);
    const tested = heldOut.map((count, s) => count && (count / data.counts[s]) * weighted[s]);
    folds.push(score({ ...data, counts: tested }, training.grammar, settings.seed).score);
  });
  const total = (part: (fold: Score) => number): number =>
    folds.reduce((sum, fold) => sum + part(fold), 0);
  const missedTokens = total((fold) => fold.missedTokens);
  return {
    tokens: total((fold) => fold.tokens),
    logLikelihood: missedTokens > 0 ? null : total((fold) => fold.logLikelihood ?? 0),
    missedTokens,
    flooredLogLikelihood: total((fold) => fold.flooredLogLikelihood),
    folds,
    diagnostics: [...diagnostics.values()],
  };
}
