import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { harmonia, harmoniaJson, scratch } from "./harmonia.js";

const files = {
  "words.csv": "Input,Output,Frequency,NoCoda,Max\npat,pat,20,1,0\npat,pa,80,0,1\n",
  "wugs.csv": "Input,Output,Frequency,Max,NoCoda\nwug,wug,,0,1\nwug,wu,,1,0\n",
  "weights.csv": "NoCoda,1000\nMax,0\n",
  "other.csv": "NoCoda,1\nOnset,2\n",
  "bad.csv": "Input,Output,Frequency,NoCoda\npat,pat,1,one\n",
  "constraints.ts": `import { pattern, type Constraint } from "@harmonia/core";
    export const noT: Constraint = pattern("*t", "t");`,
  "throws.mjs": 'export default [{ name: "Odd", violations() { throw new Error("no luck"); } }];',
  "learner.mjs": `import { onlineLearner } from "@harmonia/learner-kit";
    export default onlineLearner({
      id: "fixed", summary: "sets every weight",
      options: { level: { kind: "number", default: 1, help: "the weight" } },
      rule: ({ weighting, options }) => ({ onError() { weighting.weights.fill(Math.sqrt(options.level)); } }),
    });`,
};
const brief = ["--steps", "20000"];

test("a learned grammar is saved with its record, and applies to new words", () => {
  const at = scratch(files);
  const learned = harmoniaJson(["learn", at("words.csv"), ...brief, "--save", at("g.json")]);
  expect(learned.data).toEqual({ tableaux: 1, candidates: 2, constraints: 2, tokens: 100 });
  expect(learned.predictions[1].predicted).toBeCloseTo(0.8, 1);
  const { record } = JSON.parse(readFileSync(at("g.json"), "utf8"));
  expect(record).toMatchObject({ command: "learn", settings: { seed: 1, steps: 20_000 } });
  expect(record.inputs[0].sha256).toMatch(/^[0-9a-f]{64}$/);
  const { predictions } = harmoniaJson(["predict", at("wugs.csv"), "--grammar", at("g.json")]);
  expect(predictions[1].predicted).toBe(learned.predictions[1].predicted);
});

test("the same command gives the same bytes, from a file or a pipe, and another seed does not", () => {
  const at = scratch(files);
  const flags = ["--learner", "ur-induction", "--decay-rule", "steady", "--json", ...brief];
  const { stdout } = harmonia(["learn", at("words.csv"), ...flags]);
  expect(JSON.parse(stdout).settings.options.decayRule).toBe("steady");
  expect(harmonia(["learn", "-", ...flags], files["words.csv"]).stdout).toBe(stdout);
  const other = harmoniaJson(["learn", at("words.csv"), ...flags, "--seed", "2"]);
  expect(other.lexical).not.toEqual(JSON.parse(stdout).lexical);
});

test("a trace goes to CSV", () => {
  const at = scratch(files);
  harmonia(["learn", at("words.csv"), ...brief, "--trace", at("t.csv"), "--trace-every", "10000"]);
  const lines = readFileSync(at("t.csv"), "utf8").trim().split("\n");
  expect(lines.slice(0, 2)).toEqual([
    "step,errorRate,urConstraints,weight:NoCoda,weight:Max",
    "0,,0,0,0",
  ]);
  expect(lines).toHaveLength(4);
});

test("a table of weights of 1,000 predicts without overflow", () => {
  const at = scratch(files);
  const result = harmoniaJson(["predict", at("words.csv"), "--grammar", at("weights.csv")]);
  expect(result.predictions.map(({ predicted }) => predicted)).toEqual([0, 1]);
  expect(result.logLikelihood).toBe(-20_000);
});

test("a user's constraints and learner load from anywhere, and the learner's options are flags", () => {
  const at = scratch(files);
  const modules = ["--constraints", at("constraints.ts"), "--learner", at("learner.mjs")];
  const { weights } = harmoniaJson([
    "learn",
    at("words.csv"),
    ...brief,
    ...modules,
    "--level",
    "9",
  ]);
  expect(weights).toEqual({ NoCoda: 3, Max: 3, "*t": 3 });
});

test("a bug in a learner is not blamed on the data", () => {
  const at = scratch(files);
  const flags = ["--learner", at("learner.mjs"), "--level=-1", "--save", at("g.json")];
  const { status, stdout, stderr } = harmonia(["learn", at("words.csv"), ...brief, ...flags]);
  expect([status, stdout, existsSync(at("g.json"))]).toEqual([1, "", false]);
  expect(stderr).toMatch(/bug in the learner.*fixed.*NaN/s);
});

test.each([
  ["perceptron", "--negative", "negativeWeights"],
  ["batch", "--negative-weights", "negative"],
])("%s takes %s, the other learner's name for that flag", (learner, flag, option) => {
  const words = ["learn", scratch(files)("words.csv"), ...brief, "--learner", learner, flag];
  expect(harmoniaJson(words).settings.options[option]).toBe(true);
});

test.each([
  [["learn", "missing.csv"], /Cannot read .*missing.csv: no such file/],
  [["learn", "bad.csv"], /row 2.*"one"/s],
  [["learn", "wugs.csv"], /no observations/],
  [
    ["learn", "words.csv", "--learner", "ur-induction", "--decay-rule", "fast"],
    /one of idle, steady/,
  ],
  [["learn", "words.csv", "--learner", "glaa"], /no learner "glaa"/],
  [["learn", "words.csv", "--model", "lfg"], /no model "lfg"/],
  [["learn", "words.csv", "--speed", "1"], /unknown option '--speed'/],
  [["learn", "words.csv", "--initial", "other.csv"], /names "Onset"/],
  [["learn", "words.csv", "--constraints", "throws.mjs"], /"Odd".*"pat".*no luck/],
  [["learn", "words.csv", "--trace", "words.csv"], /never overwritten/],
  [["learn", "words.csv", "--trace", "nowhere/t.csv"], /Cannot write/],
])("%j gets a message, exit 2 and no output", (words, message) => {
  const at = scratch(files);
  const args = words.map((word) => (/\.(csv|mjs)$/.test(word) ? at(word) : word));
  const { status, stdout, stderr } = harmonia([...args, "--save", at("g.json")]);
  expect([status, stdout, existsSync(at("g.json"))]).toEqual([2, "", false]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(readFileSync(at("words.csv"), "utf8")).toBe(files["words.csv"]);
});
