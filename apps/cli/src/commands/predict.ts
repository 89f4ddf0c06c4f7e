import type { Command } from "commander";
import { setAction } from "../action.js";
import { loadGrammar } from "../input/grammar.js";
import { addModelFlags, modelFromFlags } from "../input/model-flags.js";
import { addTableauxFlags, loadTableaux, type TableauxFlags } from "../input/tableaux.js";
import { numberFlag } from "../option-flags.js";
import { addPredictionsFlag, addSamplesFlag, grammarOutcome } from "../output/grammar-result.js";

interface Flags extends TableauxFlags {
  grammar: string;
  seed?: number;
}

export function define(command: Command): void {
  command
    .argument("<file>", "tableaux, or - for standard input")
    .requiredOption("--grammar <file>", "a saved grammar, or a table of names and weights");
  addTableauxFlags(command);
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
    const saved = await loadGrammar(context, flags.grammar);
    const grammar = { ...saved, model: modelFromFlags(command, saved.model) };
    const { data, notes } = await loadTableaux(context, file, flags);
    return grammarOutcome(command, context, {
      data,
      grammar,
      settings: { seed: flags.seed },
      diagnostics: notes,
    });
  });
}
