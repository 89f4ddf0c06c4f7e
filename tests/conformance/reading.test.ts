import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import {
  type Dataset,
  datasetSize,
  denseRow,
  predict,
  train,
  weightedGrammar,
} from "@harmonia/core";
import {
  type ReadOptions,
  readApriori,
  readGrammar,
  readPriors,
  readTableaux,
  type WrittenFormat,
  writeTableaux,
  writtenFormats,
} from "@harmonia/corpus";
import { perceptron } from "@harmonia/learner-perceptron";
import { expect, test } from "vitest";
import { scratch } from "../cli/harmonia.js";
import { reference } from "./reference.js";

const bytes = (path: string) => readFileSync(reference(path));
const open = async (name: string, options?: ReadOptions) =>
  (await readTableaux(bytes(`tableaux/${name}`), options)).data;
const fits: Record<string, Record<string, number | object>> = JSON.parse(
  bytes("expected.json").toString(),
).fits.files;

const MESSAGES: Record<string, RegExp> = {
  "infant-binary.OTGrammar": /binary.*Save as text file/,
  "wrong-count.OTGrammar": /malformed.*declares 9 constraints/,
  "japanese.prior.txt": /priors/,
  "lexical-stress.prior.txt": /priors/,
  "tiny.apriori.txt": /a-priori/,
  "tesar-smolensky-languages.tsv": /plain table/,
  "russian-prepositions.PairDistribution": /‹pairs›/,
};
const files = readdirSync(reference("tableaux")).filter((name) => !(name in MESSAGES));

test.each(Object.keys(fits))("%s has the size and names that expected.json gives", async (path) => {
  const { data } = await readTableaux(bytes(path));
  const { candidates, constraints, tokens, weights } = fits[path];
  expect(datasetSize(data)).toMatchObject({ candidates, constraints, tokens });
  expect(data.constraints).toEqual(Object.keys(weights));
});

test.each(Object.entries(MESSAGES))("%s gets a message", async (name, message) => {
  await expect(open(name)).rejects.toThrow(message);
});

test.each(files)("%s opens, and keeps its numbers in every format", async (name) => {
  const data = await open(name);
  const formats = Object.keys(writtenFormats) as WrittenFormat[];
  for (const format of formats.filter((each) => each !== "xlsx" || data.parses.length < 4000)) {
    const { content } = await writeTableaux(data, format);
    const back = (await readTableaux(Buffer.from(content))).data;
    expect(datasetSize(back)).toEqual(datasetSize(data));
    expect(back.violations.join() === data.violations.join()).toBe(true);
  }
});

test("tiny.xls equals tiny.txt", async () => {
  expect(await open("tiny.xls")).toEqual(await open("tiny.txt"));
});

test("the Russian Praat pair equals its text file, whose tableaux are in another order", async () => {
  const rows = (data: Dataset) =>
    [...data.tableauWord]
      .flatMap((word, tableau) =>
        data.parses
          .slice(data.tableauStart[tableau], data.tableauStart[tableau + 1])
          .map((parse, at) => {
            const row = data.tableauStart[tableau] + at;
            return [
              data.words[word],
              parse,
              data.counts[data.rowSurface[row]],
              ...denseRow(data, row),
            ].join("|");
          }),
      )
      .sort();
  const pairs = { bytes: bytes("tableaux/russian-prepositions.PairDistribution") };
  const [praat, text] = [
    await open("russian-prepositions.OTGrammar", { pairs }),
    await open("russian-prepositions.txt"),
  ];
  expect(praat.constraints).toEqual(text.constraints);
  expect(rows(praat)).toEqual(rows(text));
});

test("side files and the Grammar Tool's output", async () => {
  expect(await readApriori(bytes("tableaux/tiny.apriori.txt"))).toEqual(["*NoOns >> Max"]);
  const { priors } = await readPriors(bytes("tableaux/lexical-stress.prior.txt"), "grammar-tool");
  expect(priors[1]).toEqual({ constraint: "Iamb", mean: 10, sigma: Math.sqrt(0.3) });
  expect((await readGrammar(bytes("outputs/japanese.grammar-tool.txt"))).weights?.Id).toBeCloseTo(
    36.65156,
    4,
  );
});

test("Praat opens our files, finds the same names and marks, and we read what it saves", async () => {
  const text = '\t\t\t"Ident" ʃ!\t*<Coda>\n/pʰat/\t"pat\t3\t\t2\n\tpa ! 1\t0.5\t1\n';
  const { data } = await readTableaux(Buffer.from(text));
  const grammar = weightedGrammar({ '"Ident" ʃ!': 2.5, "*<Coda>": 1 });
  const { praat } = await writeTableaux(data, "praat", { grammar });
  const path = scratch({
    "a.OTGrammar": praat?.otGrammar ?? "",
    "a.PairDistribution": praat?.pairDistribution ?? "",
    "a.Collection": praat?.collection ?? "",
    "open.praat": `
      pairs = Read from file: "a.PairDistribution"
      weight = Get weight: 2
      grammar = Read from file: "a.OTGrammar"
      name$ = Get constraint: 1
      ranking = Get ranking value: 1
      candidate$ = Get candidate: 1, 1
      marks = Get number of violations: 1, 1, 2
      writeInfoLine: name$, "|", ranking, "|", candidate$, "|", marks, "|", weight
      plusObject: pairs
      Learn: 0, "Symmetric all", 0.01, 100, 1, 1, 0, "yes", 1
      Read from file: "a.Collection"
      Save as text file: "long.Collection"
      Save as short text file: "short.Collection"
    `,
  });
  expect(
    execFileSync("praat", ["--utf8", "--run", path("open.praat")], { encoding: "utf8" }).trim(),
  ).toBe('"Ident" ʃ!|2.5|"pat|2|0.5');
  for (const saved of ["long.Collection", "short.Collection"]) {
    expect(await readTableaux(readFileSync(path(saved)))).toMatchObject({ data, grammar });
  }
});

test("Praat opens each reference file as we write it", async () => {
  const sets = await Promise.all(files.map((name) => open(name)));
  const written = await Promise.all(sets.map((data) => writeTableaux(data, "praat")));
  const steps = sets.map(
    (_, at) =>
      `Read from file: "${at}.Collection"\nselectObject: selected ("OTGrammar")\nn = Get number of tableaus\nappendInfoLine: n`,
  );
  const path = scratch({
    ...Object.fromEntries(written.map(({ content }, at) => [`${at}.Collection`, content])),
    "open.praat": steps.join("\n"),
  });
  const printed = execFileSync("praat", ["--run", path("open.praat")], { encoding: "utf8" });
  expect(printed.trim().split("\n").map(Number)).toEqual(
    sets.map((data) => data.tableauWord.length),
  );
});

test.each(["OptimalityTheory", "HarmonicGrammar", "LinearOT", "ExponentialHG"])(
  "a grammar under %s predicts what Praat's To output Distributions does by default",
  async (strategy) => {
    const text = `"ooTextFile"\n"OTGrammar 2" <${strategy}> 0 3 "A" 1.5 1.5 1 "B" -0.5 -0.5 1 "C" 0.5 0.5 1
      0 1 "in" 3 "x" 1 0 0 "y" 0 2 1 "z" 0 0 2\n`;
    const path = scratch({
      "a.OTGrammar": text,
      "draw.praat": `Read from file: "a.OTGrammar"
        To output Distributions: 200000, 2.0
        for row to 3
          appendInfoLine: object [selected (), row, 1] / 200000
        endfor`,
    });
    const shares = execFileSync("praat", ["--run", path("draw.praat")], { encoding: "utf8" });
    const { data } = await readTableaux(Buffer.from(text));
    const grammar = await readGrammar(Buffer.from(text));
    expect(predict(data, grammar).predictions.map(({ predicted }) => predicted)).toEqual(
      shares
        .trim()
        .split("\n")
        .map((share) => expect.closeTo(Number(share), 1.7)),
    );
    expect((await writeTableaux(data, "praat", { grammar })).content).toContain(`<${strategy}>`);
  },
);

test("R's read.csv finds our data frame's names, forms and numbers", async () => {
  const text = '\t\t\tID(a,b)\t*"ʃ"\n/pʰat/\t"pat\t3\t\t2\n\tpa, #1\t0.5\t1.25\n';
  const { content } = await writeTableaux(
    (await readTableaux(Buffer.from(text))).data,
    "data-frame",
  );
  const path = scratch({ "a.csv": content });
  const script = `d <- read.csv(commandArgs(TRUE), check.names = FALSE, encoding = "UTF-8")
    writeLines(c(names(d), d[[1]], d[[2]], as.character(colSums(d[-(1:2)]))), useBytes = TRUE)`;
  const printed = execFileSync("Rscript", ["-e", script, path("a.csv")], { encoding: "utf8" });
  expect(printed.trim().split("\n").join("|")).toBe(
    'Input|Output|Frequency|ID(a,b)|*"ʃ"|/pʰat/|/pʰat/|"pat|pa, #1|3.5|1.25|2',
  );
});

test("the binomials become tableaux with the corpus's own total", async () => {
  const raw = {
    input: ["WordA,WordB"],
    differences: ["Form..*BStress"],
    count: ["OverallFreq"],
    proportion: "RelFreq",
  };
  const { data } = await readTableaux(bytes("corpora/binomials.csv"), { raw });
  const lines = bytes("corpora/binomials.csv").toString().trim().split("\n").slice(1);
  const tokens = lines.reduce((sum, line) => sum + Number(line.split(",").at(-3)), 0);
  expect(datasetSize(data)).toEqual({
    tableaux: lines.length,
    candidates: 2 * lines.length,
    constraints: 10,
    tokens,
  });
});

/** What Praat prints on running a script with an OTGrammar selected. */
function inPraat(text: string, script: string): string[] {
  const path = scratch({ "a.txt": text, "run.praat": `Read from file: "a.txt"\n${script}` });
  return execFileSync("praat", ["--run", path("run.praat")], { encoding: "utf8" })
    .trim()
    .split("\n");
}
const otGrammar = (strategy: string, a: number, marks: string) =>
  `"ooTextFile"\n"OTGrammar 2" <${strategy}> 0 2 "A" ${a} ${a} 1 "B" 100 100 1 0 1 "i" 2 ${marks}\n`;

test.each(["OptimalityTheory", "HarmonicGrammar"])(
  "negative marks pick Praat's winner under %s",
  async (strategy) => {
    const text = otGrammar(strategy, 110, '"x" -2 0 "y" -1 0');
    const { data, grammar } = await readTableaux(Buffer.from(text));
    const shares = grammar && predict(data, grammar).predictions.map(({ predicted }) => predicted);
    expect(inPraat(text, "winner = Get winner: 1\nwriteInfoLine: winner")).toEqual(["1"]);
    expect(shares?.[0]).toBeCloseTo(1);
  },
);

test("Praat pools the marks of tied constraints, which our OT does not", async () => {
  const text = otGrammar("OptimalityTheory", 100, '"x" 2 0 "y" 0 1');
  const script = "To output Distributions: 1000, 0\nwriteInfoLine: object [selected (), 2, 1]";
  expect(inPraat(text, script)).toEqual(["1000"]);
  await expect(readGrammar(Buffer.from(text), { model: "ot" })).rejects.toThrow(/are tied/);
});

test("under Harmonic Grammar, Praat's symmetric update is the perceptron's", async () => {
  const text = otGrammar("HarmonicGrammar", 100, '"x" 3 0 "y" 0 1');
  const script = `Learn one: "i", "x", 0, "Symmetric all", 1, 0, "yes"
    for constraint to 2
      value = Get ranking value: constraint
      appendInfoLine: value
    endfor`;
  const { data } = await readTableaux(Buffer.from("\t\t\tA\tB\ni\tx\t1\t3\n\ty\t0\t0\t1\n"));
  const options = { rate: 1, startWeight: 100 };
  const { grammar } = train(perceptron, data, { model: "hg", steps: 1, options });
  expect(Object.values(grammar.weights ?? {})).toEqual(inPraat(text, script).map(Number));
});
