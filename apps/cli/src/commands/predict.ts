import { InputError } from "@harmonia/core";
import { type Block, diagnosticNotes, RATINGS_METHODS, ratingsBlocks } from "@harmonia/report";
import type { Command } from "commander";
import { setAction } from "../action.js";
import { loadGrammar } from "../input/grammar.js";
import { addModelFlags, modelFromFlags } from "../input/model-flags.js";
import { addRatingsFlags, loadRatings, type RatingsFlags } from "../input/ratings.js";
import { addTableauxFlags, loadTableaux, type TableauxFlags } from "../input/tableaux.js";
import { numberFlag } from "../option-flags.js";
import { addPredictionsFlag, addSamplesFlag, grammarOutcome } from "../output/grammar-result.js";

interface Flags extends TableauxFlags, RatingsFlags {
  grammar: string;
  seed?: number;
  predictions: boolean;
}

const SHOWN_ROWS = 60;

export function define(command: Command): void {
  command
    .argument("<file>", "tableaux, or - for standard input")
    .requiredOption("--grammar <file>", "a saved grammar, or a table of names and weights");
  addTableauxFlags(command);
  addRatingsFlags(command);
  addModelFlags(command, "the grammar's own");
  command
    .option(
      "--seed <n>",
      "seed for a noisy model (default: 1)",
      numberFlag("seed", { whole: true }),
    )
    .optionsGroup("Output:");
  addPredictionsFlag(command);
  addSamplesFlag(command);

  setAction<Flags>(command, async (context, [file], flags) => {
    if (flags.ratings === undefined && (flags.ratingColumn ?? flags.formColumn) !== undefined) {
      throw new InputError(
        "--rating-column and --form-column describe a file, so they need --ratings.",
      );
    }
    const saved = await loadGrammar(context, flags.grammar);
    const grammar = { ...saved, model: modelFromFlags(command, saved.model) };
    const { data, notes } = await loadTableaux(context, file, flags);
    const outcome = await grammarOutcome(command, context, {
      data,
      grammar,
      settings: { seed: flags.seed },
      diagnostics: notes,
    });
    if (flags.ratings === undefined) {
      if (!flags.predictions) return outcome;
      // The user brought the grammar, so only a report repeats it.
      const summary = (): Block[] =>
        outcome.blocks().flatMap((block): Block[] => {
          if (block.kind !== "table") return [block];
          return block.name === "predictions" ? [{ ...block, preview: SHOWN_ROWS }] : [];
        });
      return { ...outcome, summary };
    }

    const rated = await loadRatings(context, flags.ratings, flags);
    const { scoreRatings } = await import("@harmonia/stats");
    const { diagnostics: own, ...fit } = scoreRatings(
      data,
      grammar,
      rated.ratings,
      outcome.scored.sampling,
    );
    const diagnostics = [...notes, ...outcome.diagnostics, ...rated.notes, ...own];
    return {
      ...outcome,
      json: { ...outcome.json, ratings: fit, diagnostics },
      blocks: (): Block[] => [...ratingsBlocks(fit), diagnosticNotes(diagnostics)],
      methods: RATINGS_METHODS,
    };
  });
}
