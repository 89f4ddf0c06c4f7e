import { rankedGrammar, weightedGrammar } from "@harmonia/core";
import { expect, test } from "vitest";
import { outline, read, refusal, tabs, utf8 } from "../../test/support.js";
import { readGrammar, readGrid, readTableaux, tableauxFromGrid, writeTableaux } from "../index.js";

const TABLEAUX = `1 fixed ranking 1 2
1 tableau
input [1]: "pat" 2 ! a comment with 7 and "quotes"
  "p""at" 1 0
  "pa" 0 1
`;
const V2 = `<MaximumEntropy> 0 ! leak\n2 constraints\n"No\nCoda" 3 3 1\n"Max" 1 1 1\n${TABLEAUX}`;
const V0 = `2 constraints\n"No Coda" 3 3\n"Max" 1 1\n${TABLEAUX}`;
const PAIRS = '2 pairs\n"pat" "pa" 3/4\n"pat" "p""at" 0.25\n';
const file = (type: string, body: string) =>
  `File type = "ooTextFile"\nObject class = "${type}"\n${body}`;
const pairs = { bytes: utf8(file("PairDistribution", PAIRS)), name: "pairs" };

test.each([
  ["version 2", file("OTGrammar 2", V2), "maxent", { pairs }],
  ["version 1", file("OTGrammar 1", `<HarmonicGrammar> ${V0}`), "noisy-hg", { pairs }],
  ["version 0", file("OTGrammar", V0), "stochastic-ot", { pairs }],
  [
    "a Collection",
    file(
      "Collection",
      `3\n"Strings" "s" 1 "x"\n"PairDistribution" "p" ${PAIRS}"OTGrammar 2" "g" ${V2}`,
    ),
    "maxent",
    {},
  ],
])("%s", async (_, text, model, options) => {
  const { data, grammar } = await read(text, options);
  expect(outline(data)).toEqual(['pat: p"at=0.25 [1,0], pa=0.75 [0,1]']);
  expect(grammar).toEqual(weightedGrammar({ "No Coda": 3, Max: 1 }, { model }));
});

test("an exponential strategy's weights are e to the ranking", async () => {
  const grammar = await readGrammar(
    utf8(file("OTGrammar 2", V2.replace("MaximumEntropy", "ExponentialMaximumEntropy"))),
  );
  expect(grammar.weights).toEqual({ "No Coda": Math.exp(3), Max: Math.E });
});

test.each([
  [V2.replace("2 constraints", "1 constraints"), /row 7: .*declares 1 constraints/],
  [V2.replace('"pat" 2', '"pat" 1'), /"pa" comes after the last/],
  [V2.replace('"pat" 2', '"pat" 3'), /the file ends where a candidate should be/],
  [V2.replace("0 1\n", "0 1x\n"), /"1x" is not a number/],
  [V2.replace('"pa" 0', '"pe" 0'), /pairs, row 4: .*no input "pat" with the candidate "pa"/],
])("a malformed file is refused with its cause (%#)", async (body, message) => {
  expect((await refusal(read(file("OTGrammar 2", body), { pairs }))).message).toMatch(message);
});

test("a binary file is named as such", async () => {
  expect((await refusal(read("ooBinaryFile\x0bOTGrammar 2\0"))).message).toMatch(
    /binary.*Save as text file/,
  );
});

test("a grammar is written as ranking values, and fractions are refused", async () => {
  const { data } = await read(tabs("|||A|B", "a|x|1|1", "|y|||1"));
  const back = async (grammar: Parameters<typeof writeTableaux>[2]) =>
    (await read((await writeTableaux(data, "praat", grammar)).content as string)).grammar;
  const weights = weightedGrammar({ A: 0.1 + 0.2, B: 1e-7 });
  expect(await back({ grammar: weights })).toEqual(weights);
  expect((await back({ grammar: rankedGrammar([["B"], ["A"]]) }))?.weights).toEqual({
    A: 80,
    B: 100,
  });
  const fractional = await read(tabs("|||A|B", "a|x|1|1", "|y|||1.7"));
  expect((await refusal(writeTableaux(fractional.data, "praat"))).message).toMatch(
    /fractions.*"B"/,
  );
});

test("negative marks are rewards, in an editor's cells too", async () => {
  const bytes = utf8(file("OTGrammar 2", V2.replace('" 1 0', '" -2 0').replace('" 0 1', '" -1 0')));
  expect(outline((await readTableaux(bytes)).data)).toEqual(['pat: p"at=0 [-2,0], pa=0 [-1,0]']);
  const { data } = await tableauxFromGrid((await readGrid(bytes)).grid);
  expect(outline(data)).toEqual(['pat: p"at=0 [0,2], pa=0 [1,2]']);
});

test("a leak, plasticities and rankings that go unused are warnings", async () => {
  const { warnings } = await read(
    file("OTGrammar 2", V2.replace("0 ! leak", "0.01").replace("3 3 1", "3 3 0")),
  );
  expect(warnings.map(({ message }) => message).join()).toMatch(
    /leak of 0.01, the plasticity of 0 for.*do not use the file's ranking values/s,
  );
});

test("tied constraints, whose marks Praat would pool, are refused without noise", async () => {
  const bytes = utf8(file("OTGrammar", V0.replace("3 3", "1 1")));
  expect((await refusal(readGrammar(bytes, { model: "ot" }))).message).toMatch(/are tied/);
  expect((await readGrammar(bytes)).model.id).toBe("stochastic-ot");
});
