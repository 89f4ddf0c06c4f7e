import { fitBlocks, fitMethods } from "@harmonia/analyses";
import { InputError } from "@harmonia/core";
import { type PriorConvention, priorConventions, readPriors } from "@harmonia/corpus";
import { batchOptions, type FitSettings } from "@harmonia/learner-batch";
import type { Block } from "@harmonia/report";
import { type AnalysisSettings, analyseInChunks, analysisOptions } from "@harmonia/stats";
import { type Command, Option } from "commander";
import { setAction } from "../action.js";
import type { Context } from "../context.js";
import { loadFile } from "../input/table.js";
import { addTableauxFlags, loadTableaux, type TableauxFlags } from "../input/tableaux.js";
import { addOptionFlags, givenOptions } from "../option-flags.js";
import { addPredictionsFlag, addSaveFlag, grammarOutcome } from "../output/grammar-result.js";
import { withProgress } from "../output/progress.js";

interface Flags extends TableauxFlags {
  prior?: string;
  priorConvention?: PriorConvention;
}

const options = { ...batchOptions, ...analysisOptions };

export function define(command: Command): void {
  command.argument("<file>", "tableaux, or - for standard input");
  addTableauxFlags(command)
    .option("--prior <file>", "Gaussian priors by constraint: rows of name, mu and sigma")
    .addOption(
      new Option(
        "--prior-convention <tool>",
        "the program that a prior file without a header is for",
      ).choices(priorConventions),
    );
  addOptionFlags(command, options);
  command.optionsGroup("Output:");
  addSaveFlag(command);
  addPredictionsFlag(command);

  setAction<Flags>(command, async (context, [file], flags) => {
    const settings: AnalysisSettings = {
      ...(await loadPriors(context, flags)),
      ...givenOptions(command, options),
    };
    const { data, notes } = await loadTableaux(context, file, flags);
    const fit = await withProgress("Fitting", analyseInChunks(data, settings), (share) => share);
    const { grammar, ...inference } = fit;
    const diagnostics = [...notes, ...fit.diagnostics];
    const outcome = await grammarOutcome(command, context, {
      data,
      grammar,
      settings,
      diagnostics,
      logLikelihood: fit.logLikelihood,
      weightBlocks: (): Block[] => fitBlocks(fit),
    });
    return {
      ...outcome,
      json: { ...outcome.json, ...inference, diagnostics },
      methods: fitMethods(fit, settings),
    };
  });
}

async function loadPriors(
  context: Context,
  { prior, priorConvention }: Flags,
): Promise<FitSettings> {
  if (prior === undefined) {
    if (priorConvention)
      throw new InputError("--prior-convention describes a file, so it needs --prior too.");
    return {};
  }
  const { bytes, name } = await loadFile(context, prior);
  return readPriors(bytes, priorConvention, { name });
}
