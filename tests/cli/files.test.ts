import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { harmonia, harmoniaJson, scratch } from "./harmonia.js";

const CODAS =
  "\t\t\tNoCoda\tMax\n\t\t\tNC\tMax\npat\tpat\t3\t-1\n\tpa\t1\t\t-1\nta\tta\t1\n\ttat\n";
const SIZE = { tableaux: 2, candidates: 4, constraints: 2, tokens: 5 };

test("check reads standard input, and tells its assumptions and likely mistakes", () => {
  const result = JSON.parse(harmonia(["check", "-", "--json"], CODAS).stdout);
  expect(result).toMatchObject({ data: SIZE, layout: "otsoft" });
  expect(result.diagnostics.map(({ kind }: { kind: string }) => kind)).toEqual([
    "flipped-signs",
    "equal-violations",
  ]);
});

test("bad cells are listed together, with exit 2 and no output file", () => {
  const path = scratch({ "bad.txt": CODAS.replace("3", "three").replace("\t-1\nta", "\t?\nta") });
  const { status, stderr } = harmonia(["convert", path("bad.txt"), path("out.csv")]);
  expect([status, existsSync(path("out.csv"))]).toEqual([2, false]);
  expect(stderr).toMatch(
    /bad.txt has 2 problems:\n {2}row 3, column 3 .*"three".*\n {2}row 4, column 5 /,
  );
});

test("a Praat pair is written with its grammar, and both are read back", () => {
  const path = scratch({ "in.txt": CODAS, "w.csv": "NoCoda,1\nMax,2\n" });
  const { losses } = harmoniaJson([
    "convert",
    path("in.txt"),
    path("g.OTGrammar"),
    "--grammar",
    path("w.csv"),
  ]);
  expect(losses).toEqual([expect.stringContaining("short names")]);
  const grammar = path("g.OTGrammar");
  const result = harmoniaJson([
    "predict",
    grammar,
    "--pairs",
    path("g.PairDistribution"),
    "--grammar",
    grammar,
  ]);
  expect(result.data).toEqual(SIZE);
  expect(result.predictions[0].predicted).toBeCloseTo(1 / (1 + Math.exp(-1)), 10);
});

test("convert prints text formats, and never replaces its input", () => {
  const path = scratch({ "in.txt": CODAS });
  expect(harmonia(["convert", path("in.txt"), "--to", "data-frame"]).stdout).toBe(
    "Input,Output,Frequency,NoCoda,Max\npat,pat,3,1,0\npat,pa,1,0,1\nta,ta,1,0,0\nta,tat,0,0,0\n",
  );
  expect(harmonia(["convert", path("in.txt"), "--to", "latex", "--word", "ta"]).stdout).toContain(
    "\\begin{tabular}",
  );
  expect(harmonia(["convert", path("in.txt"), path("in.txt")]).status).toBe(2);
  expect(readFileSync(path("in.txt"), "utf8")).toBe(CODAS);
});

test("a converted file on standard output is only that, and the screen is no file's format", () => {
  const path = scratch({ "in.txt": CODAS });
  const { stdout, stderr } = harmonia([
    "convert",
    path("in.txt"),
    "--to",
    "data-frame",
    "--timing",
  ]);
  expect(stdout).toMatch(/\nta,tat,0,0,0\n$/);
  expect(stderr).toMatch(/^note: .*Read in /s);
  const toScreen = harmonia(["convert", path("in.txt"), path("out.txt"), "--to", "terminal"]);
  expect(toScreen).toMatchObject({ status: 2, stderr: expect.stringContaining("for the screen") });
});

test("raw responses take constraints from a pattern and a module", () => {
  const path = scratch({
    "trials.csv": "word,said\npat,pa\npat,pat\npat,pat\n",
    "max.mjs":
      'export default [{ name: "Max", violations: ({ input, output }) => input.length - output.length }];',
  });
  const flags = [
    "--input",
    "word",
    "--outcome",
    "said",
    "--pattern",
    "NoCoda=[ptk]$",
    "--constraints",
    path("max.mjs"),
  ];
  expect(harmonia(["convert", path("trials.csv"), ...flags, "--to", "data-frame"]).stdout).toBe(
    "Input,Output,Frequency,Max,NoCoda\npat,pa,1,1,0\npat,pat,2,0,1\n",
  );
});

test("a table of adjectives is tableaux, and a module sees their transcriptions", () => {
  const path = scratch({
    "counts.csv": "adjective,er,more\nclear,9,1\nblorfy,1,1\n",
    "r.mjs":
      'export default [{ name: "R", violations: ({ input, output }) => output === "er" && input.endsIn("r") }];',
  });
  const result = harmoniaJson(["check", path("counts.csv"), "--constraints", path("r.mjs")]);
  expect(result.data).toEqual({ tableaux: 1, candidates: 2, constraints: 10, tokens: 10 });
  expect(result.diagnostics[0]).toMatchObject({
    kind: "not-found",
    message: expect.stringContaining("blorfy"),
  });
});

test.each([
  CODAS,
  "input,ur,output,hidden,probability,NoCoda,Max\na,/x/,x,(x),2,1,0\na,/y/,x,x,2,0,1\na,/y/,y,(y),3,0,0\n",
])(
  "a workbook with live formulas reads back as the tableaux that it was made from (%#)",
  (text) => {
    const path = scratch({ "in.txt": text, "w.csv": "NoCoda,1\nMax,2\n" });
    harmoniaJson(["convert", path("in.txt"), path("live.xlsx"), "--grammar", path("w.csv")]);
    const [before, after] = ["in.txt", "live.xlsx"].map((name) =>
      harmoniaJson(["predict", path(name), "--grammar", path("w.csv")]),
    );
    expect([after.data, after.predictions]).toEqual([before.data, before.predictions]);
  },
);

const text = (path) => readFileSync(path, "utf8");

test("convert replaces a second argument only if it made it from the first, or on request", () => {
  const path = scratch({ "a1.txt": CODAS, "a2.txt": "mine", "b.txt": CODAS.replace("3", "7") });
  const convert = (...names) => harmonia(["convert", ...names.map(path)]);
  expect(convert("a1.txt", "a2.txt").stderr).toContain("a2.txt exists");
  expect(text(path("a2.txt"))).toBe("mine");

  convert("a1.txt", "made.csv");
  expect(convert("b.txt", "made.csv").status).toBe(2);
  writeFileSync(path("a1.txt"), CODAS.replace("3", "5"));
  convert("a1.txt", "made.csv");
  expect(text(path("made.csv"))).toContain("pat,pat,5");

  harmoniaJson(["convert", path("b.txt"), "--out", path("made.csv")]);
  expect(text(path("made.csv"))).toContain("pat,pat,7");
  harmoniaJson(["convert", path("a1.txt"), path("a2.txt"), "--replace"]);
  expect(text(path("a2.txt"))).toContain("NoCoda");
});

test("a file that nobody named is kept, and nothing else is written", () => {
  const path = scratch({ "in.txt": CODAS, "x.PairDistribution": "mine" });
  const { stderr } = harmonia(["convert", path("in.txt"), "--out", path("x.OTGrammar")]);
  expect(stderr).toContain("x.PairDistribution exists");
  expect([text(path("x.PairDistribution")), existsSync(path("x.OTGrammar"))]).toEqual([
    "mine",
    false,
  ]);
});

test("tables in a folder are renewed, unless the user has changed them", () => {
  const path = scratch({ "in.txt": CODAS });
  const fit = (sigma) => harmonia(["fit", path("in.txt"), "--sigma", sigma, "--tables", path("t")]);
  fit("1");
  const first = text(path("t/weights.csv"));
  expect(fit("2").status).toBe(0);
  expect(text(path("t/weights.csv"))).not.toBe(first);
  appendFileSync(path("t/weights.csv"), "my note\n");
  expect(fit("1").stderr).toContain("weights.csv exists");
  expect(text(path("t/weights.csv"))).toContain("my note");
});

test("a module is an input, which not even --replace overwrites", () => {
  const module = 'export default [{ name: "Long", violations: ({ output }) => output.length }];';
  const path = scratch({ "in.txt": CODAS, "c.mjs": module });
  const flags = ["--constraints", path("c.mjs"), "--save", path("c.mjs"), "--replace"];
  expect(harmonia(["fit", path("in.txt"), ...flags]).stderr).toContain("c.mjs is an input");
  expect(text(path("c.mjs"))).toBe(module);
});
