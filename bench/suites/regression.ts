import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { denseRow } from "@harmonia/core";
import { readTable, readTableaux } from "@harmonia/corpus";
import { analyse, regress } from "@harmonia/stats";
import { simulatedSpeakers } from "../../tests/support/simulated-speakers.js";
import {
  asCsv,
  SLOPES_FORMULA,
  simulatedTrials,
  slopeTrials,
  TRIALS_FORMULA,
} from "../../tests/support/simulated-trials.js";
import {
  baseline,
  cache,
  faster,
  generated,
  type Measure,
  median,
  timed,
  timedHarmonia,
} from "../harness.js";

const PREDICTORS = {
  oneSyllable: 0,
  finalL: 2,
  finalI: 3,
  finalR: 6,
  finalCluster: 7,
  finalStress: 8,
};
const COUNTS_FORMULA = `cbind(more, er) ~ ${Object.keys(PREDICTORS).join(" + ")} + logFrequency`;

function saved(name: string, columns: Record<string, (number | string)[]>): string {
  mkdirSync(cache, { recursive: true });
  writeFileSync(join(cache, name), asCsv(columns));
  return join(cache, name);
}

/** A generated lexicon as a row a word. */
async function counts(words: number): Promise<string> {
  const { data } = await readTableaux(readFileSync(generated("lexicon", words, 1)));
  const [er, more] = [0, 1].map((side) =>
    data.words.map((_, word) => Math.round(data.counts[2 * word + side])),
  );
  const marks = Object.entries(PREDICTORS).map(([name, column]) => [
    name,
    data.words.map(
      (_, word) => denseRow(data, 2 * word)[column] + denseRow(data, 2 * word + 1)[column],
    ),
  ]);
  const logFrequency = er.map((count, word) => Math.log(count + more[word]));
  return saved(`counts-${words}.csv`, {
    word: [...data.words],
    er,
    more,
    logFrequency,
    ...Object.fromEntries(marks),
  });
}

const withGroups = (formula: string, groups: string[]): string =>
  [formula, ...groups.map((group) => `(1 | ${group})`)].join(" + ");

/** From the table to the standard errors, in a fresh process. */
function coldSeconds(file: string, formula: string): number {
  return JSON.parse(
    timedHarmonia("regress", file, "--formula", formula, "--json", "--timing").stdout,
  ).seconds.compute;
}

async function* besideGlmer(task: string, file: string, formula: string): AsyncGenerator<Measure> {
  const { stdout } = timed(baseline("lme4_fit.R", file, formula));
  const field = (name: string): number =>
    Number(new RegExp(`mixed\\t${name}\\t(.*)`).exec(stdout)?.[1]);
  const table = await readTable(readFileSync(file));
  if (!(regress(table, formula).logLikelihood > field("logLikelihood") - 0.05))
    throw new Error(`glmer did better on ${task}.`);
  const cold = median(3, () => coldSeconds(file, formula));
  yield faster(`mixed regression, ${task}, fresh process`, cold, "glmer", field("seconds"), 10);
  if (cold > 1) return;
  const warm = median(21, () => {
    const start = performance.now();
    regress(table, formula);
    return (performance.now() - start) / 1000;
  });
  yield faster(`mixed regression, ${task}, warm`, warm, "glmer", field("seconds"), 10);
}

/** Near linear is taken to mean at most twice as long for each trial, with 52 times as many. */
async function* slopes(): AsyncGenerator<Measure> {
  const file = (speakers: number, items: number): string =>
    saved(`slopes-${speakers}-${items}.csv`, slopeTrials(speakers, items));
  const small = file(80, 120);
  yield* besideGlmer("slopes by 80 speakers × 120 items", small, SLOPES_FORMULA);
  const each = median(3, () => coldSeconds(small, SLOPES_FORMULA)) / (80 * 120);
  for (const [speakers, items] of [
    [4167, 120],
    [577, 866],
  ]) {
    const seconds = coldSeconds(file(speakers, items), SLOPES_FORMULA);
    const task = `mixed regression, 500,000 trials, slopes by ${speakers} speakers × ${items} items`;
    yield faster(
      task,
      seconds,
      "twice the time a trial of 80 × 120:",
      2 * each * speakers * items,
      1,
    );
  }
}

function manyCandidates(): Measure {
  const [few, many] = [50, 500].map((candidates) => {
    const { data } = simulatedSpeakers({
      speakers: 1,
      words: 300,
      candidates,
      tokens: 200,
      byWord: 0.8,
    });
    const start = performance.now();
    analyse(data, { mixed: true, predictions: false });
    return (performance.now() - start) / 1000;
  });
  return faster("mixed MaxEnt, 300 words × 500 candidates", many, "twenty times 50:", 20 * few, 1);
}

export async function* measures(): AsyncGenerator<Measure> {
  yield* slopes();
  yield manyCandidates();
  for (const words of [214, 4600])
    yield* besideGlmer(`${words} words`, await counts(words), withGroups(COUNTS_FORMULA, ["word"]));
  const [small, large] = [await counts(4600), await counts(46000)].map((file) =>
    coldSeconds(file, withGroups(COUNTS_FORMULA, ["word"])),
  );
  yield faster("mixed regression, 46000 words", large, "ten times 4600:", 10 * small, 1);
  const trials = saved("trials.csv", simulatedTrials(100_000, 3000, 300));
  yield* besideGlmer(
    "100,000 tokens, 3,000 words × 300 participants",
    trials,
    withGroups(TRIALS_FORMULA, ["word", "participant"]),
  );
}
