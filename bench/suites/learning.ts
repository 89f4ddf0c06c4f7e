import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import {
  baseline,
  cache,
  faster,
  generated,
  type Measure,
  median,
  root,
  timed,
  timedHarmonia,
  withinMemory,
} from "../harness.js";

const STEPS = 5_000_000;
/** Praat's speed does not depend on the length of the run, so it gets a shorter one. */
const PRAAT_STEPS = 500_000;

function ourSeconds(file: string, ...flags: string[]): number {
  // One sample a tableau keeps the scoring that follows a noisy run out of its time.
  const quiet = ["--json", "--timing", "--no-predictions", "--samples", "1"];
  return median(5, () => {
    const { stdout } = timedHarmonia("learn", file, "--steps", STEPS, ...flags, ...quiet);
    return JSON.parse(stdout).seconds.compute;
  });
}

function besidePraat(
  task: string,
  file: string,
  ours: number,
  mode: string,
  target: number,
): Measure {
  const { stdout } = timed(baseline("praat_learn.py", file, PRAAT_STEPS, mode));
  return faster(
    `${task}, 5M steps`,
    ours,
    "Praat",
    STEPS / JSON.parse(stdout).stepsPerSecond,
    target,
  );
}

function secondsInC(file: string): number {
  const program = join(cache, "ur_loop");
  execFileSync("cc", ["-O2", "-o", program, join(root, "bench/baselines/ur_loop.c"), "-lm"]);
  return median(5, () => Number.parseFloat(timed([program, file, String(STEPS)]).stdout));
}

export function* measures(): Generator<Measure> {
  const lexicon = generated("lexicon", 4600, 1);
  const coca = join(process.env.HARMONIA_REFERENCE_DATA ?? "", "tableaux/comparatives-coca.txt");
  const lexicons: [string, string, number][] = [["lexicon 4600", lexicon, 150]];
  if (existsSync(coca)) lexicons.unshift(["comparatives-coca.txt", coca, 50]);
  for (const [name, file, target] of lexicons) {
    const task = `UR induction, ${name}`;
    const ours = ourSeconds(file, "--learner", "ur-induction");
    yield besidePraat(task, file, ours, "MaximumEntropy", target);
    yield faster(`${task}, 5M steps`, ours, "C", secondsInC(file), 0.5);
  }
  const { megabytes } = timedHarmonia("learn", lexicon, "--learner", "ur-induction");
  yield withinMemory("UR induction, lexicon 4600, whole command", megabytes, 200);

  const wide = generated("wide", 200, 10, 30, 1);
  // The settings of praat_learn.py, whose symmetric update steps by the sign only under OT.
  for (const [learner, model, mode, start, target] of [
    ["perceptron", "maxent", "MaximumEntropy", "0", 25],
    ["gla", "stochastic-ot", "OptimalityTheory", "100", 10],
    ["perceptron", "noisy-hg", "HarmonicGrammar", "100", 10],
  ] as const) {
    const settings = ["--rate", "0.01", "--rate-stages", "1", "--start-weight", start];
    const ours = ourSeconds(wide, "--learner", learner, "--model", model, ...settings);
    yield besidePraat(`${learner} under ${model}, wide 200 10 30`, wide, ours, mode, target);
  }
}
