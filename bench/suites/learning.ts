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
const NOISY_STEPS = 2_000_000;
/** Praat's speed does not depend on the length of the run, so it gets a shorter one. */
const PRAAT_STEPS = 500_000;

/** Learning and the predictions that follow it, which a noisy model must sample. */
function ourSeconds(file: string, steps: number, ...flags: string[]): number {
  return median(5, () => {
    const { stdout } = timedHarmonia(
      "learn",
      file,
      "--steps",
      steps,
      ...flags,
      "--json",
      "--timing",
    );
    return JSON.parse(stdout).seconds.compute;
  });
}

/** Learning alone. */
function praatSeconds(file: string, steps: number, mode: string): number {
  const { stdout } = timed(baseline("praat_learn.py", file, PRAAT_STEPS, mode));
  return steps / JSON.parse(stdout).stepsPerSecond;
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
    const task = `UR induction, ${name}, 5M steps`;
    const ours = ourSeconds(file, STEPS, "--learner", "ur-induction");
    yield faster(task, ours, "Praat", praatSeconds(file, STEPS, "MaximumEntropy"), target);
    yield faster(task, ours, "C", secondsInC(file), 0.5);
  }
  const { megabytes } = timedHarmonia("learn", lexicon, "--learner", "ur-induction");
  yield withinMemory("UR induction, lexicon 4600, whole command", megabytes, 200);

  const wide = generated("wide", 200, 10, 30, 1);
  // The settings of praat_learn.py, whose symmetric update steps by the sign only under OT.
  for (const [learner, model, mode, start, steps, target] of [
    ["perceptron", "maxent", "MaximumEntropy", "0", STEPS, 25],
    ["gla", "stochastic-ot", "OptimalityTheory", "100", NOISY_STEPS, 15],
    ["perceptron", "noisy-hg", "HarmonicGrammar", "100", NOISY_STEPS, 15],
  ] as const) {
    const settings = ["--rate", "0.01", "--rate-stages", "1", "--start-weight", start];
    const ours = ourSeconds(wide, steps, "--learner", learner, "--model", model, ...settings);
    const task = `${learner} under ${model}, wide 200 10 30, ${steps / 1e6}M steps`;
    yield faster(task, ours, "Praat", praatSeconds(wide, steps, mode), target);
  }
}
