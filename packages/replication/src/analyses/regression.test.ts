import { transcribeCounts } from "@harmonia/comparatives";
import { expect, it } from "vitest";
import { corpusClaims } from "../claims/corpus-claims.js";
import { shippedCorpus } from "../corpus.js";
import { predictors } from "./predictors.js";
import { regressComparatives } from "./regression.js";

const corpus = await shippedCorpus();

it.each([
  ["tall", "oneSyllable finalStress finalL"],
  ["dull", "oneSyllable finalStress finalL"],
  ["simple", "finalSyllabicL"],
  ["happy", "finalI"],
  ["lively", "finalLi"],
  ["clever", "finalR"],
  ["robust", "finalStress finalCluster"],
])("codes %s as the paper's regression does", async (adjective, expected) => {
  const [row] = (await transcribeCounts([{ adjective, er: 1, more: 1 }])).rows;
  const on = Object.entries(predictors).filter(([, { value }]) => value(row) === true);
  expect(on.map(([name]) => name).join(" ")).toBe(expected);
});

it("keeps the adjectives that reach the threshold in both forms", () => {
  const kept = corpus.rows.filter(({ er, more, plain }) => er >= 2 && more >= 2 && plain);
  const { regression } = regressComparatives(corpus.rows, 2);
  expect(regression?.words.map(({ adjective }) => adjective)).toEqual(
    kept.map(({ adjective }) => adjective),
  );
  expect(regression?.test.df).toBe(kept.length + 1);
});

it("reverses its verdicts if the two forms change places", () => {
  const verdict = (rows: typeof corpus.rows) =>
    corpusClaims(regressComparatives(rows, 2).regression).find(({ id }) => id === "logFrequency")
      ?.verdict;
  expect(verdict(corpus.rows)).toBe("holds");
  expect(verdict(corpus.rows.map((row) => ({ ...row, er: row.more, more: row.er })))).toBe("fails");
});

it("drops the ratio without counts of plain forms", () => {
  const { regression, diagnostics } = regressComparatives(
    corpus.rows.map((row) => ({ ...row, plain: undefined })),
    5,
  );
  expect(regression?.formula).toMatch(/logFrequency$/);
  expect(diagnostics[0].message).toMatch(/no counts of plain forms/);
});
