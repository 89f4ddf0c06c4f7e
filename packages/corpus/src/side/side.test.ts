import { grammarToJson, weightedGrammar } from "@harmonia/core";
import { expect, test } from "vitest";
import { refusal, tabs, utf8 } from "../../test/support.js";
import { readApriori, readGrammar, readPriors } from "../index.js";

test("priors come out in our convention", async () => {
  const bare = utf8(tabs("Max|0|8", "Dep|-3|2"));
  expect((await readPriors(bare, "maxent.ot")).priors).toEqual([
    { constraint: "Max", mean: 0, sigma: 8 },
    { constraint: "Dep", mean: -3, sigma: 2 },
  ]);
  expect((await readPriors(bare, "grammar-tool")).priors).toEqual([
    { constraint: "Max", mean: 0, sigma: 2 },
    { constraint: "Dep", mean: 3, sigma: 1 },
  ]);
  expect((await readPriors(bare, "grammar-tool")).sigma).toBeCloseTo(223.607, 3);
  expect((await readPriors(bare, "maxent.ot")).sigma).toBeUndefined();
  expect((await refusal(readPriors(bare))).message).toMatch(/priorConvention/);
  expect((await readPriors(utf8("Constraint,Sigma,Mu\nMax,8,1\n"))).priors).toEqual([
    { constraint: "Max", mean: 1, sigma: 8 },
  ]);
  expect((await refusal(readPriors(utf8("name,mu,sigma\nMax,0,0\n")))).problems[0].row).toBe(2);
});

test.each([
  tabs("|Ons|ID(a,b)|Dep", "Ons||x", "ID(a,b)|||1", "Dep"),
  "# known\nOns >> ID(a,b) ≫ Dep\n",
])("a-priori rankings in %j", async (text) => {
  expect(await readApriori(utf8(text))).toEqual(["Ons >> ID(a,b)", "ID(a,b) >> Dep"]);
});

test.each([
  tabs("Max|2.5", "+voice|1"),
  "constraint;weight;SE\nMax;2,5;0,1\n'+voice;1;0,2\n",
  "Max,+voice\n2.5,1\n",
  "Max 2.5\n+voice 1\n",
  "Input: a\n\n|weights| after optimization:\nMax (mu=0.0, sigma^2=1.0E7)\t2.5\n+voice (mu=0.0, sigma^2=1.0E7)\t1.0\nInput:\tCandidate:\n",
  grammarToJson(weightedGrammar({ Max: 2.5, "+voice": 1 })),
])("weights in %j", async (text) => {
  expect(await readGrammar(utf8(text))).toEqual(weightedGrammar({ Max: 2.5, "+voice": 1 }));
  expect((await readGrammar(utf8(text), { model: "hg" })).model.id).toBe("hg");
});

test.each([
  [tabs("Max|2", "Dep|x", "Ons|1"), /row 2, column 2/],
  [tabs("Max|x", "Dep|2", "Ons|1"), /row 1, column 2/],
  [tabs("Max|2", "Max|1"), /two weights/],
  [tabs("Max|0|10", "Dep|0|10"), /not a grammar/],
])("%j is no grammar", async (text, message) => {
  expect((await refusal(readGrammar(utf8(text)))).message).toMatch(message);
});

test("a square table's header may have other capitals than its rows", async () => {
  expect(await readApriori(utf8(",NOCODA,MAX\nNoCoda,,1\nMax,,\n"))).toEqual(["NoCoda >> Max"]);
});

test("priors may have the constraints as R's row names", async () => {
  expect((await readPriors(utf8('"Mu" "Sigma"\n"Max" 1 2\n"Dep" 3 4\n'))).priors).toEqual([
    { constraint: "Max", mean: 1, sigma: 2 },
    { constraint: "Dep", mean: 3, sigma: 4 },
  ]);
});

test.each([
  "NoCoda >> Max, ID(a,b)",
  "# English\nNoCoda ≫\n  {Max, ID(a,b)}\n",
  tabs("Constraint|Rank", "Max|2", "NoCoda|1", "ID(a,b)|2"),
  tabs("name|stratum", "NoCoda|0", "Max|1", "ID(a,b)|1"),
])("a ranking in %j", async (text) => {
  expect((await readGrammar(utf8(text))).strata).toEqual([["NoCoda"], ["Max", "ID(a,b)"]]);
});

const SOLVER = ["Input|Output|Frequency|NoCoda|Max|H", "pat|pat|3|1|0|1.5", "|pa|1|0|1|2"];

test.each([
  [["|||1.5|2", ...SOLVER]],
  [[SOLVER[0], "Gewichte|||1.5|2", ...SOLVER.slice(1)]],
  [[...SOLVER, "|poids||1.5|2"]],
])("the weights in a Solver sheet (%#)", async (rows) => {
  expect(await readGrammar(utf8(tabs(...rows)))).toEqual(weightedGrammar({ NoCoda: 1.5, Max: 2 }));
});

test.each([
  [tabs("Beschränkung|Rang", "Max|2", "Dep|1", "Ons|3"), /may be ranks/],
  [tabs("Constraint|Weight", "Max|-2", "Dep|-1"), /No weight is positive/],
  [tabs(...SOLVER), /no row of weights/],
  ["A >> B\nC >> D\n", /several rankings/],
  ["A >> B >> A", /ranked twice/],
  ["A >> , B", /missing/],
])("%j is refused as a grammar", async (text, message) => {
  expect((await refusal(readGrammar(utf8(text)))).message).toMatch(message);
});

test("names and numbers with no header are weights, as they always were", async () => {
  expect(await readGrammar(utf8("NoCoda,1\nMax,2\n"))).toEqual(
    weightedGrammar({ NoCoda: 1, Max: 2 }),
  );
});
