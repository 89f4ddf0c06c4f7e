import { datasetSize } from "@harmonia/core";
import { checkTableaux, layoutNames } from "@harmonia/corpus";
import { analysis, type Outcome } from "../analysis.js";
import {
  type LoadedTableaux,
  loadTableaux,
  tableauxOptions,
  tableauxSubject,
} from "../inputs/tableaux.js";
import { distinct } from "../shared/diagnostics.js";
import { readingBlocks } from "./blocks.js";

export const definition = analysis({
  subject: tableauxSubject,
  options: tableauxOptions,
  run: async ({ subjects: [file], options }, host): Promise<Outcome> =>
    check(await loadTableaux(host, file, options)),
});

function check({ data, layout, sheet, notes, assumptions, comparatives }: LoadedTableaux): Outcome {
  const diagnostics = distinct([...notes, ...checkTableaux(data)]);
  const { constraints, shortNames } = data;
  const layoutName = comparatives ? "adjectives with counts of -er and more" : layoutNames[layout];
  return {
    json: () => ({
      data: datasetSize(data),
      layout,
      sheet,
      constraints,
      shortNames,
      assumptions,
      diagnostics,
    }),
    blocks: () => readingBlocks({ data, layout: layoutName, sheet, assumptions, diagnostics }),
  };
}
