import type { Block } from "@harmonia/report";
import { regressInChunks, regressionOptions } from "@harmonia/stats";
import { analysis, type Outcome } from "../analysis.js";
import { loadTable, tableOptions } from "../inputs/table.js";
import { pick } from "../parameters.js";
import { rowsOptions, rowsTable } from "../shared/rows.js";
import { regressionBlocks, regressionMethods } from "./blocks.js";

export const definition = analysis({
  subject: { name: "file", help: "a table with a row for each word or token" },
  options: {
    ...tableOptions,
    formula: {
      kind: "text",
      placeholder: "formula",
      required: true,
      help: 'as in R, such as "cbind(more, er) ~ stress + log(frequency) + (1 + stress | speaker)"',
    },
    ...regressionOptions,
    ...rowsOptions,
  },
  main: ["formula", "dropOne"],
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const { formula } = options;
    const table = await loadTable(host, file, options);
    const { sheet: _, ...format } = options;
    const newData =
      options.newData === undefined ? undefined : await loadTable(host, options.newData, format);
    const chunks = regressInChunks(table, formula, {
      ...pick(regressionOptions, options),
      newData,
    });
    const { fitted, predictions, ...found } = await host.watch("Fitting", chunks);
    const diagnostics = [...table.warnings, ...(newData?.warnings ?? []), ...found.diagnostics];
    const fit = { ...found, fitted, diagnostics };
    const own = options.fitted
      ? [
          rowsTable(
            "fitted",
            table,
            ["predicted"],
            fitted.map((p) => [p]),
          ),
        ]
      : [];
    const others =
      newData && predictions
        ? [
            rowsTable(
              "new-data",
              newData,
              ["predicted", "average"],
              predictions.map(({ predicted, average }) => [predicted, average]),
            ),
          ]
        : [];
    return {
      json: () => ({ formula, ...fit, fitted: options.fitted ? fitted : undefined, predictions }),
      blocks: (): Block[] => regressionBlocks(fit, [...own, ...others]),
      methods: regressionMethods(fit, formula),
    };
  },
});
