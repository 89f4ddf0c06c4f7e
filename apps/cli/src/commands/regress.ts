import { regressionBlocks, regressionMethods } from "@harmonia/analyses";
import type { Block } from "@harmonia/report";
import { regress, regressionOptions } from "@harmonia/stats";
import type { Command } from "commander";
import { setAction } from "../action.js";
import { addTableFlags, loadTable, type TableFlags } from "../input/table.js";
import { addOptionFlags, givenOptions } from "../option-flags.js";

interface Flags extends TableFlags {
  formula: string;
  fitted?: boolean;
}

export function define(command: Command): void {
  command.argument("<file>", "a table with a row for each word or token, or - for standard input");
  addTableFlags(command).requiredOption(
    "--formula <formula>",
    'as in R, such as "cbind(more, er) ~ stress + log(frequency) + (1 | word)"',
  );
  addOptionFlags(command, regressionOptions);
  command.optionsGroup("Output:").option("--fitted", "add each row's fitted probability to --json");

  setAction<Flags>(command, async (context, [file], flags) => {
    const table = await loadTable(context, file, flags);
    const found = regress(table, flags.formula, givenOptions(command, regressionOptions));
    const fit = { ...found, diagnostics: [...table.warnings, ...found.diagnostics] };
    return {
      json: { formula: flags.formula, ...fit, fitted: flags.fitted ? fit.fitted : undefined },
      blocks: (): Block[] => regressionBlocks(fit),
      methods: regressionMethods(fit, flags.formula),
    };
  });
}
