import { rankedGrammar, weightedGrammar } from "@harmonia/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { codas, dataset, taller } from "../../test/samples.js";
import type { TableauBlock } from "../document.js";
import { tableauBlocks } from "./tableaux.js";

const first = (...args: Parameters<typeof tableauBlocks>) =>
  tableauBlocks(...args)[0] as TableauBlock;
const marks = ({ candidates }: TableauBlock) => candidates.map((row) => row.marks.join("|"));
const winners = ({ candidates }: TableauBlock) =>
  candidates.filter((row) => row.winner).map((row) => row.label);

test("Smith and Moore-Cantwell's (10)", () => {
  const block = first(taller.data, { grammar: taller.grammar });
  expect(block.constraints.map(({ weight }) => weight)).toEqual([1.1, 7.1, 10, 6.96, 3.41, 4.27]);
  const harmonies = block.candidates.map(({ measures }) => Number(measures[0]).toFixed(2));
  expect(harmonies).toEqual(["-14.06", "-24.78", "-8.78", "-18.06", "-22.84", "-25.88"]);
  expect(winners(block)).toEqual(["/tɑl + ɚ/ → tɑlɚ"]);
  expect(block.candidates[2].measures.slice(1)).toEqual([expect.closeTo(0.995, 3), 0.99]);
  expect(marks(block)[4]).toBe("1|1||1|1|1");
});

test("OT: ranking order, strata, fatal marks and shading, as worked by hand", () => {
  const block = first(codas.data, { grammar: codas.grammar });
  expect(block.constraints).toEqual([
    { name: "Dep" },
    { name: "*Complex", unranked: true },
    { name: "Max" },
    { name: "NoCoda" },
  ]);
  expect(marks(block)).toEqual(["*!|||**", "|*!||*", "||**|*", "||***!|"]);
  expect(block.candidates.map(({ shadedFrom }) => shadedFrom)).toEqual([2, 2, 3, 3]);
  expect(block.measures).toEqual([]);
});

test("under a total ranking, the fatal mark is at the first difference from the winner", () => {
  const row = fc.array(fc.nat(2), { minLength: 4, maxLength: 4 });
  const names = ["A", "B", "C", "D"];
  fc.assert(
    fc.property(fc.uniqueArray(row, { minLength: 2, selector: String }), (rows) => {
      const data = dataset(names, [
        ["in", ...rows.map((r): [string, number, ...number[]] => [r.join(""), 0, ...r])],
      ]);
      const block = first(data, { grammar: rankedGrammar(names.map((name) => [name])) });
      const [best] = rows.toSorted();
      expect(winners(block)).toEqual([best.join("")]);
      rows.forEach((r, at) => {
        const fatal = block.candidates[at].marks.findIndex((mark) => mark.includes("!"));
        expect(fatal).toBe(r.findIndex((count, column) => count !== best[column]));
        if (fatal >= 0)
          expect(block.candidates[at].marks[fatal].indexOf("!")).toBe(best[fatal] + 1);
      });
    }),
  );
});

test("where a stratum leaves the choice open, a loser falls to the winner it was level with", () => {
  const data = dataset(
    ["A", "B", "C"],
    [["in", ["a", 1, 1, 0, 0], ["b", 1, 0, 1, 1], ["c", 0, 1, 0, 1]]],
  );
  const block = first(data, { grammar: rankedGrammar([["A", "B"], ["C"]]) });
  expect(winners(block)).toEqual(["a", "b"]);
  expect(marks(block)).toEqual(["*||", "|*|*", "*||*!"]);
  expect(block.candidates.map(({ measures }) => measures[0])).toEqual([0.5, 0.5, 0]);
});

test("the comparative form sets the attested form against each loser, even under a wrong grammar", () => {
  const wrong = weightedGrammar({ NoCoda: 9, Max: 1, Dep: 1, "*Complex": 1 }, { model: "hg" });
  for (const grammar of [undefined, wrong]) {
    expect(marks(first(codas.data, { form: "comparative", grammar }))).toEqual([
      "W|L|W|",
      "|L||W",
      "L|W||",
    ]);
  }
});

test("without counts or a grammar there is no winner", () => {
  const data = dataset(["A", "B"], [["wug", ["a", 0, 0.5], ["b", 0, 12]]]);
  expect(winners(first(data))).toEqual([]);
  expect(marks(first(data, { omitUnviolated: true }))).toEqual(["0.5", "12"]);
  expect(() => first(data, { form: "comparative" })).toThrow('"wug" has none');
});

test("choosing tableaux", () => {
  const data = dataset(
    ["A"],
    ["x", "y", "z"].map((input) => [input, ["a", 1]]),
  );
  expect(tableauBlocks(data, { tableaux: [2, 0], limit: 1 })).toMatchObject([
    { input: "z" },
    { text: "… and 1 more tableau" },
  ]);
  expect(() => tableauBlocks(data, { tableaux: [3] })).toThrow("no tableau 3");
});
