import { readingBlocks } from "@harmonia/analyses";
import { datasetSize } from "@harmonia/core";
import { checkTableaux, layoutNames } from "@harmonia/corpus";
import type { Command } from "commander";
import { setAction } from "../action.js";
import { addTableauxFlags, loadTableaux, type TableauxFlags } from "../input/tableaux.js";

export function define(command: Command): void {
  addTableauxFlags(command.argument("<file>", "tableaux, or - for standard input"));

  setAction<TableauxFlags>(command, async (context, [file], flags) => {
    const { data, layout, sheet, notes, assumptions, comparatives } = await loadTableaux(
      context,
      file,
      flags,
    );
    const diagnostics = [...notes, ...checkTableaux(data)];
    const { constraints, shortNames } = data;
    const layoutName = comparatives
      ? "adjectives with counts of -er and more"
      : layoutNames[layout];
    return {
      json: {
        data: datasetSize(data),
        layout,
        sheet,
        constraints,
        shortNames,
        assumptions,
        diagnostics,
      },
      blocks: () => readingBlocks({ data, layout: layoutName, sheet, assumptions, diagnostics }),
    };
  });
}
