import { datasetSize, InputError } from "@harmonia/core";
import { mention, resolveOptions } from "@harmonia/core/authoring";
import {
  findCategorical,
  type HgWeights,
  rankingOptions,
  weightingOptions,
} from "@harmonia/learner-ranking";
import { type Block, diagnosticNotes, tableauBlocks } from "@harmonia/report";
import { analysis, type Outcome } from "../analysis.js";
import { aprioriFile, pickWithApriori } from "../inputs/apriori.js";
import { loadTableaux, tableauxOptions, tableauxSubject } from "../inputs/tableaux.js";
import { withFields } from "../parameters.js";
import { OUTPUT, savedGrammar, saveOption } from "../shared/grammar-outcome.js";
import { categoricalBlocks, rankingMethods } from "./blocks.js";

export const definition = analysis({
  subject: { ...tableauxSubject, help: "tableaux with their winners" },
  options: {
    ...tableauxOptions,
    model: {
      kind: "choice",
      choices: ["ot", "hg"],
      default: "ot",
      help: "find a ranking, or weights",
    },
    ...withFields(rankingOptions, { only: { model: ["ot"] } }),
    ...weightingOptions,
    ...aprioriFile,
    tableaux: {
      kind: "flag",
      default: false,
      group: OUTPUT,
      help: "show the tableaux under the grammar",
    },
    ...saveOption,
  },
  main: ["model", "algorithm", "apriori", "tableaux"],
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const { model = "ot" } = options;
    const given = await pickWithApriori(host, rankingOptions, options);
    const stray = Object.keys(given).find((name) => !(name in weightingOptions));
    if (model === "hg" && stray) {
      throw new InputError(
        `Only rankings take ${mention(stray)}, so it does not go with ${mention("model", "hg")}.`,
      );
    }
    const settings = resolveOptions(rankingOptions, given);
    const { data, notes } = await loadTableaux(host, file, options);

    const categorical = findCategorical(data, model, settings);
    const { ranking, weighting } = categorical;
    const diagnostics = [...notes, ...categorical.diagnostics];
    const { grammar = null, diagnostics: _, ...found } = ranking ?? weighting ?? {};
    if (options.save && !grammar) {
      throw new InputError(
        `No ${model.toUpperCase()} grammar gives the winners, so there is none to save. Leave out ${mention("save")} to see why.`,
      );
    }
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
      grammar: shown,
      settings,
      outputs: grammar ? { save: () => savedGrammar(host, grammar, settings) } : {},
    };
  },
});

function summarise({ grammar, gangs, conflict, parses }: HgWeights): Record<string, unknown> {
  return {
    consistent: grammar !== null,
    weights: grammar?.weights ?? null,
    gangs,
    conflict,
    parses,
  };
}
