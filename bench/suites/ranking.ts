import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@harmonia/core";
import { randomIndex, uniform } from "@harmonia/core/authoring";
import {
  baseline,
  bin,
  cache,
  faster,
  generated,
  type Measure,
  median,
  timed,
  timedHarmonia,
  withinMemory,
} from "../harness.js";

/** Random tableaux whose winners come from one ranking, or from one weighting. */
function categorical(model: "ot" | "hg", inputs: number, candidates: number, size: number): string {
  const random = createRandom(1);
  const weights = Array.from({ length: size }, () => 0.1 + 3 * uniform(random));
  const lead = (a: number[], b: number[]): number =>
    model === "ot"
      ? (a.map((marks, at) => marks - b[at]).find((difference) => difference !== 0) ?? 0)
      : a.reduce((sum, marks, at) => sum + (marks - b[at]) * weights[at], 0);
  const lines = [
    ["input", "output", "probability", ...weights.map((_, at) => `C${at}`)].join("\t"),
  ];
  for (let input = 0; input < inputs; input++) {
    const rows = Array.from({ length: candidates }, () =>
      weights.map(() => (uniform(random) < 6 / size ? 1 + randomIndex(random, 3) : 0)),
    ).sort(lead);
    lines.push(...rows.map((row, at) => [`i${input}`, `c${at}`, +(at === 0), ...row].join("\t")));
  }
  const path = join(cache, `${model}-${inputs}-${candidates}-${size}.txt`);
  mkdirSync(cache, { recursive: true });
  writeFileSync(path, `${lines.join("\n")}\n`);
  return path;
}

export function* measures(): Generator<Measure> {
  const seconds = (...args: (string | number)[]): number =>
    median(3, () => timedHarmonia(...args).seconds);
  const small = categorical("ot", 400, 4, 12);
  yield faster("rank, 400 tableaux, whole process", seconds("rank", small), "limit", 0.5, 1);
  const large = timedHarmonia("rank", categorical("ot", 2000, 20, 100));
  yield faster(
    "rank, 38,000 pairs and 100 constraints, with arguments",
    large.seconds,
    "limit",
    5,
    1,
  );
  yield withinMemory("rank, 38,000 pairs, memory", large.megabytes, 400);

  for (const [inputs, candidates, size] of [
    [200, 10, 30],
    [2000, 20, 100],
    [1000, 10, 300],
  ]) {
    const file = categorical("hg", inputs, candidates, size);
    const ours = timedHarmonia("rank", file, "--model", "hg", "--json");
    const theirs = timed(baseline("scipy_hg.py", file));
    const sum = Object.values<number>(JSON.parse(ours.stdout).weights).reduce((a, b) => a + b);
    if (!(Math.abs(sum / Number(theirs.stdout) - 1) < 1e-6)) {
      throw new Error(`Our weights sum to ${sum}, and SciPy's to ${theirs.stdout}`);
    }
    const task = `rank --model hg, ${inputs} × ${candidates} × ${size}, whole process`;
    yield faster(task, ours.seconds, "SciPy (HiGHS)", theirs.seconds, 2);
  }

  const wide = generated("wide", 200, 10, 30, 1);
  for (const model of ["ot", "hg"]) {
    const start = performance.now();
    const { stderr } = spawnSync(process.execPath, [bin, "typology", wide, "--model", model]);
    if (!stderr.includes("more than 10,000 languages"))
      throw new Error(`No limit was met: ${stderr}`);
    const task = `typology --model ${model}, to its limit of 10,000 languages`;
    yield faster(task, (performance.now() - start) / 1000, "limit", 5, 1);
  }
}
