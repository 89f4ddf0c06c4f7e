import {
  compile,
  conjunction,
  constraint,
  datasetSize,
  denseRow,
  indexed,
  pattern,
  tableau,
  urSurfacePairs,
} from "@harmonia/core";
import { addConstraints, selectConstraints, selectTableaux } from "@harmonia/core/authoring";
import { expect, test } from "vitest";

const grid = (data) => data.parses.map((_, row) => denseRow(data, row));
const noCoda = pattern("NoCoda", /[^aeiou]$/);
const max = constraint("Max", ({ input, output }) => input.length - output.length);
const words = ["pat", "tiks"].map((input) =>
  tableau({ input, candidates: [input, input.slice(0, 2)], observed: { [input]: 2 } }),
);

test("a pattern counts overlapping matches, and a string is taken literally", () => {
  const forms = [tableau({ input: "x", candidates: ["astra", "a.a"] })];
  const data = compile(forms, [pattern("*CC", /[str]{2}/g), pattern("Dot", ".")]);
  expect(grid(data)).toEqual([
    [2, 0],
    [0, 1],
  ]);
});

test("indexed and conjoined constraints", () => {
  const data = compile(words, [indexed(max, ["tiks"]), conjunction([noCoda, pattern("*s", "s")])]);
  expect(data.constraints).toEqual(["Max-L", "NoCoda & *s"]);
  expect(grid(data).join(" ")).toBe("0,0 0,0 0,1 2,0");
});

test("UR-SR pairs share surfaces, and tableaux of one word share URs", () => {
  const candidates = urSurfacePairs(["bed", "bet"], () => ["bed", "bet"]);
  const bed = tableau({ input: "BED", candidates, observed: { bet: 3 } });
  const data = compile([bed, words[0], bed], [constraint("Id", ({ ur, output }) => ur !== output)]);
  expect(datasetSize(data)).toEqual({ tableaux: 3, candidates: 10, constraints: 1, tokens: 8 });
  expect([...data.rowSurface]).toEqual([0, 1, 0, 1, 2, 3, 4, 5, 4, 5]);
  expect([...data.rowUr]).toEqual([0, 0, 1, 1, 2, 3, 0, 0, 1, 1]);
  expect(grid(data).slice(0, 4).flat()).toEqual([0, 1, 1, 0]);
});

test("spellings that Unicode counts as equal are one form", () => {
  const form = tableau({ input: "e\u0301", candidates: ["e\u0301"], observed: { é: 1 } });
  const data = compile([form], [pattern("*é", "é")]);
  expect([data.words, [...data.counts], grid(data)]).toEqual([["é"], [1], [[1]]]);
});

test("reshaping a data set equals compiling it that way", () => {
  const data = compile(words, [noCoda, max]);
  expect(selectTableaux(data, [1])).toEqual(compile([words[1]], [noCoda, max]));
  expect(selectConstraints(data, [1])).toEqual(compile(words, [max]));
  expect(addConstraints(compile(words, [noCoda]), [max])).toEqual(data);
});

test.each([
  [words, [max, max], 'Two constraints are named "Max"'],
  [words, [constraint("Odd", () => Number.NaN)], /"Odd".*"pat".*returned NaN/],
  [words, [constraint("Odd", () => JSON.parse("{"))], /"Odd".*"pat".*failed/],
  [[tableau({ input: "a", candidates: [] })], [max], '"a" has no candidates'],
  [
    [tableau({ input: "a", candidates: ["a"], observed: { b: 1 } })],
    [],
    "not among its candidates",
  ],
  [[tableau({ input: "a", candidates: ["a"], observed: { a: -1 } })], [], "is -1"],
])("refuses a faulty analysis (%#)", (tableaux, constraints, message) => {
  expect(() => compile(tableaux, constraints)).toThrow(message);
});
