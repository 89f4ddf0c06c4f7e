import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { harmonia, harmoniaJson, scratch } from "./harmonia.js";

const syllables = "examples/data/syllables.csv";
const loanwords = "examples/data/loanword-winners.csv";
const deletion = "examples/data/t-deletion.csv";

test("rank saves a grammar under which predict gives the winners", () => {
  const path = scratch({ "fixed.txt": "NoCoda >> Max\n" });
  const { strata } = harmoniaJson([
    "rank",
    syllables,
    "--apriori-file",
    path("fixed.txt"),
    "--save",
    path("g.json"),
  ]);
  expect(strata).toEqual([["NoCoda", "*Complex"], ["Max"], ["Dep"], ["Onset"]]);
  expect(harmoniaJson(["predict", syllables, "--grammar", path("g.json")]).logLikelihood).toBe(0);
});

test("when no ranking exists, rank names the conflict and HG's gang, and saves nothing", () => {
  expect(harmoniaJson(["rank", loanwords])).toMatchObject({
    consistent: false,
    strata: null,
    conflict: { inputs: ["dogːu", "egːu", "bobu"], smallest: true },
    hg: { weights: { Faithfulness: 3 }, gangs: [{ constraints: ["Lyman", "*VoicedGeminate"] }] },
  });
  const saved = scratch()("g.json");
  expect(harmonia(["rank", loanwords, "--save", saved]).status).toBe(2);
  expect(existsSync(saved)).toBe(false);
});

test("typology lists languages with their grammars, and stops at its limit", () => {
  const { languages } = harmoniaJson(["typology", loanwords, "--model", "hg"]);
  expect(languages).toHaveLength(5);
  expect(languages[0].winners[0]).toEqual({ input: "dogːu", output: "dogːu" });
  expect(languages[0].grammar.model.id).toBe("hg");
  expect(harmonia(["typology", loanwords, "--limit", "2"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("more than 2 languages"),
  });
});

test("compare gives the same for a second file as for a subset, and agrees with fit", () => {
  const path = scratch({ "less.csv": readFileSync(deletion, "utf8").replace(/,[^,\n]*$/gm, "") });
  const [files, subset] = [[path("less.csv")], ["--without", "Max-Stressed"]].map((more) =>
    harmoniaJson(["compare", deletion, ...more, "--cross-validate"]),
  );
  expect(files.sets[1].aic).toBeCloseTo(subset.sets[1].aic, 6);
  expect(files.crossValidation[1].logLikelihood).toBeCloseTo(
    subset.crossValidation[1].logLikelihood,
    6,
  );
  const { dropOne } = harmoniaJson(["fit", deletion, "--drop-one"]);
  const { tests } = harmoniaJson(["compare", deletion, "--without", "Max-Past"]);
  expect(tests[0].p / dropOne["Max-Past"].p).toBeCloseTo(1, 3);
});

test("compare cross-validates another learner, and refuses two questions at once", () => {
  const { sets, crossValidation } = harmoniaJson([
    "compare",
    deletion,
    "--learner",
    "perceptron",
    "--steps",
    "5000",
    "--folds",
    "3",
  ]);
  expect(sets).toBeUndefined();
  expect(crossValidation[0].folds).toHaveLength(3);
  expect(harmonia(["compare", deletion, "--models", "--choose-sigma"]).stderr).toMatch(
    /one thing at a time/,
  );
});

test("compare holds out whole participants", () => {
  const trials = ["p1,w1,a", "p1,w2,b", "p1,w1,a", "p2,w1,b", "p2,w2,a", "p3,w2,a"];
  const path = scratch({ "t.csv": `who,word,said\n${trials.join("\n")}\n` });
  const raw = ["--input", "word", "--outcome", "said", "--group", "who", "--pattern", "*b=b"];
  const { crossValidation } = harmoniaJson([
    "compare",
    path("t.csv"),
    ...raw,
    "--candidates",
    "a,b",
    "--hold-out",
    "who",
  ]);
  expect(crossValidation[0].folds.map(({ tokens }) => tokens).sort()).toEqual([1, 2, 3]);
});

test("predict averages responses by item, and says which rows had none", () => {
  const path = scratch({
    "w.csv": "Constraint,Weight\nFaithfulness,3\nLyman,2\n*VoicedGeminate,2\n",
    "r.csv": "Subject;Form;Response\n1;dokːu;1\n2;dokːu;0,5\n1;bopu;0\n1;popu;NA\n1;bobu;1\n",
  });
  const { ratings, diagnostics } = harmoniaJson([
    "predict",
    loanwords,
    "--grammar",
    path("w.csv"),
    "--ratings",
    path("r.csv"),
  ]);
  expect(ratings.items.map(({ rating, harmony }) => [rating, harmony])).toEqual([
    [0.75, -3],
    [0, -3],
    [1, -2],
  ]);
  expect(diagnostics).toContainEqual(expect.objectContaining({ kind: "missing-ratings" }));
});

test("the onset example's script writes the counts that are kept beside it", () => {
  const written = scratch()("onsets.txt");
  execFileSync(process.execPath, ["--import", "tsx", "examples/onsets/onsets.ts", written]);
  expect(
    readFileSync(written, "utf8") === readFileSync("examples/data/english-onsets.txt", "utf8"),
  ).toBe(true);
});
