import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { loadAnalysis, memoryHost, runAnalysis } from "../index.js";

const plurals = readFileSync("examples/data/plurals.csv", "utf8");

async function run(id, files, options = {}) {
  const bytes = Object.entries(files).map(([name, text]) => [name, new TextEncoder().encode(text)]);
  const request = { subjects: Object.keys(files).slice(0, 1), options };
  return runAnalysis(await loadAnalysis(id), request, memoryHost(new Map(bytes)));
}

test("wugs are echoed as typed, in order, and what is left out is shown", async () => {
  const files = { "pairs.csv": `${plurals}mok,\n`, "wugs.txt": "z u r\tz u r i\nflank\nfl9nk\n" };
  const outcome = await run("inflect", files, { wugs: "wugs.txt" });
  const { predictions, leftOut } = outcome.json();
  expect(predictions.map(({ input, output }) => `${input}>${output}`)).toEqual([
    "z u r>z u r i",
    "flank>flenk",
    "flank>flanki",
  ]);
  expect(predictions[1]).toMatchObject({ hits: 7, scope: 7, rule: "a → e / {l, r} __ {m, n}" });
  expect(leftOut.map(({ input }) => input)).toEqual(["mok", "fl9nk"]);
  expect(JSON.stringify(outcome.blocks())).toContain("A form is missing.");
});

test("an .in file brings its wugs, and finds the chart beside it", async () => {
  const files = {
    "toy.in": "Toy\nInput forms:\nAP\tAPA\nAT\tATA\nPA\tPAT\nTA\tTAT\nTest forms:\nTAP\nend\n",
    "toy.fea":
      "ASCII\tSeg.\tsyllabic\tplace\n\t\tsyl\tpl\n65\tA\t1\t-1\n80\tP\t0\t1\n84\tT\t0\t2\n",
  };
  expect((await run("inflect", files)).json().predictions).toMatchObject([{ output: "TAPA" }]);
});

test("fit reads the tableaux of the known words", async () => {
  const outcome = await run("inflect", { "pairs.csv": plurals }, { tableaux: "out.txt" });
  const fitted = await run("fit", { "out.txt": await outcome.outputs.tableaux() }, { sigma: 1 });
  const { weights } = fitted.json();
  expect(Object.keys(weights)).toEqual(Object.keys(outcome.json().weights));
  expect(weights["*Other"]).toBeGreaterThan(1);
});
