import { weightedGrammar } from "@harmonia/core";
import { expect, test } from "vitest";
import { fitBlocks } from "./blocks.js";

test("the table and the figure give the confidence level unrounded", () => {
  const [table, figure] = fitBlocks({
    grammar: weightedGrammar({ Max: 2 }),
    standardErrors: { Max: 0.3 },
    level: 0.999,
    intervals: { Max: { low: 1, high: 3 } },
    combinations: [],
    diagnostics: [],
  });
  expect(table.columns.map(({ header }) => header)).toContain("99.9% from");
  expect(figure.caption).toContain("99.9% intervals");
});
