import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { harmonia, harmoniaJson, scratch } from "./harmonia.js";

const files = {
  "words.csv":
    "Input,Output,Frequency,NoCoda,Max\npat,pat,20,1,0\npat,pa,80,0,1\ntik,tik,20,1,0\ntik,ti,80,0,1\n",
  "wugs.csv":
    "Input,Output,Frequency,NoCoda,Max,Dep\nwug,wug,,1,0,0\nwug,wu,,0,1,0\nbas,bas,,1,0,0\nbas,ba,,0,1,0\n",
  "weights.csv": "NoCoda,3\nMax,0\n",
};
const model = ["--model", "./examples/model-power/index.js"];
const learner = ["--learner", "./examples/learner-cloning/index.js"];
const EXCEPTIONS = "examples/learner-cloning/exceptions.csv";
/** With NoCoda at 3 and the exponent at 1, the odds are 1/4 to 1, which fits the words exactly. */
const BEST = 40 * Math.log(0.2) + 160 * Math.log(0.8);

test("an outsider's model is learned, saved, used again and cross-validated", () => {
  const at = scratch(files);
  const run = [at("words.csv"), ...model, "--exponent", "1", "--steps", "20000"];
  const learned = harmoniaJson(["learn", ...run, "--save", at("g.json")]);
  const { NoCoda, Max } = learned.weights;
  expect(learned.predictions[0].predicted).toBeCloseTo((1 + Max) / (2 + Max + NoCoda), 9);

  const predict = ["predict", at("words.csv"), "--grammar", at("g.json")];
  expect(harmoniaJson([...predict, ...model]).predictions).toEqual(learned.predictions);
  expect(harmonia(predict)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--model"),
  });

  const [heldOut] = harmoniaJson(["compare", ...run, "--learner", "perceptron"]).crossValidation;
  expect(BEST - heldOut.logLikelihood).toBeLessThan(1);
});

test("an outsider's model reaches a study's workers, and the saved study runs again", () => {
  const at = scratch(files);
  const run = [at("words.csv"), ...model, "--initial", at("weights.csv"), "--steps", "0"];
  const { summary } = harmoniaJson([
    "simulate",
    ...run,
    "--runs",
    "1",
    "--sweep",
    "exponent=1,2",
    "--out",
    at("runs.csv"),
  ]);
  expect(summary[0].estimates.logLikelihood.mean).toBeCloseTo(BEST, 9);
  expect(harmoniaJson(["simulate", "--study", at("runs.study.json")]).summary).toEqual(summary);
});

test("a learner's clones are saved, applied to new files, typeset and cross-validated", () => {
  const at = scratch(files);
  const learned = harmoniaJson([
    "learn",
    EXCEPTIONS,
    ...learner,
    "--save",
    at("g.json"),
    "--report",
    at("r.xlsx"),
  ]);
  expect(learned.logLikelihood).toBe(0);
  const grammar = [at("wugs.csv"), "--grammar", at("g.json")];
  const { predictions } = harmoniaJson(["predict", ...grammar]);
  expect(predictions.map(({ predicted }) => predicted)).toEqual([0, 1, 1, 0]);
  harmoniaJson(["convert", ...grammar, "--out", at("tableaux.md")]);
  expect(readFileSync(at("tableaux.md"), "utf8")).toContain("Max-L1");

  const heldOut = (unit) =>
    harmoniaJson(["compare", EXCEPTIONS, ...learner, "--hold-out", unit]).crossValidation[0];
  expect([heldOut("words").missedTokens, heldOut("tokens").logLikelihood]).toEqual([40, 0]);
});

test("a learner can start from a grammar with clones, which it then weights", () => {
  const at = scratch();
  harmoniaJson(["learn", EXCEPTIONS, ...learner, "--save", at("clones.json")]);
  const from = ["--learner", "batch", "--sigma", "10", "--initial", at("clones.json")];
  const { weights } = harmoniaJson(["learn", EXCEPTIONS, ...from, "--save", at("g.json")]);
  expect(weights["Max-L1"]).toBeGreaterThan(weights.NoCoda);
  const { logLikelihood } = harmoniaJson(["predict", EXCEPTIONS, "--grammar", at("g.json")]);
  expect(logLikelihood).toBeGreaterThan(-1);
});

test.each(["learn", "simulate", "predict"])("%s blames a model's bug on the model", (command) => {
  const at = scratch({
    ...files,
    "odd.mjs": `import { defineModel } from "@harmonia/core";
      export default defineModel({ id: "odd", summary: "", odds() { throw new Error("no luck"); } });`,
  });
  const own = command === "predict" ? ["--grammar", at("weights.csv")] : [];
  const { status, stderr } = harmonia([command, at("words.csv"), "--model", at("odd.mjs"), ...own]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^This is a bug in the model.*The model odd failed: no luck.*odd\.mjs/s);
});
