import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { bin, harmonia, harmoniaJson, PATIENCE, scratch } from "./harmonia.js";

const DATA = join(import.meta.dirname, "../../examples/data/loanwords.csv");

test.each([
  ["learn --steps 1e30", "steps must be at most"],
  ["learn --rate 1e308", "rate must be at most"],
  ["learn --trace-every 1", "interval must be at least 50"],
  ["learn --model noisy-hg --samples 1e15", "samples must be at most"],
  ["simulate --runs 1e12", "runs must be at most"],
  ["simulate --snapshots 1e9", "snapshots must be at most"],
  ["simulate --generations 1000 --snapshots 1000", "come to 1,000,000"],
  ["learn --decay-rate 0.1", "goes with --learner ur-induction"],
  ["learn --out x.csv", "--save <file>"],
  ["learn --stepz 1", "Did you mean --steps?"],
])("%s is refused with help", (line, help) => {
  const { status, stdout, stderr } = harmonia([...line.split(" "), DATA]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(help);
});

test("a learner may be the instance of a class", () => {
  const path = scratch({
    "flat.mjs": `import { weightedGrammar } from "@harmonia/core";
      export default new (class {
        #weight = 7;
        get id() { return "flat"; }
        start({ constraints }) {
          const weights = Object.fromEntries(constraints.map((name) => [name, this.#weight]));
          return { advance: () => ({ step: 1, done: true }), grammar: () => weightedGrammar(weights) };
        }
      })();`,
  });
  expect(harmoniaJson(["learn", DATA, "--learner", path("flat.mjs")])).toMatchObject({
    learner: "flat",
    weights: { Lyman: 7 },
  });
});

test("Ctrl-C in a study with --out says how to carry on", async () => {
  const out = scratch()("runs.csv");
  const child = spawn(process.execPath, [bin, "simulate", DATA, "--steps", "1e10", "--out", out]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let stderr = "";
  child.stderr.on("data", (text) => {
    stderr += text;
  });
  await vi.waitFor(() => expect(existsSync(`${out}.journal`)).toBe(true), PATIENCE);
  child.kill("SIGINT");
  expect(await once(child, "close")).toEqual([130, null]);
  expect(stderr).toMatch(/^Interrupted\. .* the same command resumes\.\n$/);
});
