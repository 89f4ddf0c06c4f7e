import { readFileSync } from "node:fs";
import { ipaChart, naturalClasses, readChart } from "@harmonia/phonology";
import { expect, test } from "vitest";
import { reference } from "./reference.js";

const read = (path) => readChart(readFileSync(reference(path), "utf8"));
const ours = ipaChart();

/** For each feature, the segments on which another chart has another value. */
function differences(path, find, differ) {
  const theirs = read(`phonotactics/features/${path}`);
  const common = theirs.segments.filter(({ symbol }) => find(symbol));
  const found = theirs.features.flatMap((name, at) => {
    const place = ours.findFeature(name === "periodicGlottalSource" ? "voice" : name);
    const symbols = common
      .filter(({ symbol, values }) => place >= 0 && differ(find(symbol).values[place], values[at]))
      .map(({ symbol }) => symbol);
    return symbols.length > 0 ? [[name, symbols.sort().join(" ")]] : [];
  });
  return { common: common.length, ...Object.fromEntries(found) };
}

// These two leave other cells unspecified than Hayes does, and read ä, ö and ü as centralised.
const letter = (symbol) => (/[äöü]/.test(symbol) ? undefined : ours.listed(symbol));
const opposite = (a, b) => a && b && a !== b;

// The reason for each difference is in docs/reference/features.md.
test("the chart against Hayes's, diacritics and zeros included", () => {
  expect(differences("hayes/hayes_features.csv", ours.find, (a, b) => a !== b)).toEqual({
    common: 141,
    "delayed.release": "ʕ",
  });
});

test("the chart against PHOIBLE's", () => {
  expect(differences("phoible/phoible-segments-features.tsv", letter, opposite)).toEqual({
    common: 100,
    constrictedGlottis: "ɓ ɗ ɠ ʄ ᶑ",
    dorsal: "ʡ",
    labial: "ɐ",
    round: "ɐ",
  });
});

test("the chart against PanPhon's", () => {
  expect(differences("panphon/ipa_bases.csv", letter, opposite)).toMatchInlineSnapshot(`
    {
      "ant": "d͡ʑ t͡ɕ ɕ ɮ ɹ ʑ",
      "back": "a ɐ ə ɜ ɨ ʉ",
      "common": 112,
      "cons": "h ɦ ɻ ʔ",
      "cor": "c ç ɟ ɲ ʄ ʝ",
      "delrel": "f h s v x z ç ð ħ ɣ ɦ ɸ ʁ ʂ ʃ ʍ ʐ ʒ ʕ ʝ β θ χ",
      "distr": "ɹ",
      "lab": "o ø œ ɒ ɔ ɶ ʊ ʏ",
      "lo": "ɐ",
      "round": "ɹ",
      "sg": "h ɦ ʍ",
      "son": "h ɦ ʍ ʔ",
      "strid": "d͡ʑ t͡ɕ ɧ",
      "tense": "ɐ ɯ ʌ",
    }
  `);
});

// The UCLA learner's own counts, less its class for the word boundary.
test.each([
  ["english-onsets-hw2008/EnglishFeatures.txt", 96, 89],
  ["shona-hw2008/Features.txt", 141, 132],
  ["stress-hw2008/StressFeatures.txt", 18, 11],
])("natural classes of %s", (path, plain, complements) => {
  const chart = read(`phonotactics/${path}`);
  expect(naturalClasses(chart)).toHaveLength(plain);
  expect(naturalClasses(chart, chart.segments, { complements: true })).toHaveLength(
    plain + complements,
  );
});

test.each([
  ["phonotactics/aymara/Features.txt", 39],
  ["phonotactics/quechua-gg2020/Features.txt", 39],
  ["phonotactics/shona-gg2020/Features.txt", 42],
  ["phonotactics/wargamay/Features.txt", 31],
  ["phonotactics/english-words/discrete_phonological_features_hw.csv", 36],
  ["inflection/celex-verbs.fea", 44],
])("reads %s", (path, segments) => expect(read(path).segments).toHaveLength(segments));
