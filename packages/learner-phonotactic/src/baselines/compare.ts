import { createRandom, finish, InputError } from "@harmonia/core";
import { stringAt, total } from "../automaton/strings.js";
import { type PhonotacticGrammar, wordsOf } from "../grammar/grammar.js";
import { formReader } from "../grammar/reader.js";
import { fittedPhonotactics } from "../learner.js";
import { holdOut } from "../words/hold-out.js";
import type { Lexicon, Word } from "../words/lexicon.js";
import { baselines } from "./baselines.js";

/**
 * Baseline → its score for each form. The baselines are trained on the grammar's own word list.
 *
 * @example
 * scoreBaselines(grammar, ["blik", "bnik"]).get("bigram");
 */
export function scoreBaselines(
  grammar: PhonotacticGrammar,
  forms: readonly Word[],
): Map<string, number[]> {
  return finish(scoreBaselinesInChunks(grammar, forms));
}

/** As `scoreBaselines`, yielding the share of the forms that are done. */
export function* scoreBaselinesInChunks(
  grammar: PhonotacticGrammar,
  forms: readonly Word[],
): Generator<number, Map<string, number[]>> {
  if (!grammar.learned) throw new InputError("The baselines need a word list.");
  const reader = formReader(grammar);
  const models = baselines({ ...wordsOf(grammar), inventory: reader.inventory });
  const scores = models.map((): number[] => []);
  for (const [done, form] of forms.entries()) {
    const string = reader.read(form);
    for (const [at, { score }] of models.entries()) scores[at].push(score(string));
    yield done / forms.length;
  }
  return new Map(models.map(({ name }, at) => [name, scores[at]]));
}

export interface HeldOutLikelihood {
  model: string;
  /** The mean log probability of a word that it has not seen. Higher is better. */
  logLikelihood: number;
  /** Of its difference from the grammar's. Null for the grammar. */
  standardError: number | null;
}

const HELD_OUT_SHARE = 0.2;

/**
 * Learns from four fifths of the words, as do the baselines, and tries each on the rest.
 *
 * @example
 * finish(compareHeldOut(lexicon, learnPhonotacticsInChunks));
 */
export function* compareHeldOut<Progress>(
  lexicon: Lexicon,
  learn: (training: Lexicon) => Generator<Progress, { grammar: PhonotacticGrammar }>,
  seed = 1,
): Generator<Progress, HeldOutLikelihood[]> {
  const { training, heldOut } = holdOut(lexicon, HELD_OUT_SHARE, createRandom(seed, 1));
  const words = total(heldOut.counts);
  if (words < 2 || total(training.counts) === 0)
    throw new InputError("There are too few words to hold any out.");
  const mean = (values: Float64Array): number =>
    total(heldOut.counts.map((count, at) => count * values[at])) / words;
  const { grammar } = yield* learn(training);
  const own = fittedPhonotactics(grammar).logProbabilities(heldOut);
  const others = baselines(training)
    .filter(({ probabilistic }) => probabilistic)
    .map(({ name, score }) => {
      const values = own.map((_, at) => score(stringAt(heldOut, at)));
      const gap = mean(own) - mean(values);
      const variance = mean(values.map((value, at) => (own[at] - value - gap) ** 2));
      return {
        model: name,
        logLikelihood: mean(values),
        standardError: Math.sqrt(variance / (words - 1)),
      };
    });
  return [{ model: "grammar", logLikelihood: mean(own), standardError: null }, ...others];
}
