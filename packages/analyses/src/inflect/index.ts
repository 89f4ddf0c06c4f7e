import { type Dataset, InputError } from "@harmonia/core";
import { mention } from "@harmonia/core/authoring";
import {
  inflectInChunks,
  islandsInChunks,
  leaveOneOutInChunks,
  lexiconTableauxInChunks,
  type Prediction,
  wugTableauxInChunks,
} from "@harmonia/learner-minimal-generalization";
import { type Block, toCsv } from "@harmonia/report";
import { analysis, type Outcome } from "../analysis.js";
import { inflectionBlocks, mainTable } from "./blocks.js";
import { load } from "./load.js";
import { inflectionMethods } from "./methods.js";
import { options as specs } from "./options.js";
import type { Result } from "./result.js";

/** Any two points lie on a line. */
const FEWEST_RATED = 3;

export const definition = analysis({
  subject: {
    name: "pairs",
    help: "a table of stems and their inflected forms; without one, English past tenses",
    optional: true,
  },
  options: specs,
  main: ["wug", "islands", "exceptions"],
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const { grammar, wugs, notes } = await load(host, file, options);
    if (options.eachRule && wugs.length === 0) {
      throw new InputError(`Without wugs, there is no use for ${mention("eachRule")}.`);
    }
    const { lexicon, rules, weights } = grammar;
    const { examples } = options;
    const analogy = options.analogy || wugs.some(({ rating }) => rating !== undefined);
    const inflected = await host.watch(
      "Inflecting",
      inflectInChunks(grammar, wugs, { examples, analogy }),
    );
    const { predictions } = inflected;
    const showsIslands = options.islands || (wugs.length === 0 && !options.exceptions);
    const spelt = (sequence: string): string => lexicon.alphabet.write(sequence, lexicon.spaced);
    const result: Result = {
      pairs: lexicon.entries.length,
      weights,
      phonology: rules.repairs.map(({ from, to }) => ({ from: spelt(from), to: spelt(to) })),
      predictions,
      ratings: await correlateRatings(predictions),
      islands: showsIslands
        ? await host.watch("Finding islands", islandsInChunks(grammar, { examples }))
        : undefined,
      leaveOneOut: options.exceptions
        ? await host.watch("Leaving each word out", leaveOneOutInChunks(grammar))
        : undefined,
      leftOut: [...lexicon.leftOut, ...inflected.leftOut],
      diagnostics: [
        ...notes,
        ...(file === undefined ? [] : grammar.diagnostics),
        ...inflected.diagnostics,
      ],
    };
    const tableaux = (): Promise<Dataset> =>
      host.watch(
        "Making tableaux",
        wugs.length > 0
          ? wugTableauxInChunks(grammar, wugs, { eachRule: options.eachRule })
          : lexiconTableauxInChunks(grammar),
      );
    return {
      json: () => ({ ...result }),
      blocks: (): Block[] => inflectionBlocks(result),
      methods: inflectionMethods(grammar, file === undefined),
      settings: grammar.options,
      outputs: {
        out: () => toCsv(mainTable(result)),
        async tableaux(): Promise<string> {
          const { writeTableaux } = await import("@harmonia/corpus");
          return String((await writeTableaux(await tableaux(), "otsoft")).content);
        },
      },
    };
  },
});

async function correlateRatings(predictions: readonly Prediction[]): Promise<Result["ratings"]> {
  const rated = predictions.filter(({ rating }) => rating !== undefined);
  if (rated.length < FEWEST_RATED) return undefined;
  const { correlate } = await import("@harmonia/stats");
  const ratings = rated.map(({ rating = 0 }) => rating);
  const measures = (["score", "confidence", "analogy"] as const).map((name) => [
    name,
    correlate(
      rated.map((row) => row[name] ?? 0),
      ratings,
    ),
  ]);
  return { items: rated.length, correlations: Object.fromEntries(measures) };
}
