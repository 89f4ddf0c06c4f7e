import { compile, constraint, type Grammar, type Settings, tableau } from "@harmonia/core";
import { fitMaxEnt } from "@harmonia/learner-batch";
import { urInduction } from "@harmonia/learner-ur-induction";
import { countsOf } from "../corpus.js";
import type { Planned } from "./runs.js";
import { type GroupSummary, summariseWords, type WordOutcome, wordOutcomes } from "./words.js";

/** One panel of the paper's (16). Its rare and frequent words are the outer fifths. */
export interface ToyModel {
  words: WordOutcome[];
  rare: GroupSummary;
  frequent: GroupSummary;
}

export type ToyComparison = Record<"batch" | "online" | "induction", ToyModel>;

const WORDS = 100;
const HIGHEST_LOG_FREQUENCY = 10;

/**
 * The paper does not print its toy data, so these are a reconstruction: frequencies evenly spaced
 * on a log scale, two words in five at 98% -er and the rest at 2%, and a constraint for each form.
 */
export function planToyComparison({
  seed,
  steps,
}: Pick<Settings, "seed" | "steps">): Planned<ToyComparison> {
  const tableaux = Array.from({ length: WORDS }, (_, word) => {
    const tokens = Math.exp((HIGHEST_LOG_FREQUENCY * word) / (WORDS - 1));
    const share = [1, 3].includes(word % 5) ? 0.98 : 0.02;
    const observed = { er: tokens * share, more: tokens * (1 - share) };
    return tableau({ input: `word ${word + 1}`, candidates: ["er", "more"], observed });
  });
  const data = compile(tableaux, [
    constraint("use -er", ({ output }) => output !== "er"),
    constraint("use more", ({ output }) => output !== "more"),
  ]);

  function model({ grammar }: { grammar: Grammar }): ToyModel {
    const words = wordOutcomes(data, countsOf(data), grammar);
    const fifth = (index: number): number => Math.exp((HIGHEST_LOG_FREQUENCY * index) / 5);
    return {
      words,
      rare: summariseWords([words], 0, fifth(1)) as GroupSummary,
      frequent: summariseWords([words], fifth(4)) as GroupSummary,
    };
  }

  return {
    runs: [{ induction: false }, {}].map((options) => ({
      learner: urInduction,
      data,
      settings: { seed, steps, options },
    })),
    conclude: ([online, induction]): ToyComparison => ({
      // The paper's σ² = 100 is the Grammar Tool's, whose penalty lacks our factor of a half.
      batch: model(fitMaxEnt(data, { lexical: true, weightBy: "types", sigma: Math.sqrt(50) })),
      online: model(online),
      induction: model(induction),
    }),
  };
}
