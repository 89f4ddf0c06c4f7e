import {
  type Assessment,
  type Dataset,
  type Diagnostic,
  datasetSize,
  type Grammar,
  grammarToJson,
  type Prediction,
  predict,
} from "@harmonia/core";
import { assess, distribution, weightsByName } from "@harmonia/core/authoring";
import { type Block, grammarBlocks } from "@harmonia/report";
import type { Command } from "commander";
import type { Outcome } from "../action.js";
import type { Context } from "../context.js";
import { numberFlag } from "../option-flags.js";
import { OutputOption } from "./files.js";
import { provenance } from "./record.js";

export function addPredictionsFlag(command: Command): void {
  command.option("--no-predictions", "leave out the row for each surface form");
}

export function addSamplesFlag(command: Command): void {
  command.option(
    "--samples <n>",
    "evaluations of each tableau under a noisy model (default: up to 100000)",
    numberFlag("samples", { whole: true, min: 1, max: 1e8 }),
  );
}

export function addSaveFlag(command: Command): void {
  command.addOption(new OutputOption("--save <file>", "save the grammar as JSON"));
}

export interface GrammarResult {
  data: Dataset;
  grammar: Grammar;
  diagnostics: Diagnostic[];
  /** Goes into the record of a saved grammar. Its seed also seeds any sampling. */
  settings?: { seed?: number };
  /** A fit's own, which weights the counts and integrates random effects out. */
  logLikelihood?: number;
  /** Shown in place of the plain table of weights. */
  weightBlocks?(): Block[];
}

/** What every command that ends with a grammar prints and saves. */
export async function grammarOutcome(
  command: Command,
  context: Context,
  { data, grammar, settings, weightBlocks, ...given }: GrammarResult,
): Promise<
  Required<Pick<Outcome, "json" | "blocks" | "files" | "scored" | "settings">> &
    Pick<Assessment, "diagnostics">
> {
  const flags = command.opts<{ predictions?: boolean; samples?: number; save?: string }>();
  const draws = { seed: settings?.seed, samples: flags.samples };
  const scores: Assessment & { predictions?: Prediction[] } =
    flags.predictions !== false
      ? predict(data, grammar, draws)
      : given.logLikelihood === undefined
        ? assess(data, distribution(data, grammar, draws))
        : { logLikelihood: given.logLikelihood, sampling: null, diagnostics: [] };
  const { sampling, predictions } = scores;
  const logLikelihood = given.logLikelihood ?? scores.logLikelihood;
  const size = datasetSize(data);
  const diagnostics = [...given.diagnostics, ...scores.diagnostics];
  const files = [];
  if (flags.save) {
    const saved = { ...grammar, record: await provenance(command, context, settings) };
    files.push({ path: flags.save, content: grammarToJson(saved) });
  }
  return {
    diagnostics: scores.diagnostics,
    json: {
      data: size,
      model: grammar.model,
      weights: Object.fromEntries(weightsByName(grammar)),
      lexical: grammar.lexical,
      logLikelihood,
      sampling,
      diagnostics,
      predictions,
    },
    blocks: (): Block[] =>
      grammarBlocks({ size, grammar, logLikelihood, predictions, diagnostics }, weightBlocks?.()),
    files,
    scored: { data, grammar, sampling: draws },
    settings,
  };
}
