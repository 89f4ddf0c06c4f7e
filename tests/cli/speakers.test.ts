import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { harmonia, harmoniaJson, scratch } from "./harmonia.js";

const trials = join(import.meta.dirname, "../../examples/data/speakers.csv");
const READING = [
  "--input=word",
  "--outcome=said",
  "--pattern=NoCluster=kept",
  "--columns=suffix@deleted",
];
const MODEL = [...READING, "--mixed", "--random=speaker", "--scale=NoCluster ~ rate"];

test("predictions keep the user's columns, for known speakers and new ones", () => {
  const path = scratch({
    "new.csv": "note,rate,word,suffix,speaker\na,1.2,mist,0,s01\nb,1.2,mist,0,Zoë\n",
  });
  const fit = harmoniaJson([
    "fit",
    trials,
    ...MODEL,
    "--fitted",
    "--new-data",
    path("new.csv"),
    "--tables",
    path("out"),
  ]);
  const [own] = fit.predictions;
  expect(own).toMatchObject({ input: "mist", columns: { speaker: "s01", rate: "1.2" } });
  expect(fit.rowTableaux).toHaveLength(960);
  const [known, , , unknown] = fit.newPredictions;
  expect([known.predicted, known.average]).toEqual([
    own.predicted,
    expect.closeTo(own.predicted, 12),
  ]);
  expect(unknown.columns.speaker).toBe("Zoë");
  expect(Math.abs(unknown.predicted - known.predicted)).toBeGreaterThan(0.05);
  const lines = (name: string) =>
    readFileSync(join(path("out"), name), "utf8")
      .trim()
      .split(/\r?\n/);
  expect(lines("new-data.csv")[0]).toBe(
    "note,rate,word,suffix,speaker,candidate,predicted,average",
  );
  expect(lines("fitted.csv")).toHaveLength(1 + 3 * 960);
});

test("random effects are called that", () => {
  const { stdout } = harmonia(["fit", trials, ...MODEL]);
  expect(stdout).toContain("Random effects");
  expect(stdout).not.toContain("UR");
});

test("a speaker's effects follow the candidates' labels, however each word spells them", () => {
  const [header, ...rows] = readFileSync(trials, "utf8").trim().split("\n");
  const spelled = rows.map((row) => row.replace(/^([^,]+,)([^,]+)(,.*,)(\w+)$/, "$1$2$3$2-$4"));
  const path = scratch({ "spelled.csv": [header, ...spelled].join("\n") });
  const flags = ["--input=word", "--outcome=said", "--pattern=NoCluster=kept", "--random=speaker"];
  const spread = (...args: string[]) =>
    harmoniaJson(["fit", ...args, ...flags]).randomEffects.speaker;
  const labelled = spread(
    path("spelled.csv"),
    "--candidates={word}-kept,{word}-deleted,{word}-glottal",
  );
  expect(labelled.sd).toBeCloseTo(spread(trials).sd, 4);
  // With no labels to go by, the speaker's weights vary instead.
  expect(spread(path("spelled.csv"))).toMatchObject({
    sd: 0,
    slopes: { NoCluster: { sd: expect.any(Number) } },
  });
});

test("hold-out is a share, and a command of the first release still runs", () => {
  const folds = (...flags: string[]) =>
    harmoniaJson(["compare", trials, ...READING, "--without=NoCluster", ...flags])
      .crossValidation[0].folds;
  const bySpeaker = folds("--hold-out=0.25", "--hold-out-by=speaker");
  expect(bySpeaker.map(({ tokens }) => tokens)).toEqual([240, 240, 240, 240]);
  expect(folds("--group=speaker", "--hold-out=speaker", "--folds=4")).toEqual(bySpeaker);
});

test("a gap in a column that the model needs is refused by its row", () => {
  const path = scratch({ "gap.csv": "word,said,age\na,x,20\na,y,NA\nb,y,30\n" });
  const { status, stderr } = harmonia([
    "fit",
    path("gap.csv"),
    "--input=word",
    "--outcome=said",
    "--pattern=C=x",
    "--scale=age",
  ]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/row 3.*The model needs this value/)]);
});

test("a temperature of 2 halves the log odds", () => {
  const path = scratch({
    "t.csv": "Input,Output,Frequency,C\na,x,1,0\na,y,1,1\n",
    "w.csv": "constraint,weight\nC,3\n",
  });
  const { predictions } = harmoniaJson([
    "predict",
    path("t.csv"),
    "--grammar",
    path("w.csv"),
    "--temperature=2",
  ]);
  expect(Math.log(predictions[0].predicted / predictions[1].predicted)).toBeCloseTo(1.5, 10);
});

test("predict applies a saved grammar's scales", () => {
  const saved = scratch({})("scaled.json");
  const fit = harmoniaJson(["fit", trials, ...READING, "--scale=scale(rate)", "--save", saved]);
  const { predictions } = harmoniaJson(["predict", trials, ...READING, "--grammar", saved]);
  expect(predictions).toEqual(fit.predictions);
});
