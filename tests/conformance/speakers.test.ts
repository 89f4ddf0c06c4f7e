import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { analyse } from "@harmonia/stats";
import { expect, test } from "vitest";
import { bin, harmoniaJson, scratch } from "../cli/harmonia.js";
import { runR } from "../support/run-r.js";
import { type Planted, simulatedSpeakers, WEIGHTS } from "../support/simulated-speakers.js";
import { reference } from "./reference.js";

const root = join(import.meta.dirname, "../..");
const persian = reference("trials/persian-epenthesis.csv");
const near = (values: number[], digits: number) =>
  values.map((value) => expect.closeTo(value, digits));
const run = (...flags: string[]) =>
  harmoniaJson(["fit", persian, "--input=word", "--group=participant", "--mixed", ...flags]);

test("a speaker's proficiency has glmer's estimate and error, with words and participants", () => {
  // lme4 1.1-31: has_ep ~ PC1_acquisition_exposure + (1 | participant) + (1 | word)
  const fit = run(
    "--outcome=has_ep",
    "--pattern=Dep=TRUE",
    "--columns=PC1_acquisition_exposure@FALSE",
  );
  const name = "PC1_acquisition_exposure@FALSE";
  expect([fit.weights[name], fit.standardErrors[name]]).toEqual(near([1.306, 0.243], 3));
});

test("the three-way choice is fitted with speakers, words and a scale, and the same from R", {
  timeout: 120_000,
}, () => {
  const patterns = ["Contiguity=medial", "Onset=pre-", "*Complex=none"];
  const scale = "*Complex ~ PC1_acquisition_exposure";
  const fit = run(
    "--outcome=ep_type",
    ...patterns.map((each) => `--pattern=${each}`),
    "--fix=*Complex=1",
    `--scale=${scale}`,
  );
  const rho = "*Complex × PC1_acquisition_exposure";
  expect([fit.converged, Object.keys(fit.randomEffects)]).toEqual([true, ["word", "participant"]]);
  expect(fit.intervals[rho].low).toBeGreaterThan(0);

  const library = scratch()("");
  execFileSync("R", ["CMD", "INSTALL", "-l", library, join(root, "r")], { stdio: "ignore" });
  const [names, numbers] = runR(`library(harmonia, lib.loc = ${JSON.stringify(library)})
    Sys.setenv(HARMONIA_COMMAND = ${JSON.stringify(bin)})
    fit <- maxent(read.csv(${JSON.stringify(persian)}), input = "word", outcome = "ep_type",
      group = "participant", mixed = TRUE, fix = "*Complex=1", scale = "${scale}",
      pattern = c(${patterns.map((each) => JSON.stringify(each))}))
    say(names(coef(fit)))
    say(coef(fit), c(logLik(fit)))`);
  expect(names).toEqual(Object.keys(fit.weights));
  expect(numbers.map(Number)).toEqual(
    near([...Object.values<number>(fit.weights), fit.logLikelihood], 6),
  );
});

const RUNS = Number(process.env.COVERAGE_RUNS ?? 100);
const everything = {
  byWord: 0.5,
  bySpeaker: 0.5,
  slopes: [0.6, 0.4],
  correlation: 0.4,
  scale: 0.4,
  heat: -0.3,
} satisfies Planted;
const full = {
  mixed: true,
  random: ["1 + A + B | speaker"],
  scale: ["A ~ skill"],
  temperature: ["formal"],
};

test.each<[string, Planted, object]>([
  ["three candidates", { ...everything, speakers: 30, words: 20 }, full],
  ["six candidates", { ...everything, speakers: 30, words: 12, candidates: 6, tokens: 3 }, full],
  ["no effects at all", {}, full],
  [
    "speakers who differ, and are only named",
    { speakers: 30, slopes: [0.6, 0.4] },
    { scale: ["A ~ skill"] },
  ],
])("with %s, nine intervals in ten cover the truth", { timeout: 900_000 }, (_, planted, model) => {
  const covered: Record<string, number> = {};
  for (let seed = 1; seed <= RUNS; seed++) {
    const { data, groups } = simulatedSpeakers(planted, seed);
    const fit = analyse(data, { ...model, groups, predictions: false });
    expect(fit.converged).toBe(true);
    // Without random effects the weights are averages, so only a true 0 keeps its value.
    const truths = {
      ...(fit.randomEffects && WEIGHTS),
      "A × skill": planted.scale ?? 0,
      ...(fit.temperature && { formal: planted.heat ?? 0 }),
    };
    for (const [name, truth] of Object.entries(truths)) {
      const { low, high } = fit.intervals[name] ?? fit.temperature?.[name] ?? {};
      covered[name] = (covered[name] ?? 0) + +(low <= truth && truth <= high) / RUNS;
    }
  }
  const shares = Object.values(covered);
  expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeGreaterThanOrEqual(0.9);
});
