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
import { expect, test, vi } from "vitest";
import { bin, harmonia, harmoniaJson, scratch } from "./harmonia.js";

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
    await vi.waitFor(() => expect(text(at("out.csv.journal")).split("\n")).toHaveLength(5), 60_000);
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
