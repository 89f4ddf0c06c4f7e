import { learnPhonotactics, phonotacticScorer, readForms } from "@harmonia/learner-phonotactic";
import { correlate } from "@harmonia/stats";
import { expect, test } from "vitest";
import { lexiconOf, RATINGS, read } from "./phonotactic-data.js";

const ONSET_CHART = "english-onsets-hw2008/EnglishFeatures.txt";
const STORED = JSON.parse(read("expected.json")).ratingBaselines.sets;
const tiersOf = ({ constraints }) => [...new Set(constraints.map(({ tier }) => tier))];

// The figure to reach is that of the best published model, to two places.
test.each([
  ["english-onsets-hw2008/EnglishLearningData.txt", ONSET_CHART, { scholes62: 0.89 }],
  [
    "english-daland2011/EnglishLearningData.txt",
    ONSET_CHART,
    { daland_onsets96: 0.91, daland_unattested: 0.66 },
  ],
  ["english-words/english.csv", undefined, { hayes_white: 0.56, albright_hayes: 0.38 }],
])(
  "learned from %s, scores follow ratings more closely than the published bigram's",
  (words, chart, sets) => {
    const lexicon = lexiconOf(words, chart);
    const { grammar } = learnPhonotactics(lexicon);
    for (const [name, best] of Object.entries(sets)) {
      const rated = RATINGS[name]();
      const forms = rated.map(([form]) => form);
      const spearman = (scores) =>
        correlate(
          scores,
          rated.map(([, rating]) => rating),
        ).spearman;
      const ours = spearman(phonotacticScorer(grammar)(forms).map(({ score }) => score));
      expect.soft(ours, name).toBeGreaterThan(STORED[name].addOneBigram.spearman);
      expect.soft(ours, name).toBeGreaterThanOrEqual(best);
    }
  },
);

test.each([
  [
    "shona-gg2020/LearningData.txt",
    "shona-gg2020/Features.txt",
    "[+syll]",
    ["p e t e r a", "p e t i r a"],
  ],
  [
    "finnish/finnish_training.txt",
    "finnish/finnish.csv",
    "[+syllabic]",
    ["t a l i s s a", "t a l i s s ae"],
  ],
])("the vowel tier of %s is found", (words, chart, tier, forms) => {
  const { grammar } = learnPhonotactics(lexiconOf(words, chart), { maxConstraints: 100 });
  expect(tiersOf(grammar)).toContain(tier);
  const [harmonic, disharmonic] = phonotacticScorer(grammar)(forms);
  expect(harmonic.score - disharmonic.score).toBeGreaterThan(2);
});

test("Quechua's tier of stops is found, and tells legal forms from illegal ones", () => {
  const { grammar } = learnPhonotactics(
    lexiconOf("quechua-gg2020/LearningData.txt", "quechua-gg2020/Features.txt"),
  );
  expect(tiersOf(grammar)).toContain("[-sonorant, -continuant]");
  const tested = readForms(read("quechua-gg2020/TestingData.txt"));
  const ranked = phonotacticScorer(grammar)(tested.map(({ form }) => form))
    .map(({ score }, at) => ({ score, legal: tested[at].label === "legal" }))
    .sort((a, b) => a.score - b.score);
  // The area under the curve is the share of pairs in which the legal form scores higher.
  let [illegal, wins] = [0, 0];
  for (const { legal } of ranked) {
    if (legal) wins += illegal;
    else illegal++;
  }
  expect(wins / illegal / (ranked.length - illegal)).toBeGreaterThan(0.97);
});
