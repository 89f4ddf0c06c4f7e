import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  arpabetChart,
  Break,
  chartFor,
  ipaChart,
  readChart,
  segmenter,
  sonorityRules,
  syllabify,
} from "../index.js";
import { tokenise } from "./tokens.js";

const chart = ipaChart();
const split = (text, options = {}, own = chart) =>
  segmenter(own, options)
    .read(text)
    .segments.map(({ symbol }) => symbol)
    .join(" ");
const value = (symbol, feature) => chart.segment(symbol).values[chart.feature(feature)];

describe("splitting forms", () => {
  test.each([
    ["pʰa", "pʰ a"],
    ["taːta", "t aː t a"],
    ["ta:ta", "t aː t a"],
    ["t͡sa", "t͡s a"],
    ["gaɡ", "g a g"],
    ["t͡ʃat͜ʃaʧa", "t͡ʃ a t͡ʃ a t͡ʃ a"],
    ["tʃa", "t ʃ a"],
    ["tʃ aɪ mb a", "t͡ʃ a͡ɪ m͡b a"],
    ["atʰːatːʰa", "a tʰː a tʰː a"],
    ["aᵐbaⁿdadⁿa", "a ᵐb a ⁿd a dⁿ a"],
    ["k'ata", "kʼ a t a"],
    ["'kata", "k ˈa t a"],
    ["ka’ta", "k a t ˈa"],
    ["pak'ta", "p a k t ˈa"],
    ["ˌkaˈtrã", "k ˌa t r ˈã"],
    ["pa\u0303\u0301", "p \u00e3\u0301"],
    ["man˥˩", "m a˥˩ n"],
    ["p\u200ba\u200d\u0303\ufeff", "p \u00e3"],
    ["/bad/", "b a d"],
    [" [bad] ", "b a d"],
    ["bad + a", "b a d a"],
    ["ça", "ç a"],
    ["čašü", "t͡ʃ a ʃ y"],
    ["k͡pat͡ɬʼ", "k͡p a t͡ɬʼ"],
    ["t̪͡s̪a", "t̪͡s̪ a"],
    ["∅", ""],
  ])("%s", (text, expected) => expect(split(text)).toBe(expected));

  test("the analyst chooses what is one segment, and hears what was assumed", () => {
    expect(split("tʃʰaɪts", { segments: ["tʃ", "aɪ"] })).toBe("t͡ʃʰ a͡ɪ t s");
    expect(split("pátà", { accents: "stress" })).toBe("p ˈa t ˌa");
    const reader = segmenter(chart, { segments: ["tʃ"] });
    for (const form of ["tʃats", "k'á"]) reader.read(form);
    expect(reader.assumptions().map((note) => note.split(":")[0])).toEqual(['"ts"', `"k'"`, '"á"']);
    expect(reader.spell(chart.segment("t͡ʃ"))).toBe("tʃ");
  });

  test("boundaries and indices are kept apart from segments", () => {
    const { breaks, indices } = segmenter().read("(p₁a.m_2,3)+a");
    expect(breaks).toEqual([Break.footStart, 0, Break.syllable, Break.footEnd | Break.morpheme, 0]);
    expect([...(indices ?? [])]).toEqual([[1], undefined, [2, 3]]);
  });

  test.each([
    ["baD", /"D" in "baD".*Did you mean "d"/],
    ["ba3", /"3" in "ba3".*index/],
    ["ʰa", /"ʰ" \(U\+02B0\) in "ʰa"/],
    ["pa ta", /"pa" in "pa ta".*split at them/],
    ["patˈ", /No vowel follows/],
    ["ba😀", /"😀"/],
    ["a\u0353", /in "a\u0353"/],
  ])("an unknown symbol is never dropped: %s", (text, message) => {
    expect(() => split(text)).toThrow(message);
  });

  test("cutting a form into runs gives what reading it whole gives", () => {
    const reader = segmenter(chart);
    const spelling = { chart, units: new Map(), longest: 3, accents: "tone" };
    const letters = fc.constantFrom(..."ptkdsʃaiãʰːⁿᵐ\u0361\u0303\u200bʧç");
    fc.assert(
      fc.property(fc.array(letters, { maxLength: 6 }), (typed) => {
        const whole = tokenise(typed.join(""), spelling).map(({ segment }) => segment);
        const read = () => reader.read(typed.join("")).segments;
        if (whole.includes(undefined)) expect(read).toThrow();
        else expect(read()).toEqual(whole);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  test("ARPAbet has the features of its IPA", () => {
    expect(chartFor(["HH AE1 P IY0", "AY1"])).toBe(arpabetChart());
    expect(chartFor(["p a", "CVC"])).toBe(chart);
    const { segments } = segmenter(arpabetChart()).read("CH AH0 AY1");
    expect(segments.map(({ values }) => values)).toEqual(
      ["t͡ʃ", "ə", "ˈa͡ɪ"].map((symbol) => chart.segment(symbol).values),
    );
  });

  test("a user's symbols may be anything", () => {
    const own = readChart("\tsyl\tlong\nng\t-\t-\nn\t-\t-\n+\t-\t-\n'\t-\t-\nA\t+\t-\nɡ\t-\t-");
    expect(split("ngn+'A:g", {}, own)).toBe("ng n + ' Aː ɡ");
    expect(() => split("nʰ", {}, own)).toThrow(/"nʰ"/);
  });
});

test("diacritics change features", () => {
  expect([value("tʰ", "sg"), value("n̩", "syl"), value("ã", "nasal"), value("kʷ", "round")]).toEqual(
    [..."++++"],
  );
  expect([value("m̥", "voi"), value("t̠", "ant"), value("p͡f", "cont"), value("ˌa", "main")]).toEqual([
    ..."----",
  ]);
  expect(() => chart.feature("vocie")).toThrow(/Did you mean "voice"/);
});

test("syllables take the longest onset that rises in sonority", () => {
  const syllables = syllabify(segmenter().read("strastraiknan").segments, sonorityRules(chart));
  const written = syllables.map(({ onset, nucleus, coda }) =>
    [...onset, nucleus, ...coda].map(({ symbol }) => symbol).join(""),
  );
  expect(written).toEqual(["stras", "tra", "ik", "nan"]);
});
