import {
  adoptGrammar,
  fitPhonotactics,
  phonotacticScorer,
  readConstraints,
  scoreBaselines,
} from "@harmonia/learner-phonotactic";
import { naturalClasses } from "@harmonia/phonology";
import { correlate } from "@harmonia/stats";
import { describe, expect, test } from "vitest";
import { StringSums } from "../../packages/learner-phonotactic/src/automaton/sums.js";
import {
  expectedLengths,
  logLikelihood,
  normalisers,
  observe,
} from "../../packages/learner-phonotactic/src/fit/likelihood.js";
import { automatonOf, patternsOf } from "../../packages/learner-phonotactic/src/grammar/resolve.js";
import { upperLimit } from "../../packages/learner-phonotactic/src/search/by-accuracy.js";
import { lexiconOf, linesOf, RATINGS, read, scholes } from "./phonotactic-data.js";

const expected = JSON.parse(read("expected.json"));
const close = (values, digits) => values.map((value) => expect.closeTo(value, digits));

function published({ features, learning, grammar, tiers }) {
  const lexicon = lexiconOf(learning, features);
  const given = readConstraints(read(grammar), tiers && linesOf(tiers));
  const automaton = automatonOf(given, lexicon);
  const weights = Float64Array.from(given.constraints, ({ weight }) => weight);
  const sumsUpTo = (longest) => {
    const sums = new StringSums(automaton, longest);
    sums.weigh(weights);
    return sums;
  };
  return {
    lexicon,
    given,
    weights,
    sumsUpTo,
    observed: observe(automaton, lexicon),
    grammar: adoptGrammar(given, lexicon),
  };
}

/** A form's violations, in the order of the grammar. Weights of 1 keep those of weight 0 in view. */
function violationsOf(grammar, forms) {
  const constraints = grammar.constraints.map((each, at) => ({
    ...each,
    name: `${at}`,
    rule: each.name,
    weight: 1,
  }));
  return phonotacticScorer({ ...grammar, constraints })(forms).map(({ violations }) =>
    constraints.map(
      ({ name }) => violations.find(({ constraint }) => constraint === name)?.count ?? 0,
    ),
  );
}

const STRESS = {
  features: "stress-hw2008/StressFeatures.txt",
  learning: "stress-hw2008/StressLearningData.txt",
  grammar: "stress-hw2008/grammar.txt",
  tiers: "stress-hw2008/StressProjections.txt",
};

test.each([
  ["englishOnsets", expected.englishOnsets.files, 314],
  ["shona", expected.shona.files, 4462],
  ["stress", STRESS, 62],
])("%s: the classes, and every row of the UCLA learner's scores", (name, files, count) => {
  const { grammar, lexicon } = published(files);
  const classes = naturalClasses(lexicon.chart, lexicon.inventory, { complements: true });
  const complements = classes.filter(({ complement }) => complement).length;
  // The boundary is a class too.
  expect([classes.length - complements + 1, complements]).toEqual([
    expected[name].naturalClasses,
    expected[name].extraComplementClasses,
  ]);

  const rows = linesOf(files.grammar.replace("grammar", "blickTestResults"))
    .slice(3)
    .map((line) => line.split("\t"));
  const forms = rows.map(([form]) => form);
  expect(rows).toHaveLength(count);
  expect(violationsOf(grammar, forms)).toEqual(
    rows.map((row) => row.slice(2, 2 + grammar.constraints.length).map(Number)),
  );
  // It adds up weights that it prints to three places.
  const gaps = phonotacticScorer(grammar)(forms).map(({ harmony }, at) =>
    Math.abs(harmony + Number(rows[at][1])),
  );
  expect(Math.max(...gaps)).toBeLessThan(0.005);
  // The tiers' names are enough, without their file.
  expect(
    phonotacticScorer(adoptGrammar(readConstraints(read(files.grammar)), lexicon))(forms).map(
      ({ harmony }) => harmony,
    ),
  ).toEqual(phonotacticScorer(grammar)(forms).map(({ harmony }) => harmony));
});

test.each(["englishOnsets", "shona"])("%s: counts, scores and sums over all strings", (name) => {
  const { files, forms, logZByLength, segments, tokens, ...rest } = expected[name];
  const { grammar, lexicon, observed, sumsUpTo, weights } = published(files);
  expect([lexicon.inventory.length, lexicon.counts.reduce((a, b) => a + b)]).toEqual([
    segments,
    tokens,
  ]);
  expect([...observed.violations]).toEqual(
    rest.observed ?? rest.constraints.map((each) => each.observed),
  );
  const typed = forms.map(({ form }) => form);
  expect(violationsOf(grammar, typed)).toEqual(forms.map(({ violations }) => violations));
  expect(phonotacticScorer(grammar)(typed).map(({ harmony }) => -harmony)).toEqual(
    close(
      forms.map(({ score }) => score),
      8,
    ),
  );
  const { logZ } = sumsUpTo(Math.max(logZByLength.length, observed.byLength.length) - 1);
  expect([...logZ.subarray(0, logZByLength.length)]).toEqual(close(logZByLength, 8));
  expect(logLikelihood(observed, weights, logZ, "length")).toBeCloseTo(
    rest.logLikelihoodByLength ?? rest.atPublishedWeights.byLength.logLikelihood,
    5,
  );
});

describe("Hayes and Wilson's onsets", () => {
  const want = expected.englishOnsets;
  const { lexicon, given, grammar, observed, sumsUpTo, weights } = published(want.files);
  const NORMALISATIONS = { byLength: "length", joint: "overall" };

  test("each constraint's members, and the sums up to each length", () => {
    const members = patternsOf(given, lexicon.chart, lexicon.inventory).map(({ classes }) =>
      classes.map((each) => each.map((at) => lexicon.spellings[at]).sort()),
    );
    expect(members).toEqual(want.constraints.map((each) => each.members));
    const upTo = want.logZUpTo
      .slice(1)
      .map((_, at) => normalisers(sumsUpTo(at + 1).logZ, "overall")[0]);
    expect(upTo).toEqual(close(want.logZUpTo.slice(1), 8));
    expect([...observed.byLength]).toEqual(want.countByLength);
  });

  test.each(Object.entries(NORMALISATIONS))("expected violations, %s", (key, normalisation) => {
    const sums = sumsUpTo(3);
    expect(logLikelihood(observed, weights, sums.logZ, normalisation)).toBeCloseTo(
      want.atPublishedWeights[key].logLikelihood,
      5,
    );
    expect([
      ...sums.expected(expectedLengths(observed.byLength, sums.logZ, normalisation)),
    ]).toEqual(close(want.atPublishedWeights[key].expectedViolations, 6));
  });

  test.each(want.fits)(
    "the fit $lengthModel with σ² = $sigma2",
    ({ lengthModel, sigma2, ...wanted }) => {
      const fit = fitPhonotactics(lexicon, given, {
        normalisation: NORMALISATIONS[lengthModel],
        sigma: Math.sqrt(sigma2),
      });
      expect(fit.grammar.constraints.map(({ weight }) => weight)).toEqual(close(wanted.weights, 4));
      expect(fit.logLikelihood).toBeCloseTo(wanted.logLikelihood, 5);
    },
  );

  test.each(want.gainFromEmptyGrammar)(
    "the gain of $constraint",
    ({ constraint, weight, gain }) => {
      const fit = fitPhonotactics(lexicon, readConstraints(constraint));
      const [{ weight: found }] = fit.grammar.constraints;
      const empty = -want.countByLength.reduce(
        (sum, count, length) => sum + count * length * Math.log(24),
        0,
      );
      expect([found, fit.logLikelihood - found ** 2 / 2 - empty]).toEqual(close([weight, gain], 4));
    },
  );

  test.each([
    ["scholes62", RATINGS.scholes62()],
    ["scholes66", scholes()],
  ])("the correlations with %s", (name, rated) => {
    const harmonies = phonotacticScorer(grammar)(rated.map(([form]) => form)).map(
      ({ harmony }) => harmony,
    );
    const against = (values) =>
      correlate(
        values,
        rated.map(([, rating]) => rating),
      );
    const { negativeScore, expOfNegativeScoreOver7_4: transformed } = want[name];
    expect([
      against(harmonies).pearson,
      against(harmonies).spearman,
      against(harmonies.map((h) => Math.exp(h / 7.4))).pearson,
    ]).toEqual(close([negativeScore.pearson, negativeScore.spearman, transformed.pearson], 7));
  });
});

test("the upper limits on observed over expected", () => {
  for (const { O, E, limit } of expected.upperLimit) expect(upperLimit(O, E)).toBeCloseTo(limit, 8);
});

test("maxent2's Shona grammar has the violations that it reports", () => {
  const folder = "shona-gg2020";
  const files = {
    features: `${folder}/Features.txt`,
    learning: `${folder}/LearningData.txt`,
    grammar: `${folder}/grammar.txt`,
  };
  const reported = linesOf(files.grammar)
    .slice(1)
    .map((line) => Number(line.split("\t")[3].replaceAll(",", "")));
  expect([
    ...published({ ...files, tiers: `${folder}/projections.txt` }).observed.violations,
  ]).toEqual(reported);
});

describe("the bigram's correlations", () => {
  const trained = {
    onsets: lexiconOf(expected.englishOnsets.files.learning),
    words: lexiconOf("english-words/english.csv"),
  };
  test.each([
    ["scholes62", "onsets"],
    ["daland_onsets96", "onsets"],
    ["daland_unattested", "onsets"],
    ["daland_words", "words"],
    ["albright_hayes", "words"],
    ["hayes_white", "words"],
  ])("%s", (name, list) => {
    const rated = RATINGS[name]();
    const grammar = adoptGrammar({ constraints: [], normalisation: "length" }, trained[list]);
    const scores = scoreBaselines(
      grammar,
      rated.map(([form]) => form),
    ).get("bigram");
    const { pearson, spearman } = correlate(
      scores,
      rated.map(([, rating]) => rating),
    );
    const { items, addOneBigram } = expected.ratingBaselines.sets[name];
    expect([rated.length, pearson, spearman]).toEqual([
      items,
      ...close([addOneBigram.pearson, addOneBigram.spearman], 3),
    ]);
  });
});
