import { readChart } from "@harmonia/phonology";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  adoptGrammar,
  createLexicon,
  fitPhonotactics,
  packStrings,
  phonotacticScorer,
  phonotacticsFromJson,
  readConstraints,
  scoreBaselines,
} from "../index.js";
import { Trie } from "../words/trie.js";

const counted = (entries) =>
  createLexicon(Object.entries(entries).map(([form, count]) => ({ form, count })));

describe("given constraints", () => {
  const lexicon = counted({ p: 80, b: 20 });

  it("get the log odds and its textbook standard error", () => {
    const { grammar, standardErrors, observed, expected } = fitPhonotactics(
      lexicon,
      readConstraints("NoVoice: *[+voice]"),
      { sigma: 1e6 },
    );
    expect(grammar.constraints[0].weight).toBeCloseTo(Math.log(4), 6);
    expect(standardErrors[0]).toBeCloseTo(Math.sqrt(1 / 80 + 1 / 20), 6);
    expect([observed[0], expected[0]]).toEqual([20, expect.closeTo(20, 5)]);
  });

  it("are told apart when idle, confounded, at 0 or never violated", () => {
    const text = "A: *[+voice]\nB: *b#\nAny: *[]\nLong: *p p\nP: *#p p";
    const { diagnostics } = fitPhonotactics(counted({ p: 80, b: 20 }), readConstraints(text));
    expect(diagnostics.map(({ kind, constraints }) => [kind, ...constraints])).toEqual([
      ["never-decisive", "Any", "Long", "P"],
      ["confounded", "A", "B"],
    ]);
    const other = fitPhonotactics(
      counted({ pa: 9, pp: 1 }),
      readConstraints("Start: *#a\nEnd: *a#"),
    );
    expect(other.diagnostics.map(({ kind, constraints }) => [kind, ...constraints])).toEqual([
      ["unbounded", "Start"],
      ["at-zero", "End"],
    ]);
  });

  it("may have named classes and variables", () => {
    const given = readConstraints("Vowel = [+syllabic]\nAgree: *[αback][-αback] on Vowel");
    const { grammar } = fitPhonotactics(counted({ piti: 5, putu: 5, pitu: 1 }), given);
    expect(grammar.constraints[0]).toMatchObject({ name: "Agree", tier: "Vowel" });
    const scores = phonotacticScorer(grammar)(["pituti", "pupu"]);
    expect(scores.map(({ violations }) => violations[0]?.count)).toEqual([2, undefined]);
  });

  it.each(["length", "overall"])(
    "give probabilities that sum to 1, normalised by %s",
    (normalisation) => {
      const { grammar } = fitPhonotactics(
        counted({ a: 3, pa: 5, apa: 2 }),
        readConstraints("*p#\n*a a\n*[]"),
        { normalisation },
      );
      const levels = [[""]];
      while (levels.length <= (normalisation === "length" ? 13 : 3))
        levels.push(levels.at(-1).flatMap((form) => [`${form}p`, `${form}a`]));
      const forms = levels.slice(normalisation === "length" ? 0 : 1).flat();
      const mass = phonotacticScorer(grammar)(forms).reduce(
        (sum, { logProbability }) => sum + Math.exp(logProbability),
        0,
      );
      expect(mass).toBeCloseTo(1, 3);
    },
  );
});

describe("other programs' grammars", () => {
  const chart = readChart("\tsyllabic\thigh\np\t-\t0\ni\t+\t+\ne\t+\t-");
  const harmonies = (file, forms) =>
    phonotacticScorer(adoptGrammar(file, chart))(forms).map(({ harmony }) => harmony);

  it("the UCLA learner's: a complement is never the boundary", () => {
    const text =
      "*[^+high][-syllabic]\t(tier=default)\t2\r*[+high][-high]\t(tier=Harmony)\t0.5\r\n";
    expect(
      harmonies(readConstraints(text, ["Harmony +syllabic : high, word_boundary  Grams: 2"]), [
        "p i",
        "i p p e",
      ]),
    ).toEqual([0, -2.5]);
    expect(readConstraints(text.replace("Harmony", "Vowel")).diagnostics[0].message).toContain(
      "[+syllabic]",
    );
  });

  it("maxent2's: [] is the boundary too", () => {
    const text =
      "projection\tconstraint\tweight\tobserved\ndefault\t[]\t1\t40,131\n+syllabic-high\t[+wb][+wb]\t0.25\t0\n";
    expect(harmonies(readConstraints(text), ["p i", "e"])).toEqual([-4.25, -3]);
  });

  it("are refused when damaged", () => {
    expect(() =>
      readConstraints("*[+high]\t(tier=default)\t1\n*[-high]\t(tier=default)\theavy"),
    ).toThrow(/Line 2/);
    expect(() => readConstraints("Max: max")).toThrow(/not a starred sequence/);
    expect(() => phonotacticsFromJson('{"kind":"phonotactic","version":1}')).toThrow(
      /"constraints" is missing/,
    );
  });
});

describe("scores", () => {
  const lexicon = createLexicon(["tʃ a", "t a", "t a t", "tʃ i"]);
  const grammar = adoptGrammar(readConstraints("*a#"), lexicon);

  it("split forms as the list was split, pass over stress, and penalise a foreign segment", () => {
    const [spaced, joined, stressed, foreign] = phonotacticScorer(grammar)([
      "tʃ a",
      "tʃa",
      "ˈtʃa",
      "ma",
    ]);
    expect([joined.score, stressed.score]).toEqual([spaced.score, spaced.score]);
    expect(foreign.violations).toEqual([
      { constraint: "*{m}, which no word has", count: 1, penalty: Math.log(10) },
    ]);
  });

  it("have baselines that match a count by hand", () => {
    const scores = Object.fromEntries(scoreBaselines(grammar, ["t i"]));
    // Four segments and the boundary. #t is 2 of 4, ti 0 of 3, and i# 1 of 1.
    expect(scores.bigram[0]).toBeCloseTo(Math.log((3 / 9) * (1 / 8) * (2 / 6)), 12);
    expect(scores.unigram[0]).toBeCloseTo(Math.log((4 / 18) * (2 / 18) * (5 / 18)), 12);
    expect([scores.positional, scores.neighbours, scores["attested bigrams"]]).toEqual([
      [2 / 4 + 1 / 4],
      [2],
      [0],
    ]);
  });

  it("count the neighbours that edit distance finds", () => {
    const distance = (a, b) =>
      a.length * b.length === 0
        ? a.length + b.length
        : Math.min(
            distance(a.slice(1), b.slice(1)) + (a[0] !== b[0]),
            distance(a.slice(1), b) + 1,
            distance(a, b.slice(1)) + 1,
          );
    const word = fc.array(fc.nat(2), { maxLength: 4 });
    const property = fc.property(
      fc.uniqueArray(word, { selector: String, maxLength: 40, size: "max" }),
      word,
      (words, form) => {
        expect(new Trie(packStrings(words)).neighbours(form)).toBe(
          words.filter((each) => distance(each, form) === 1).length,
        );
      },
    );
    fc.assert(property, { seed: 1 });
  });
});
