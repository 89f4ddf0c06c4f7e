import { createRandom, predict } from "@harmonia/core";
import { fitMaxEnt } from "@harmonia/learner-batch";
import { binomialDraws } from "@harmonia/stats";
import { describe, expect, it } from "vitest";
import { languages, plant } from "../../test/planted.js";
import { regressComparatives } from "../analyses/regression.js";
import { corpusClaims } from "../claims/corpus-claims.js";
import { countsOf, shippedCorpus } from "../corpus.js";
import { logOddsSlope } from "./log-odds-slope.js";
import { estimatePreferences } from "./preferences.js";
import { regularCorpora } from "./regular-corpus.js";

const corpus = await shippedCorpus();

// scripts/comparatives/calibrate.ts does the same on a hundred corpora of each language.
describe("of five corpora with the shipped totals", () => {
  function held(name: keyof typeof languages) {
    const ids = [1, 2, 3, 4, 5].flatMap((seed) => {
      const { regression } = regressComparatives(
        plant(corpus.rows, languages[name], seed),
        5,
        seed,
      );
      return corpusClaims(regression).flatMap(({ id, verdict }) => (verdict === "holds" ? id : []));
    });
    return (id: string) => ids.filter((each) => each === id).length;
  }

  it("at most one shows an effect of frequency that is not there", () => {
    const times = held("sounds and own preferences");
    for (const id of ["logFrequency", "ratio", "categorical"]) expect(times(id)).toBeLessThan(2);
    expect(times("idiosyncrasy")).toBe(5);
  });

  it("most show the paper's effects when they are planted", () => {
    const times = held("the paper's model");
    for (const id of ["logFrequency", "categorical"]) expect(times(id)).toBeGreaterThan(2);
  });
});

it("tells preferences from sampling noise in rare adjectives", () => {
  const random = createRandom(1);
  const binomial = binomialDraws(random);
  const adjectives = Array.from({ length: 3000 }, (_, at) => {
    const more = binomial(8, at % 3 ? 0.5 : 0.999);
    return { er: 8 - more, more };
  });
  const draw = estimatePreferences(adjectives);
  const drawn = Array.from({ length: 3000 }, () => draw(random));
  // Only half of the observed shares lie this near a half.
  expect(drawn.filter((p) => Math.abs(p - 0.5) < 0.15).length / 3000).toBeCloseTo(2 / 3, 1);
  expect(drawn.filter((p) => p > 0.95).length / 3000).toBeCloseTo(1 / 3, 1);
});

it("recovers an exact slope, past a predictor that repeats another", () => {
  const rows = [0, 1, 2, 3, 4, 5].map((x) => ({
    er: 9.5,
    more: 10 * Math.exp(1 + (x % 2) - 0.5 * x) - 0.5,
    values: [1, x % 2, x % 2, x],
  }));
  expect(logOddsSlope(rows, 3)).toBeCloseTo(-0.5, 9);
  expect(logOddsSlope(rows, 2)).toBeUndefined();
});

it("draws a control corpus with the same totals, which the grammar alone fits", () => {
  const regular = regularCorpora(corpus.data)(createRandom(1));
  const totals = (data) => countsOf(data).map(({ adjective, er, more }) => [adjective, er + more]);
  expect(totals(regular)).toEqual(totals(corpus.data));
  const frequent = new Set(corpus.rows.slice(0, 30).map(({ adjective }) => adjective));
  const worst = (data) =>
    Math.max(
      ...predict(data, fitMaxEnt(data).grammar)
        .predictions.filter(({ input }) => frequent.has(input))
        .map(({ predicted, observed }) => Math.abs(predicted - (observed as number))),
    );
  expect(worst(regular)).toBeLessThan(0.04);
  expect(worst(corpus.data)).toBeGreaterThan(0.2);
});
