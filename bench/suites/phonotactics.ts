// The word lists come from HARMONIA_REFERENCE_DATA. HARMONIA_MAXENT2 names a folder with maxent2's jars.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createRandom } from "@harmonia/core";
import { uniform } from "@harmonia/core/authoring";
import {
  adoptGrammar,
  createLexicon,
  learnPhonotactics,
  type PhonotacticGrammar,
  phonotacticScorer,
  phonotacticsFromJson,
  readConstraints,
  readWordList,
} from "@harmonia/learner-phonotactic";
import { readChart } from "@harmonia/phonology";
import { correlate } from "@harmonia/stats";
import { lexiconOf, RATINGS } from "../../tests/conformance/phonotactic-data.js";
import { maxent2 } from "../baselines/maxent2.js";
import { cache, faster, type Measure, median, timedHarmonia, withinMemory } from "../harness.js";

const { HARMONIA_REFERENCE_DATA: reference, HARMONIA_MAXENT2: jars } = process.env;
const data = (path: string): string => join(reference ?? "", "phonotactics", path);

const CONTESTS = [
  {
    name: "English onsets",
    words: "english-onsets-hw2008/EnglishLearningData.txt",
    chart: "english-onsets-hw2008/EnglishFeatures.txt",
    tiers: ["default\tany\tall\t3"],
    settings: ["-complementClasses", "-minGain 25", "-maxConSize 100", "-maxWordLength 3"],
  },
  {
    name: "Shona",
    words: "shona-gg2020/LearningData.txt",
    chart: "shona-gg2020/Features.txt",
    // It is given the vowel tier, which we have to find.
    tiers: ["default\tany\tall\t3", "+syll\t+syll\twb,high,low,back\t2\t3"],
    settings: ["-minGain 100", "-maxConSize 100", "-maxWordLength 16"],
  },
];

/** Both learn from four fifths of the words, and are scored by our code on the rest. */
function* contest(
  folder: string,
  { name, words, chart, tiers, settings }: (typeof CONTESTS)[number],
): Generator<Measure> {
  const random = createRandom(1);
  const [training, heldOut]: string[][] = [[], []];
  for (const { form, count } of readWordList(readFileSync(data(words), "utf8"))) {
    for (let token = 0; token < count; token++)
      (uniform(random) < 0.2 ? heldOut : training).push(form.replace(/ +/g, " "));
  }
  const [list, saved] = [join(folder, "words.txt"), join(folder, "ours.json")];
  const counts = new Map<string, number>();
  for (const form of training) counts.set(form, (counts.get(form) ?? 0) + 1);
  writeFileSync(list, Array.from(counts, ([form, count]) => `${form}\t${count}\n`).join(""));
  const likelihood = (grammar: PhonotacticGrammar): number =>
    phonotacticScorer(grammar)(heldOut).reduce(
      (sum, each) => sum + (each.logProbability ?? Number.NaN),
      0,
    ) / heldOut.length;

  const chartText = readFileSync(data(chart), "utf8");
  const peer = maxent2(jars as string, folder, chartText, tiers, settings);
  // Its grammar is given our model of lengths too, which raises its likelihood.
  const lexicon = createLexicon(training, { chart: readChart(chartText) });
  const theirs = likelihood(
    adoptGrammar({ ...readConstraints(peer.grammar, tiers), normalisation: "length" }, lexicon),
  );

  function run(...flags: (string | number)[]): { cpuSeconds: number; ours: number } {
    const once = (): number =>
      timedHarmonia("phonotactics", list, "--features", data(chart), "--save", saved, ...flags)
        .cpuSeconds;
    return {
      cpuSeconds: median(3, once),
      ours: likelihood(phonotacticsFromJson(readFileSync(saved, "utf8"))),
    };
  }
  const size = readConstraints(peer.grammar, tiers).constraints.length;
  for (const [how, flags] of [
    ["defaults", []],
    [`held to maxent2's ${size} constraints`, ["--max-constraints", size]],
  ] as const) {
    const { cpuSeconds, ours } = run(...flags);
    yield faster(
      `phonotactics, ${name}, ${how}, CPU time`,
      cpuSeconds,
      "maxent2",
      peer.cpuSeconds,
      10,
    );
    const task = `phonotactics, ${name}, ${how}, log probability of a held-out word`;
    yield {
      task,
      ours: ours.toFixed(3),
      peer: `maxent2 ${theirs.toFixed(3)}`,
      ratio: Math.exp(ours - theirs),
      target: 1,
    };
  }
}

/** The Spearman correlation of the best published model, for each set of ratings and the words that go with it. */
const BEST: [words: string, chart: string | undefined, Record<string, number>][] = [
  [CONTESTS[0].words, CONTESTS[0].chart, { scholes62: 0.889 }],
  [
    "english-daland2011/EnglishLearningData.txt",
    CONTESTS[0].chart,
    { daland_onsets96: 0.914, daland_unattested: 0.664 },
  ],
  ["english-words/english.csv", undefined, { hayes_white: 0.555, albright_hayes: 0.381 }],
];

function* ratings(): Generator<Measure> {
  for (const [words, chart, sets] of BEST) {
    const score = phonotacticScorer(learnPhonotactics(lexiconOf(words, chart)).grammar);
    for (const [name, best] of Object.entries(sets)) {
      const rated = RATINGS[name]();
      const scores = score(rated.map(([form]) => form)).map((each) => each.score);
      const ours =
        correlate(
          scores,
          rated.map(([, rating]) => rating),
        )?.spearman ?? Number.NaN;
      const task = `phonotactics, Spearman with ${name}`;
      yield {
        task,
        ours: ours.toFixed(3),
        peer: `best published ${best}`,
        ratio: ours / best,
        target: 1,
      };
    }
  }
}

export function* measures(): Generator<Measure> {
  const seconds = median(3, () => timedHarmonia("phonotactics", "--form", "blɪk").seconds);
  yield faster("phonotactics, one English form, whole process", seconds, "limit", 1, 1);
  if (!reference) return;
  yield* ratings();

  const capped = ["--max-constraints", 100, "--json"];
  const english = timedHarmonia("phonotactics", data("english-words/english.csv"), ...capped);
  yield faster(
    "phonotactics, 26,552 English words, 100 constraints, CPU time",
    english.cpuSeconds,
    "limit",
    60,
    1,
  );
  yield withinMemory("phonotactics, 26,552 English words, memory", english.megabytes, 1024);
  const finnish = timedHarmonia(
    "phonotactics",
    data("finnish/finnish_training.txt"),
    "--features",
    data("finnish/finnish.csv"),
    ...capped,
  );
  const inProportion = (english.cpuSeconds * 93_821) / 26_552;
  yield faster(
    "phonotactics, 93,821 Finnish words, CPU time",
    finnish.cpuSeconds,
    "English in proportion",
    inProportion,
    1,
  );
  yield withinMemory("phonotactics, 93,821 Finnish words, memory", finnish.megabytes, 1024);
  if (!jars) return;

  for (const [at, each] of CONTESTS.entries()) {
    const folder = join(cache, `phonotactics-${at}`);
    mkdirSync(folder, { recursive: true });
    yield* contest(folder, each);
  }
}
