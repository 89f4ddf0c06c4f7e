import { type Diagnostic, datasetSize, InputError } from "@harmonia/core";
import { type Block, diagnosticNotes } from "@harmonia/report";
import { type ConstraintSet, constraintSubsets, foldOptions } from "@harmonia/stats";
import type { Command } from "commander";
import { setAction } from "../action.js";
import { compareConstraintSets, compareFrameworks, compareSigmas } from "../compare/comparisons.js";
import { type FoldFlags, foldingOf } from "../compare/folding.js";
import { addLearnerFlags, settingsFromFlags } from "../input/learner-flags.js";
import { repeatable } from "../input/raw-flags.js";
import {
  addTableauxFlags,
  type LoadedTableaux,
  loadTableaux,
  type TableauxFlags,
} from "../input/tableaux.js";
import { addOptionFlags, givenOptions, numberFlag } from "../option-flags.js";

interface Flags extends TableauxFlags, FoldFlags {
  only?: string[];
  without?: string[];
  models?: boolean;
  chooseSigma?: boolean;
  sigmas?: number[];
  crossValidate?: boolean;
}

export async function define(command: Command, words: string[]): Promise<void> {
  command.argument(
    "<files...>",
    "tableaux; several files are sets of constraints on the same data",
  );
  addTableauxFlags(command)
    .optionsGroup("What to compare (default: the constraints with each left out in turn):")
    .option(
      "--without <names>",
      "all but these constraints, with commas between; may be repeated",
      repeatable,
    )
    .option("--only <names>", "just these constraints; may be repeated", repeatable)
    .option("--models", "MaxEnt, Noisy HG and Stochastic OT")
    .option("--choose-sigma", "widths of the Gaussian prior, by cross-validation")
    .option("--sigmas <list>", "the widths to try (default: 0.03 to 100)", (text) =>
      text.split(",").map(numberFlag("sigmas", { above: 0 })),
    )
    .optionsGroup("Cross-validation:")
    .option("--cross-validate", "also score each on data that it was not trained on")
    .option("--hold-out <unit>", "words (default), tokens, or a column named by --group");
  addOptionFlags(command, { folds: foldOptions.folds });
  const learner = await addLearnerFlags(command, words, "batch");

  setAction<Flags>(command, async (context, files, flags) => {
    const bySigma = flags.chooseSigma || flags.sigmas !== undefined;
    const bySubset = flags.only !== undefined || flags.without !== undefined;
    const asked = Object.entries({
      "several files": files.length > 1,
      "--only or --without": bySubset,
      "--models": flags.models,
      "--choose-sigma": bySigma,
    }).flatMap(([name, given]) => (given ? name : []));
    if (asked.length > 1)
      throw new InputError(`Compare one thing at a time, not ${asked.join(" and ")}.`);
    if (learner.id !== "batch" && (flags.models || bySigma)) {
      throw new InputError(
        `${asked[0]} has learners of its own, so it does not go with --learner.`,
      );
    }
    const settings = await settingsFromFlags(command, context, learner);
    if (flags.models && Object.keys(givenOptions(command, learner.options)).length > 0) {
      throw new InputError(
        "--models fits all three by plain maximum likelihood, and takes no options of the batch learner.",
      );
    }

    const loaded: LoadedTableaux[] = [];
    for (const file of files) loaded.push(await loadTableaux(context, file, flags));
    const [{ data }] = loaded;
    const folding = foldingOf(flags, loaded);
    const folded = flags.crossValidate || flags.folds || flags.holdOut ? folding : undefined;
    // Another learner has no AIC, so alone it is simply cross-validated.
    const sets = (): ConstraintSet[] =>
      files.length === 1 && (bySubset || learner.id === "batch")
        ? constraintSubsets(data, flags)
        : loaded.map((each, at) => ({ name: files[at], data: each.data }));
    const result = flags.models
      ? await compareFrameworks(data, settings.seed, folded)
      : bySigma
        ? await compareSigmas(data, { ...settings, sigmas: flags.sigmas }, folding)
        : await compareConstraintSets(
            sets(),
            learner,
            settings,
            learner.id === "batch" ? folded : folding,
          );

    const all: Diagnostic[] = [...loaded.flatMap(({ notes }) => notes), ...result.diagnostics];
    const diagnostics = [...new Map(all.map((each) => [each.message, each])).values()];
    return {
      json: { data: datasetSize(data), ...result.json, diagnostics },
      blocks: (): Block[] => [...result.blocks, diagnosticNotes(diagnostics)],
      methods: result.methods,
      settings,
    };
  });
}
