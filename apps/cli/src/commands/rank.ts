import { categoricalBlocks, rankingMethods } from "@harmonia/analyses";
import { datasetSize, grammarToJson, InputError } from "@harmonia/core";
import { optionLabel, resolveOptions } from "@harmonia/core/authoring";
import {
  findCategorical,
  type HgWeights,
  rankingOptions,
  weightingOptions,
} from "@harmonia/learner-ranking";
import { type Block, diagnosticNotes, tableauBlocks } from "@harmonia/report";
import { type Command, Option } from "commander";
import { setAction } from "../action.js";
import { addAprioriFileFlag, optionsWithApriori } from "../input/apriori.js";
import { addTableauxFlags, loadTableaux, type TableauxFlags } from "../input/tableaux.js";
import { addOptionFlags } from "../option-flags.js";
import { addSaveFlag } from "../output/grammar-result.js";
import { provenance } from "../output/record.js";

interface Flags extends TableauxFlags {
  model: "ot" | "hg";
  tableaux?: boolean;
  save?: string;
}

export function define(command: Command): void {
  command.argument("<file>", "tableaux with their winners, or - for standard input");
  addTableauxFlags(command).addOption(
    new Option("--model <id>", "find a ranking, or weights").choices(["ot", "hg"]).default("ot"),
  );
  addOptionFlags(command, rankingOptions);
  addAprioriFileFlag(command);
  command.optionsGroup("Output:").option("--tableaux", "show the tableaux under the grammar");
  addSaveFlag(command);

  setAction<Flags>(command, async (context, [file], flags) => {
    const given = await optionsWithApriori(command, context, rankingOptions);
    const stray = Object.keys(given).find((name) => !(name in weightingOptions));
    if (flags.model === "hg" && stray) {
      throw new InputError(
        `--${optionLabel(stray)} is for rankings, and does not go with --model hg.`,
      );
    }
    const options = resolveOptions(rankingOptions, given);
    const { data, notes } = await loadTableaux(context, file, flags);

    const analysis = findCategorical(data, flags.model, options);
    const { ranking, weighting } = analysis;
    const diagnostics = [...notes, ...analysis.diagnostics];
    const { grammar = null, diagnostics: _, ...found } = ranking ?? weighting ?? {};
    if (flags.save && !grammar) {
      throw new InputError(
        `No ${flags.model.toUpperCase()} grammar gives the winners, so there is none to save. Leave out --save to see why.`,
      );
    }
    const record = flags.save && (await provenance(command, context, options));
    const shown = grammar ?? weighting?.grammar ?? undefined;
    return {
      json: {
        data: datasetSize(data),
        model: flags.model,
        consistent: grammar !== null,
        ...(ranking
          ? { algorithm: options.algorithm, strata: grammar?.strata ?? null }
          : { weights: grammar?.weights ?? null }),
        ...found,
        hg: ranking && weighting && summarise(weighting),
        diagnostics,
      },
      blocks: (): Block[] => [
        ...categoricalBlocks(analysis),
        ...(flags.tableaux ? tableauBlocks(data, { grammar: shown }) : []),
        diagnosticNotes(diagnostics),
      ],
      methods: rankingMethods(analysis, options.algorithm),
      settings: options,
      files:
        flags.save && grammar
          ? [{ path: flags.save, content: grammarToJson({ ...grammar, ...{ record } }) }]
          : [],
    };
  });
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
