import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { harmonia, harmoniaJson, scratch } from "./harmonia.js";

const COIN = "Input,Output,Frequency,__proto__\ntoss,heads,8,0\ntoss,tails,2,1\n";
const weightOf = (json: { weights: object }): number => Object.values(json.weights)[0];

test("fit prints the agreed fields, and saves a grammar that predict reads", () => {
  const path = scratch({ "coin.csv": COIN });
  const fit = harmoniaJson(["fit", path("coin.csv"), "--drop-one", "--save", path("g.json")]);
  expect(fit.data).toEqual({ tableaux: 1, candidates: 2, constraints: 1, tokens: 10 });
  expect(weightOf(fit)).toBeCloseTo(Math.log(4), 6);
  expect(Object.entries(fit.standardErrors)).toEqual([
    ["__proto__", expect.closeTo(Math.sqrt(1 / 8 + 1 / 2), 6)],
  ]);
  expect(Object.values(fit.dropOne)).toMatchObject([{ chiSquare: expect.closeTo(3.8549, 4) }]);
  expect(JSON.parse(readFileSync(path("g.json"), "utf8")).weights).toEqual(fit.weights);
  expect(
    harmoniaJson(["predict", path("coin.csv"), "--grammar", path("g.json")]).predictions,
  ).toEqual(fit.predictions);
});

test("a prior file without a header needs its convention, which changes the fit", () => {
  const path = scratch({ "coin.csv": COIN, "prior.txt": "__proto__\t0\t0.5\n" });
  const fit = ["fit", path("coin.csv")];
  const withPrior = [...fit, "--prior", path("prior.txt")];
  expect(harmonia(withPrior)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--prior-convention"),
  });
  const [named, plain] = [
    [...withPrior, "--prior-convention", "grammar-tool"],
    [...fit, "--sigma", "0.5"],
  ].map(harmoniaJson);
  // A σ² of 0.5 without the ½ is our σ of 0.5.
  expect(weightOf(named)).toBeCloseTo(weightOf(plain), 8);
  expect(weightOf(named)).toBeLessThan(1);
});

test("regress reads codes as labels, and names a bad cell or column", () => {
  const table = "yes,no,x,id\n9,1,0,01\n2,8,1,1\n5,5,0,001\n7,3,1,2\n";
  const path = scratch({ "good.csv": table, "bad.csv": table.replace("5,5,0", "5,5,o") });
  const run = (file: string, formula: string): string[] => [
    "regress",
    path(file),
    "--formula",
    `cbind(yes, no) ~ ${formula}`,
  ];
  expect(harmoniaJson(run("good.csv", "x + (1 | id)")).randomEffects.id.levels).toBe(4);
  expect(harmoniaJson(run("good.csv", "x")).coefficients.x.estimate).toBeCloseTo(
    Math.log(9 / 11 / (14 / 6)),
    6,
  );
  expect(harmonia(run("bad.csv", "x"))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/row 4.*"o"/s),
  });
  expect(harmonia(run("good.csv", "z"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"z"'),
  });
});
