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
function regressed(file: string, formula: string): { seconds: number; logLikelihood: number } {
  const { stdout } = timedHarmonia("regress", file, "--formula", formula, "--json", "--timing");
  const { seconds, logLikelihood } = JSON.parse(stdout);
  return { seconds: seconds.compute, logLikelihood };
}

const coldSeconds = (file: string, formula: string): number =>
  median(3, () => regressed(file, formula).seconds);

/** Returns the time in a fresh process. A fit that is too short to warm up is also timed warm. */
async function* besideGlmer(
  task: string,
  file: string,
  formula: string,
): AsyncGenerator<Measure, number> {
  const { stdout } = timed(baseline("lme4_fit.R", file, formula));
  const field = (name: string): number =>
    Number(new RegExp(`mixed\\t${name}\\t(.*)`).exec(stdout)?.[1]);
  if (!(regressed(file, formula).logLikelihood > field("logLikelihood") - 0.05))
    throw new Error(`glmer did better on ${task}.`);
  const cold = coldSeconds(file, formula);
  yield faster(`mixed regression, ${task}, fresh process`, cold, "glmer", field("seconds"), 10);
  if (cold > 0.25) return cold;
  const table = await readTable(readFileSync(file));
  const warm = median(11, () => secondsOf(() => regress(table, formula)));
  yield faster(`mixed regression, ${task}, warm`, warm, "glmer", field("seconds"), 10);
  return cold;
}

function secondsOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return (performance.now() - start) / 1000;
}

/** Near linear is taken to mean at most twice as long for each trial, with 52 times as many. */
async function* slopes(): AsyncGenerator<Measure> {
  const file = (speakers: number, items: number): string =>
    saved(`slopes-${speakers}-${items}.csv`, slopeTrials(speakers, items));
  const small = yield* besideGlmer(
    "slopes by 80 speakers × 120 items",
    file(80, 120),
    SLOPES_FORMULA,
  );
  const each = small / (80 * 120);
  for (const [speakers, items] of [
    [4167, 120],
    [577, 866],
  ]) {
    const { seconds } = regressed(file(speakers, items), SLOPES_FORMULA);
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
    return secondsOf(() => analyse(data, { mixed: true, predictions: false }));
  });
  return faster("mixed MaxEnt, 300 words × 500 candidates", many, "twenty times 50:", 20 * few, 1);
}

async function* wordIntercepts(): AsyncGenerator<Measure> {
  const formula = withGroups(COUNTS_FORMULA, ["word"]);
  yield* besideGlmer("214 words", await counts(214), formula);
  const small = yield* besideGlmer("4,600 words", await counts(4600), formula);
  const { seconds } = regressed(await counts(46000), formula);
  yield faster("mixed regression, 46,000 words", seconds, "ten times 4,600:", 10 * small, 1);
}

/** glmer takes minutes on the larger table, so only the smaller is set beside it. */
async function* crossedIntercepts(): AsyncGenerator<Measure> {
  const formula = withGroups(TRIALS_FORMULA, ["word", "participant"]);
  const few = saved("trials-10000.csv", simulatedTrials(10_000, 300, 100));
  const small = yield* besideGlmer("10,000 tokens, 300 words × 100 participants", few, formula);
  const many = saved("trials-100000.csv", simulatedTrials(100_000, 3000, 300));
  const task = "mixed regression, 100,000 tokens, 3,000 words × 300 participants";
  yield faster(task, regressed(many, formula).seconds, "ten times 10,000:", 10 * small, 1);
}

export async function* measures(): AsyncGenerator<Measure> {
  yield* slopes();
  yield* wordIntercepts();
  yield* crossedIntercepts();
  yield manyCandidates();
}
