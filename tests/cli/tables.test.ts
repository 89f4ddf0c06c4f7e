import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { harmonia, harmoniaJson, scratch } from "./harmonia.js";

const rows = Array.from({ length: 70 }, (_, at) => {
  return `w${at},a,${(at + 1) ** 2},1,0\nw${at},b,${(at % 7) + 1},0,1\n`;
});
const WORDS = `Input,Output,Frequency,A,B\n${rows.join("")}`;

test("a table that the terminal cuts short is whole in --tables, and last in a report", () => {
  const path = scratch({ "words.csv": WORDS });
  const fit = ["fit", path("words.csv"), "--lexical", "--sigma", "1"];
  const { predictions } = harmoniaJson(fit);
  const { stdout } = harmonia([...fit, "--tables", path("out"), "--report", path("fit.md")]);
  expect(stdout).toContain("… and 116 more rows. --tables FOLDER");

  const cells = (name: string) =>
    readFileSync(path(`out/${name}.csv`), "utf8")
      .trimEnd()
      .split("\n")
      .slice(1)
      .map((line) => line.split(","));
  expect(cells("predictions").map((row) => Number(row[4]))).toEqual(
    predictions.map(({ predicted }: { predicted: number }) => predicted),
  );
  expect(cells("words")).toHaveLength(70);
  for (const [input, , , idiosyncrasy] of cells("words")) {
    const { predicted, grammarOnly } = predictions[2 * Number(input.slice(1))];
    expect(Number(idiosyncrasy)).toBeCloseTo(Math.abs(predicted - grammarOnly), 12);
  }

  expect(readdirSync(path("fit-figures"))).toContain("idiosyncrasy-by-frequency.svg");
  expect(readFileSync(path("fit.md"), "utf8")).toMatch(
    /Predictions: see Table A2.*# Methods.*# Appendix.*Table A2\\?\. Predictions/s,
  );
});

test("predict shows new words their probabilities, and no empty columns", () => {
  const path = scratch({
    "wugs.csv": "Input,Output,Frequency,A\nwug,a,0,1\nwug,b,0,0\n",
    "weights.csv": `constraint,weight\nA,${Math.log(3)}\n`,
  });
  const { stdout } = harmonia(["predict", path("wugs.csv"), "--grammar", path("weights.csv")]);
  expect(stdout).toMatch(/\.\n\nPredictions\nInput +Output +Predicted\nwug +a +0\.250\n/);
});
