import { datasetSize } from "@harmonia/core";
import { checkTableaux, layoutNames } from "@harmonia/corpus";
import { analysis, type Outcome } from "../analysis.js";
import { loadTableaux, tableauxOptions, tableauxSubject } from "../inputs/tableaux.js";
import { distinct } from "../shared/diagnostics.js";
import { readingBlocks } from "./blocks.js";

export const definition = analysis({
  subject: tableauxSubject,
  options: tableauxOptions,
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const loaded = await loadTableaux(host, file, options, { candidates: "either" });
    const { data, layout, sheet, notes, assumptions, comparatives, analysed } = loaded;
    const found =
      analysed && (await (await import("./analysed.js")).checkAnalysed(host, analysed, data));
    const diagnostics = distinct([...notes, ...(found?.diagnostics ?? []), ...checkTableaux(data)]);
    const { constraints, shortNames } = data;
    const layoutName = comparatives
      ? "adjectives with counts of -er and more"
      : layoutNames[layout];
    return {
      tableaux: loaded,
      json: () => ({
        data: datasetSize(data),
        layout,
        sheet,
        constraints,
        shortNames,
        assumptions,
        ...found?.json(),
        diagnostics,
      }),
      blocks: () =>
        readingBlocks({
          data,
          layout: layoutName,
          sheet,
          assumptions,
          diagnostics,
          more: found?.blocks(),
        }),
    };
  },
});
