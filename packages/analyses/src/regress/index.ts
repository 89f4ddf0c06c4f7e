import type { Block } from "@harmonia/report";
import { regress, regressionOptions } from "@harmonia/stats";
import { analysis, type Outcome } from "../analysis.js";
import { loadTable, tableOptions } from "../inputs/table.js";
import { pick } from "../parameters.js";
import { OUTPUT } from "../shared/grammar-outcome.js";
import { regressionBlocks, regressionMethods } from "./blocks.js";

export const definition = analysis({
  subject: { name: "file", help: "a table with a row for each word or token" },
  options: {
    ...tableOptions,
    formula: {
      kind: "text",
      placeholder: "formula",
      required: true,
      help: 'as in R, such as "cbind(more, er) ~ stress + log(frequency) + (1 | word)"',
    },
    ...regressionOptions,
    fitted: {
      kind: "flag",
      default: false,
      group: OUTPUT,
      help: "add each row's fitted probability to the JSON",
    },
  },
  main: ["formula", "dropOne"],
  async run({ subjects: [file], options }, host): Promise<Outcome> {
    const { formula } = options;
    const table = await loadTable(host, file, options);
    const found = regress(table, formula, pick(regressionOptions, options));
    const fit = { ...found, diagnostics: [...table.warnings, ...found.diagnostics] };
    return {
      json: () => ({ formula, ...fit, fitted: options.fitted ? fit.fitted : undefined }),
      blocks: (): Block[] => regressionBlocks(fit),
      methods: regressionMethods(fit, formula),
    };
  },
});
