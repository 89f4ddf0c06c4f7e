import {
  type Dataset,
  type Diagnostic,
  datasetSize,
  type Grammar,
  InputError,
  type OptionValues,
} from "@harmonia/core";
import { mention, withDeclarations } from "@harmonia/core/authoring";
import {
  findCategoricalInChunks,
  type HgWeights,
  type rankingOptions,
} from "@harmonia/learner-ranking";
import { type Block, diagnosticNotes, tableauBlocks } from "@harmonia/report";
import type { Outcome } from "../analysis.js";
import type { Host } from "../host.js";
import type { TableauxOptions } from "../inputs/tableaux.js";
import { savedGrammar } from "../shared/grammar-outcome.js";
import { derivationsTable, loadSerial, markedSerial, SERIAL_METHODS } from "../shared/serial.js";
import { categoricalBlocks, rankingMethods } from "./blocks.js";

interface RankRequest {
  model: "ot" | "hg";
  settings: OptionValues<typeof rankingOptions>;
  options: TableauxOptions & { save?: string; tableaux?: boolean; serial?: boolean };
}

export async function rank(
  host: Host,
  data: Dataset,
  notes: Diagnostic[],
  { model, settings, options }: RankRequest,
): Promise<Outcome> {
  const categorical = await host.watch("Ranking", findCategoricalInChunks(data, model, settings));
  const { ranking, weighting } = categorical;
  const diagnostics = [...notes, ...categorical.diagnostics];
  const { grammar = null, diagnostics: _, ...found } = ranking ?? weighting ?? {};
  if (options.save && !grammar) throw nothingToSave(model);
  const toSave = (own: Grammar): Grammar =>
    options.serial ? markedSerial(withDeclarations(own, data)) : withDeclarations(own, data);
  const shown = grammar ?? weighting?.grammar ?? undefined;
  return {
    json: () => ({
      data: datasetSize(data),
      model,
      consistent: grammar !== null,
      ...(ranking
        ? { algorithm: settings.algorithm, strata: grammar?.strata ?? null }
        : { weights: grammar?.weights ?? null }),
      ...found,
      hg: ranking && weighting && summarise(weighting),
      diagnostics,
    }),
    blocks: (): Block[] => [
      ...categoricalBlocks(categorical),
      ...(options.tableaux ? tableauBlocks(data, { grammar: shown }) : []),
      diagnosticNotes(diagnostics),
    ],
    methods: rankingMethods(categorical, settings.algorithm),
    grammar: shown && toSave(shown),
    settings,
    outputs: grammar ? { save: () => savedGrammar(host, toSave(grammar), settings) } : {},
  };
}

export async function rankSerially(
  host: Host,
  file: string,
  request: RankRequest,
): Promise<Outcome> {
  const { model, settings, options } = request;
  const serial = await loadSerial(host, file, options);
  const { findSteps, whyNoSteps } = await import("./serial.js");
  const { tableaux, derivations, conflict, ...found } = await host.watch(
    "Finding derivations",
    findSteps(serial, { model, apriori: settings.apriori }),
  );
  const diagnostics = [...serial.notes, ...found.diagnostics];
  if (!tableaux) {
    if (options.save) throw nothingToSave(model);
    return {
      json: () => ({
        data: datasetSize(serial.listed),
        model,
        consistent: false,
        conflictingInputs: conflict,
        diagnostics,
      }),
      blocks: (): Block[] => [
        { kind: "paragraph", text: whyNoSteps(model, conflict) },
        diagnosticNotes(diagnostics),
      ],
    };
  }
  const outcome = await rank(host, tableaux, diagnostics, request);
  return {
    ...outcome,
    json: () => ({ ...outcome.json(), derivations }),
    blocks: (): Block[] => [derivationsTable(derivations), ...outcome.blocks()],
    methods: `${SERIAL_METHODS} ${outcome.methods}`,
  };
}

function nothingToSave(model: string): InputError {
  return new InputError(
    `No ${model.toUpperCase()} grammar gives the winners, so there is none to save. Leave out ${mention("save")} to see why.`,
  );
}

function summarise({ grammar, gangs, conflict, parses }: HgWeights): Record<string, unknown> {
  return {
    consistent: grammar !== null,
    weights: grammar?.weights ?? null,
    gangs,
    conflict,
    parses,
  };
}
