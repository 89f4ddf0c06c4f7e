import { compileAnalysis } from "@harmonia/constraints";
import {
  compile,
  createRandom,
  denseRow,
  finish,
  fittedModel,
  tableau,
  train,
} from "@harmonia/core";
import { readChart } from "@harmonia/phonology";
import { describe, expect, it } from "vitest";
import { madeUpWords } from "../../../tests/support/harmony-language.js";
import {
  compareHeldOut,
  createLexicon,
  generateWords,
  learnPhonotactics,
  learnPhonotacticsInChunks,
  phonotactic,
  phonotacticScorer,
  phonotacticsFromJson,
  phonotacticsToJson,
} from "./index.js";
import { upperLimit } from "./search/by-accuracy.js";

const tiersOf = ({ constraints }) => [...new Set(constraints.map(({ tier }) => tier))];
const scoresOf = (grammar, forms) => phonotacticScorer(grammar)(forms).map(({ score }) => score);

describe("a language with vowel harmony, and loans that lack it", () => {
  const words = madeUpWords(1200, 0.95);
  const lexicon = createLexicon(words);
  const { grammar } = learnPhonotactics(lexicon);

  it("has its vowel tier found, and no other", () => {
    expect(tiersOf(grammar)).toEqual(["default", "[+syllabic]"]);
    const [agreeing, clashing, badCluster] = scoresOf(grammar, [
      "pitrestike",
      "pitrostike",
      "pirtestike",
    ]);
    expect(agreeing - clashing).toBeGreaterThan(3);
    expect(agreeing - badCluster).toBeGreaterThan(5);
  });

  it("prints constraints that count the same when pasted into an analysis", () => {
    const { constraints } = compileAnalysis(grammar.constraints.map(({ name }) => name).join("\n"));
    const forms = ["pitrostike", "tsuu", "l", "krkinom"];
    const data = compile([tableau({ input: "x", candidates: forms })], constraints);
    phonotacticScorer(grammar)(forms).forEach(({ harmony }, row) => {
      const penalty = [...denseRow(data, row)].reduce(
        (sum, marks, at) => sum + marks * grammar.constraints[at].weight,
        0,
      );
      expect(harmony).toBeCloseTo(-penalty, 9);
    });
  });

  it("is learned alike through core's train, and survives saving", () => {
    const trained = train(phonotactic, lexicon).grammar;
    expect(phonotacticsToJson(trained)).toBe(phonotacticsToJson(grammar));
    expect(phonotacticsFromJson(phonotacticsToJson(grammar))).toEqual(grammar);
    const [first] = fittedModel(phonotactic, trained).logProbabilities(lexicon);
    expect(first).toBe(phonotacticScorer(grammar)([words[0]])[0].logProbability);
  });

  it("gives new words that follow it", () => {
    const made = generateWords(grammar, 200, createRandom(1));
    expect(new Set([...made, ...grammar.learned.words]).size).toBe(
      200 + grammar.learned.words.length,
    );
    expect(made.filter((word) => /[ie]/.test(word) && /[uo]/.test(word)).length).toBeLessThan(30);
    expect(
      generateWords(grammar, 5, createRandom(1), 6).map((word) => word.split(" ").length),
    ).toEqual([6, 6, 6, 6, 6]);
  });

  it("beats the baselines on held-out words, and the tier bigram beats the bigram", () => {
    const [own, unigram, bigram, tierBigram] = finish(
      compareHeldOut(lexicon, learnPhonotacticsInChunks),
    ).map(({ logLikelihood }) => logLikelihood);
    expect([own > tierBigram, tierBigram > bigram, bigram > unigram]).toEqual([true, true, true]);
  });

  it("is found by observed over expected too, on a given tier", () => {
    const strict = createLexicon(madeUpWords(600, 1));
    const found = learnPhonotactics(strict, {
      search: "oe",
      tier: ["[+syllabic]"],
      longest: 2,
      maxConstraints: 15,
    });
    const [agreeing, clashing] = phonotacticScorer(found.grammar)(["pitreke", "pitroko"]);
    expect(agreeing.harmony).toBe(0);
    expect(clashing.violations.map(({ constraint }) => constraint).join()).toContain(
      "on [+syllabic]",
    );
  });

  it("has a usable grammar at every pause", () => {
    const sizes = [...learnPhonotacticsInChunks(lexicon, { maxConstraints: 10 })].map((step) => {
      expect(scoresOf(step.soFar().grammar, ["piti"])[0]).toBeLessThan(0);
      return step.constraints;
    });
    expect([sizes[0], sizes.at(-1)]).toEqual([0, 10]);
  });
});

it("finds no harmony where there is none", () => {
  const { grammar } = learnPhonotactics(createLexicon(madeUpWords(1200, 0)));
  const [agreeing, clashing] = scoresOf(grammar, ["pitrestike", "pitrostike"]);
  expect(Math.abs(agreeing - clashing)).toBeLessThan(1);
  expect(
    grammar.constraints.filter(
      ({ name, tier }) =>
        tier !== "default" &&
        /(back|front|round|labial).*(back|front|round|labial).* on/.test(name),
    ),
  ).toEqual([]);
});

it("learns next to nothing from random strings", () => {
  const random = createRandom(2);
  const word = () =>
    Array.from({ length: 6 }, () => "ptkmnsaiu"[(random.next() >>> 0) % 9]).join("");
  const { grammar } = learnPhonotactics(createLexicon(Array.from({ length: 2000 }, word)));
  expect(grammar.constraints.filter(({ weight }) => weight > 0.5)).toEqual([]);
});

it("learns from a handful of words, and from one", () => {
  const { grammar } = learnPhonotactics(
    createLexicon("pa ta ka pi ti ki pata taki kapi pika tapa kita".split(" ")),
  );
  const [good, bad] = scoresOf(grammar, ["kata", "atkp"]);
  expect(good).toBeGreaterThan(bad + 3);
  expect(
    scoresOf(learnPhonotactics(createLexicon(["a"])).grammar, ["a", "aa", "b"]).every(
      Number.isFinite,
    ),
  ).toBe(true);
});

it("gives Hayes and Wilson's two upper limits", () => {
  expect(upperLimit(0, 10)).toBeCloseTo(0.22, 2);
  expect(upperLimit(0, 1000)).toBeCloseTo(0.002, 3);
});

it("names the cause of bad input", () => {
  const chart = readChart("\tsyllabic\tvoice\np\t-\t-\nt\t-\t-\na\t+\t+");
  expect(() => createLexicon(["p a", "q a"], { chart })).toThrow(
    /"q" in "q a" is not in the feature chart/,
  );
  expect(() => learnPhonotactics(createLexicon(["p a", "t a"], { chart }))).toThrow(
    /same features.*"p", "t"/,
  );
  expect(() => createLexicon([])).toThrow(/empty/);
  expect(() => createLexicon(["pa".repeat(60)])).toThrow(/limit is 100/);
  expect(() => learnPhonotactics(createLexicon(["pa"]), { tier: ["[+nasal]"] })).toThrow(
    /none of the segments/,
  );
});
