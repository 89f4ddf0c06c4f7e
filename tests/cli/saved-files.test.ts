import { readFileSync } from "node:fs";
import { join } from "node:path";
import { grammarFromJson } from "@harmonia/core";
import { expect, test } from "vitest";
import { harmonia, harmoniaJson, scratch } from "./harmonia.js";

const saved = (name) => join(import.meta.dirname, "../fixtures/format-1", name);
const text = (name) => readFileSync(saved(name), "utf8");
const predictedPa = (name) =>
  harmoniaJson(["predict", saved("words.csv"), "--grammar", saved(name)]).predictions[1].predicted;

test.each(["weighted.json", "noisy.json", "ranked.json"])("%s of format 1 opens whole", (name) => {
  expect(grammarFromJson(text(name))).toEqual(JSON.parse(text(name)));
});

test("grammars of format 1 predict what their numbers say", () => {
  const { weights, lexical } = JSON.parse(text("weighted.json"));
  const demand = (ur) => lexical.find((entry) => entry.ur === ur)?.weight ?? 0;
  const lead = weights.NoCoda - weights.Max + demand("pa") - demand("pat");
  expect(predictedPa("weighted.json")).toBeCloseTo(1 / (1 + Math.exp(-lead)), 12);
  expect(predictedPa("noisy.json")).toBeCloseTo(81 / 110, 1);
  expect(predictedPa("ranked.json")).toBe(1);
});

test("a study of format 1 gives the rows that it gave when it was saved", () => {
  const out = scratch()("runs.csv");
  harmoniaJson(["simulate", "--study", saved("runs.study.json"), "--out", out]);
  // Versions of Node may round an exponential differently in its last digit.
  const cells = (csv, number) =>
    csv.split(/[,\n]/).map((cell) => (/^-?\d*\.\d+/.test(cell) ? number(Number(cell)) : cell));
  expect(cells(readFileSync(out, "utf8"), Number)).toEqual(
    cells(text("runs.csv"), (value) => expect.closeTo(value, 9)),
  );
});

test.each([
  ["weighted.json", ["predict", saved("words.csv"), "--grammar"]],
  ["runs.study.json", ["simulate", "--study"]],
])("a newer %s is refused by name", (name, command) => {
  const at = scratch({ [name]: JSON.stringify({ ...JSON.parse(text(name)), version: 2 }) });
  const { status, stderr } = harmonia([...command, at(name)]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(`${name}.*version 2`)]);
});

test("tableaux saved as JSON keep their analysis, so a grammar fitted to them marks new words", () => {
  const at = scratch({
    "bad.json": '{"format":"harmonia-tableaux","version":1,"constraints":[],"kinds":1}',
  });
  const [counts, analysis, wugs] = ["counts.csv", "analysis.txt", "wugs.txt"].map(
    (name) => `examples/data/loanword-${name}`,
  );
  const fit = (...data) => {
    harmoniaJson(["fit", ...data, "--sigma", "10", "--save", at("g.json")]);
    return harmoniaJson(["predict", wugs, "--grammar", at("g.json")]).predictions;
  };
  harmoniaJson(["convert", counts, "--constraints", analysis, "--out", at("t.json")]);
  expect(fit(at("t.json"))).toEqual(fit(counts, "--constraints", analysis));
  expect(harmonia(["check", at("bad.json")]).stderr).toContain('for each name in "kinds"');
});
