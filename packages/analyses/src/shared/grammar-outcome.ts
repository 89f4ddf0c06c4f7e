import {
  type Assessment,
  type Dataset,
  type Diagnostic,
  datasetSize,
  type Grammar,
  grammarToJson,
  type Prediction,
} from "@harmonia/core";
import {
  assess,
  distributionInChunks,
  type LazyPredictions,
  predictLazily,
  weightsByName,
} from "@harmonia/core/authoring";
import { type Block, grammarBlocks, PREVIEWED_PREDICTIONS } from "@harmonia/report";
import type { Outcome } from "../analysis.js";
import type { Host } from "../host.js";
import type { Given } from "../parameters.js";
import { type Groups, withColumnCells, withColumns } from "./columns.js";

export const OUTPUT = "Output";

export const saveOption = {
  save: {
    kind: "output",
    extension: ".grammar.json",
    group: OUTPUT,
    help: "save the grammar as JSON",
  },
} as const;

export const predictionsOption = {
  predictions: {
    kind: "flag",
    default: true,
    group: OUTPUT,
    help: "list the predicted probability of each form",
  },
} as const;

export const samplesOption = {
  samples: {
    kind: "number",
    whole: true,
    min: 1,
    max: 1e8,
    unset: "up to 100000",
    group: OUTPUT,
    help: "evaluations of each tableau under a noisy model",
  },
} as const;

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
  /** A fit's own, where more than the grammar goes into them. */
  predictions?: Prediction[];
  /** True if the grammar's lexical weights are random effects, which `weightBlocks` then shows. */
  mixed?: boolean;
  /** The user's columns, such as the participant, which each prediction keeps. */
  groups?: Groups;
}

export interface GrammarOutcome extends Outcome {
  /** Those given, and those of the predictions. */
  diagnostics: Diagnostic[];
}

/** What every analysis that ends with a grammar shows and saves. */
export async function grammarOutcome(
  host: Host,
  options: Given<typeof predictionsOption & typeof samplesOption>,
  { data, grammar, settings, weightBlocks, mixed, groups, ...given }: GrammarResult,
): Promise<GrammarOutcome> {
  const draws = { seed: settings?.seed, samples: options.samples };
  const listed = options.predictions !== false;
  const scores: Assessment & Partial<LazyPredictions> =
    listed && !given.predictions
      ? await host.watch("Predicting", predictLazily(data, grammar, draws))
      : given.logLikelihood === undefined
        ? assess(data, await host.watch("Scoring", distributionInChunks(data, grammar, draws)))
        : { logLikelihood: given.logLikelihood, sampling: null, diagnostics: [] };
  const { sampling } = scores;
  const rowsUpTo = (most?: number): Prediction[] | undefined =>
    listed ? (given.predictions ?? scores.list?.(most)) : undefined;
  const logLikelihood = given.logLikelihood ?? scores.logLikelihood;
  const size = datasetSize(data);
  const diagnostics = [...given.diagnostics, ...scores.diagnostics];
  return {
    json(): Record<string, unknown> {
      const rows = rowsUpTo();
      return {
        data: size,
        model: grammar.model,
        weights: Object.fromEntries(weightsByName(grammar)),
        lexical: grammar.lexical,
        logLikelihood,
        sampling,
        diagnostics,
        predictions: rows && withColumns(rows, groups),
      };
    },
    blocks(previewOnly?: boolean): Block[] {
      // The tables of words with UR constraints need every prediction.
      const brief = previewOnly && scores.list && grammar.lexical.length === 0;
      const predictions = rowsUpTo(brief ? PREVIEWED_PREDICTIONS : undefined);
      return grammarBlocks(
        {
          size,
          grammar: mixed ? { ...grammar, lexical: [] } : grammar,
          logLikelihood,
          predictions,
          forms: brief ? data.surfaces.length : undefined,
          diagnostics,
        },
        weightBlocks?.(),
      ).map((block) =>
        block.kind === "table" && block.name === "predictions"
          ? withColumnCells(block, predictions ?? [], groups)
          : block,
      );
    },
    outputs: { save: (): Promise<string> => savedGrammar(host, grammar, settings) },
    scored: { data, grammar, sampling: draws },
    diagnostics,
    grammar,
    settings,
  };
}

export async function savedGrammar(
  host: Host,
  grammar: Grammar,
  settings?: unknown,
): Promise<string> {
  const saved = { ...grammar, record: await host.record(settings) };
  return grammarToJson(saved);
}
