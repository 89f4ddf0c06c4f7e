import { expect, test } from "vitest";
import { readPairs, readWugs } from "./pairs.js";

const grid = (text) => text.split("\n").map((line) => line.split("|"));
const read = (text, columns) =>
  readPairs(grid(text), columns).pairs.map(({ input, output }) => `${input}>${output}`);

test.each([
  "bal|bali\ndor|dori",
  "Singular|Plural\nbal|bali\ndor|dori",
  "My nouns|\n|\nstem|form\nbal|bali\n|\ndor|dori",
  "Forms||Use\nstem|form|n\nbal|bali|3\ndor|dori|4",
  "plural|singular\nbali|bal\ndori|dor",
  "1|bal|bali|30\n2|dor|dori|12",
  "id|lemma_orth|lemma_ipa|past_type|past_ipa\n1|ball|bal|weak|bali\n2|door|dor|weak|dori",
  "enkelvoud|meervoud|n\nbal|bali|3\ndor|dori|4",
])("%j is two pairs", (text) => {
  expect(read(text)).toEqual(["bal>bali", "dor>dori"]);
});

test("a first row that could be forms is kept", () => {
  expect(read("past|pasti\ndor|dori")).toHaveLength(2);
  expect(read("stem|stems\ndor|dors")).toHaveLength(2);
});

test("columns may be named or numbered, and a wrong name is refused", () => {
  expect(read("a|b|c\nx|bal|bali", { input: "b", output: "c" })).toEqual(["bal>bali"]);
  expect(read("x|bal|bali", { input: "2", output: "3" })).toEqual(["bal>bali"]);
  expect(() => read("stem|past\nbal|bali", { output: "plural" })).toThrow(
    /no column "plural".*"past"/,
  );
  expect(() => read("bal\ndor")).toThrow(/two columns/);
});

test("a cell may hold several forms", () => {
  expect(read("bal|bali ~ bel\n/dor/|/dori/")).toEqual(["bal>bali", "bal>bel", "/dor/>dori"]);
});

test("an .in file has pairs, wugs and illicit sequences", () => {
  const text =
    "Title\nMorphological categories:\n|One|Many\nInput forms:\nbal|bali|3|ball|balls\nTest forms:\nend\nzul\nIllicit sequences:\nli\nend";
  expect(readPairs(grid(text))).toMatchObject({
    pairs: [{ input: "bal", output: "bali", label: "balls" }],
    wugs: [{ input: "end" }, { input: "zul" }],
    illicit: ["li"],
  });
});

test("a wug may have a form, a rating and a count", () => {
  expect(readWugs(grid("zul\nmip|mipi|4,5")).wugs).toEqual([
    { input: "zul" },
    { input: "mip", output: "mipi", rating: 4.5 },
  ]);
  expect(readWugs(grid("wug|form|count\nmip|mipi|4")).wugs).toEqual([
    { input: "mip", output: "mipi", count: 4 },
  ]);
  expect(readWugs(grid("wug\nmip")).wugs).toEqual([{ input: "mip" }]);
  expect(() => readWugs(grid("wug|form|count\nmip|mipi|many"))).toThrow(/"many"/);
});
