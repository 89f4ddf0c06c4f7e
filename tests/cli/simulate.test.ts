import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { bin, harmonia, harmoniaJson, PATIENCE, scratch } from "./harmonia.js";

const words =
  "Input,Output,Frequency,NoCoda,Max\npat,pat,20,1,0\npat,pa,80,0,1\nti,ti,9,0,0\nti,t,1,1,1\n";
const design = ["--runs", "5", "--steps", "3000", "--sweep", "rate=0.1,0.01", "--generations", "2"];
const text = (path) => readFileSync(path, "utf8");

function setUp(files = {}) {
  const at = scratch({ "words.csv": words, ...files });
  const args = (out, learner = "ur-induction") => [
    "simulate",
    at("words.csv"),
    "--learner",
    learner,
    ...design,
    "--out",
    at(out),
  ];
  return { at, args };
}

test("one worker, two, shards and a saved study all give the same rows and summary", () => {
  const { at, args } = setUp();
  const { summary } = harmoniaJson([...args("one.csv"), "--workers", "1"]);
  expect(text(at("one.csv")).trim().split("\n")).toHaveLength(21);
  expect(existsSync(at("one.csv.journal"))).toBe(false);
  const parts = [3, 1, 2].map((shard) => {
    harmoniaJson([...args(`${shard}.csv`), "--shard", `${shard}/3`]);
    return at(`${shard}.csv`);
  });
  expect(harmonia(["simulate", "--join", ...parts.slice(1)]).stderr).toContain("3/3 is missing");

  const routes = {
    "two.csv": () => [...args("two.csv"), "--workers", "2"],
    "joined.csv": () => ["simulate", "--join", ...parts, "--out", at("joined.csv")],
    "again.csv"() {
      // A study travels with its data.
      mkdirSync(at("moved"));
      for (const name of ["words.csv", "one.study.json"]) renameSync(at(name), at(`moved/${name}`));
      return ["simulate", "--study", at("moved/one.study.json"), "--out", at("again.csv")];
    },
  };
  for (const [out, command] of Object.entries(routes)) {
    expect(harmoniaJson(command()).summary).toEqual(summary);
    expect(text(at(out))).toBe(text(at("one.csv")));
  }

  appendFileSync(at("moved/words.csv"), "ti,i,1,0,1\n");
  expect(harmonia(["simulate", "--study", at("moved/one.study.json")]).stderr).toContain(
    "has changed",
  );
});

test("a study that is killed resumes where it stopped", async () => {
  // A perceptron that notes each start, and hangs at its seventh while the file "stall" exists.
  const { at, args } = setUp({
    stall: "",
    "learner.mjs": `import fs from "node:fs";
      import { differenceUpdate, onlineLearner } from "@harmonia/learner-kit";
      const near = (name) => new URL(name, import.meta.url);
      export default onlineLearner({ id: "slow", summary: "slow", options: {}, rule({ data, weighting }) {
        fs.appendFileSync(near("starts"), ".");
        while (fs.statSync(near("starts")).size === 7 && fs.existsSync(near("stall")));
        return { onError: differenceUpdate(data, weighting.weights) };
      } });`,
  });
  const command = [...args("out.csv", at("learner.mjs")), "--workers", "1"];
  const child = spawn(process.execPath, [bin, ...command]);
  try {
    await vi.waitFor(
      () => expect(text(at("out.csv.journal")).split("\n")).toHaveLength(5),
      PATIENCE,
    );
  } finally {
    child.kill("SIGKILL");
  }
  await once(child, "exit");
  expect(existsSync(at("out.csv"))).toBe(false);
  appendFileSync(at("out.csv.journal"), '[{"setting":1,"ru');

  expect(harmonia([...command, "--seed", "2"]).stderr).toContain("another study");
  renameSync(at("stall"), at("go"));
  writeFileSync(at("starts"), "");
  harmoniaJson(command);
  expect(text(at("starts"))).toHaveLength(14);
  harmoniaJson(args("whole.csv", "perceptron"));
  expect(text(at("out.csv"))).toBe(text(at("whole.csv")));
});

test.each([
  ['throw new Error("no luck")', "odd failed: no luck", 1],
  ["process.exit(0)", "before it had finished", 2],
])("a learner that does %s ends the study with a message", (fault, message, exit) => {
  const { at } = setUp({ "odd.mjs": `export default { id: "odd", start() { ${fault}; } };` });
  const flags = ["--learner", at("odd.mjs"), "--out", at("out.csv")];
  const { status, stderr } = harmonia(["simulate", at("words.csv"), ...flags]);
  expect([status, existsSync(at("out.csv.journal"))]).toEqual([exit, false]);
  expect(stderr).toContain(message);
});

test("a second study cannot write the results of one that is suspended", async () => {
  const { at, args } = setUp({
    stall: "",
    "learner.mjs": `import fs from "node:fs";
      import { differenceUpdate, onlineLearner } from "@harmonia/learner-kit";
      export default onlineLearner({ id: "slow", summary: "slow", options: {}, rule({ data, weighting }) {
        while (fs.existsSync(new URL("stall", import.meta.url)));
        return { onError: differenceUpdate(data, weighting.weights) };
      } });`,
  });
  const command = [...args("out.csv", at("learner.mjs")), "--workers", "1"];
  const child = spawn(process.execPath, [bin, ...command]);
  onTestFinished(() => void child.kill("SIGKILL"));
  await vi.waitFor(() => expect(existsSync(at("out.csv.journal"))).toBe(true), PATIENCE);
  child.kill("SIGSTOP");
  renameSync(at("stall"), at("go"));
  expect(harmonia(command)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Another study is writing"),
  });
  child.kill("SIGCONT");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(text(at("out.csv")).trim().split("\n")).toHaveLength(21);
  expect(existsSync(at("out.csv.lock"))).toBe(false);
});

test("a shard whose journal has a run twice is mended by running it again", () => {
  const { at, args } = setUp();
  const shard = (index) => harmoniaJson([...args(`${index}.csv`), "--shard", `${index}/2`]);
  [1, 2].map(shard);
  const whole = text(at("1.csv.journal"));
  const lines = whole.split("\n");
  writeFileSync(at("1.csv.journal"), lines.toSpliced(2, 1, lines[1]).join("\n"));
  const join = ["simulate", "--join", at("1.csv"), at("2.csv"), "--out"];
  expect(harmonia([...join, at("all.csv")]).stderr).toContain("Shard 1/2 has not finished");
  shard(1);
  expect(text(at("1.csv.journal"))).toBe(whole);
  harmoniaJson([...join, at("all.csv")]);

  expect(harmonia([...join, at("words.csv"), "--replace"]).stderr).toContain("is an input");
  expect(text(at("words.csv"))).toBe(words);
});

test("a finished study may be repeated, and is replaced by another only on request", () => {
  const { at, args } = setUp();
  harmoniaJson(args("out.csv"));
  const files = () => ["out.csv", "out.study.json"].map((name) => text(at(name)));
  const before = files();
  harmoniaJson(args("out.csv"));
  const other = [...args("out.csv"), "--seed", "2"];
  expect(harmonia(other).stderr).toContain("add --replace");
  expect([files(), existsSync(at("out.csv.journal"))]).toEqual([before, false]);
  harmoniaJson([...other, "--replace"]);
  expect(files()[0]).not.toBe(before[0]);

  const latest = files()[0];
  writeFileSync(at("out.study.json"), files()[1].replace(/"runs": 5/g, '"runs": 2'));
  const edited = harmonia(["simulate", "--study", at("out.study.json"), "--out", at("out.csv")]);
  expect([edited.status, files()[0]]).toEqual([2, latest]);
});

test("a module of constraints, and what it imports, are inputs of a study", () => {
  const { at, args } = setUp({
    "long.mjs":
      'import { size } from "./size.mjs"; export default [{ name: "Long", violations: ({ output }) => size(output) }];',
    "size.mjs": "export const size = (form) => form.length;",
  });
  const command = [...args("1.csv"), "--constraints", at("long.mjs"), "--shard", "1/2"];
  expect(harmoniaJson(command).study.inputs.map(({ path }) => path)).toEqual(
    ["words.csv", "long.mjs", "size.mjs"].map(at),
  );
  const rerun = ["simulate", "--study", at("1.study.json")];
  expect(harmoniaJson(rerun).study.inputs).toHaveLength(3);
  appendFileSync(at("size.mjs"), "\n");
  expect(harmonia([...command, "--replace"]).stderr).toContain("size.mjs has changed");
  expect(harmonia(rerun).stderr).toContain("size.mjs has changed");
});

test("a measure whose mean is 0 is shown", () => {
  const { stdout } = harmonia([
    "simulate",
    "examples/data/loanword-winners.csv",
    ...["--learner", "./examples/learner-margin/index.js", "--sweep", "margin=1,5"],
  ]);
  expect(stdout).toMatch(/margin +Wrong guesses +Error +Log-likelihood\n1 .* 0\.0000 ± 0\.0000 /);
});
