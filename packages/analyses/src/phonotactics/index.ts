import { createRandom, InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import {
  type FormScore,
  generateWords,
  phonotacticScorer,
  phonotacticsToJson,
  readForms,
  scoreBaselinesInChunks,
} from "@harmonia/learner-phonotactic";
import { type Block, toCsv } from "@harmonia/report";
import { analysis, type Outcome } from "../analysis.js";
import { inBatches } from "../shared/batches.js";
import { phonotacticsBlocks, scoresTable } from "./blocks.js";
import { loadWordList } from "./files.js";
import { findGrammar } from "./grammar.js";
import { phonotacticsMethods } from "./methods.js";
import { options as specs } from "./options.js";
import { correlateRatings, loadRatings } from "./ratings.js";
import type { Result, Scored } from "./result.js";

export const definition = analysis({
  subject: { name: "words", help: "a word list; without one, English", optional: true },
  options: specs,
  main: ["form", "ratings", "generate"],
  keepsWorkOnInterrupt: true,
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const tested: { form: string; label?: string }[] = [
      ...(options.test ? await loadWordList(host, options.test, options, readForms) : []),
      ...(options.form ?? []).map((form) => ({ form })),
    ];
    if (options.test && tested.length === 0)
      throw new InputError(`${options.test} has no forms to score.`);
    if (
      (options.out || options.baselines) &&
      tested.length === 0 &&
      !options.ratings &&
      !options.generate
    ) {
      throw new InputError(`There is nothing to score. Give forms with ${mention("test")}.`);
    }
    const rated = options.ratings ? await loadRatings(host, options.ratings, options) : undefined;
    const [forms, ratedForms] = [tested, rated?.items ?? []].map((list) =>
      list.map(({ form }) => form),
    );
    const found = await findGrammar(host, file, options, [...forms, ...ratedForms]);
    const { grammar } = found;

    const scorer = phonotacticScorer(grammar);
    const score = (some: readonly string[]): Promise<FormScore[]> =>
      host.watch("Scoring", inBatches(some, scorer));
    const baselinesOf = async (some: string[], wanted?: boolean): Promise<Map<string, number[]>> =>
      wanted ? host.watch("Scoring baselines", scoreBaselinesInChunks(grammar, some)) : new Map();
    const others = [...(await baselinesOf(forms, options.baselines && forms.length > 0))];
    const scores = (await score(forms)).map(
      (each, at): Scored => ({
        ...each,
        label: tested[at].label,
        baselines:
          others.length > 0
            ? Object.fromEntries(others.map(([name, values]) => [name, values[at]]))
            : undefined,
      }),
    );
    const ratedScores = await score(ratedForms);
    const result: Result = {
      ...found,
      scores,
      ratings:
        rated &&
        (await correlateRatings(
          rated.items,
          ratedScores,
          await baselinesOf(ratedForms, !!grammar.learned),
        )),
      generated: options.generate
        ? await score(
            generateWords(
              grammar,
              options.generate,
              createRandom(options.seed ?? 1),
              options.length,
            ),
          )
        : undefined,
      diagnostics: [...found.diagnostics, ...(rated?.notes ?? [])],
    };
    return {
      json: () => toJson(result),
      blocks: (): Block[] => phonotacticsBlocks(result),
      methods: phonotacticsMethods(result, options),
      outputs: {
        save: () => phonotacticsToJson(grammar),
        saveConstraints: () =>
          (grammar.definitions ?? "") +
          grammar.constraints
            .map(({ name, rule = name, weight }) => `${rule}  // ${weight.toFixed(3)}\n`)
            .join(""),
        out: () =>
          toCsv(
            scoresTable([
              ...(scores.length > 0 ? scores : ratedScores),
              ...(result.generated ?? []),
            ]),
          ),
      },
    };
  },
});

function toJson({
  grammar,
  fit,
  scores,
  ratings,
  heldOut,
  generated,
  diagnostics,
}: Result): Record<string, unknown> {
  return {
    constraints: grammar.constraints.map(({ name, tier, weight }, at) => ({
      name,
      tier,
      weight,
      ...(fit && {
        standardError: fit.standardErrors[at],
        observed: fit.observed[at],
        expected: fit.expected[at],
      }),
    })),
    inventory: grammar.inventory,
    normalisation: grammar.normalisation,
    logLikelihood: fit?.logLikelihood,
    scores,
    ratings,
    heldOut,
    generated,
    diagnostics,
  };
}
