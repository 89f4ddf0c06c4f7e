import { transcribeCounts } from "@harmonia/comparatives";
import { boundaryP } from "@harmonia/numerics";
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
  ["beautiful", "threeSyllables suffixed finalSyllabicL"],
  ["robust", "finalStress finalCluster"],
])("codes %s for the regression", async (adjective, expected) => {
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

it("judges adjectives' own preferences by the one variance that they add", () => {
  const { regression } = regressComparatives(corpus.rows, 5);
  const varianceTest = { chiSquare: 35, df: 1, p: boundaryP(35) };
  const test = { chiSquare: 35, df: 42, p: 0.769 };
  expect(regression?.varianceTest).toMatchObject({ chiSquare: regression?.test.chiSquare, df: 1 });
  expect(corpusClaims({ ...regression, varianceTest, test })).toContainEqual(
    expect.objectContaining({
      measured: "χ²(1) = 35, p < 0.001; at 42 df, p = 0.769",
      verdict: "holds",
    }),
  );
});

it("does not take length and suffixes for an effect of stress", () => {
  const { regression } = regressComparatives(corpus.rows, 0);
  expect(regression?.mixed.coefficients.suffixed.estimate).toBeGreaterThan(1);
  expect(regression?.mixed.coefficients.threeSyllables.estimate).toBeGreaterThan(2);
  expect(corpusClaims(regression).find(({ id }) => id === "finalStress")?.verdict).not.toBe(
    "fails",
  );
});

it("drops the ratio without counts of plain forms", () => {
  const { regression, diagnostics } = regressComparatives(
    corpus.rows.map((row) => ({ ...row, plain: undefined })),
    5,
  );
  expect(regression?.formula).toMatch(/logFrequency$/);
  expect(diagnostics[0].message).toMatch(/no counts of plain forms/);
});
