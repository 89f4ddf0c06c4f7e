import { createRandom, finish, fittedModel, train } from "@harmonia/core";
import { uniform } from "@harmonia/core/authoring";
import { fitMaxEnt } from "@harmonia/learner-batch";
import { describe, expect, test } from "vitest";
import { inventedPairs } from "../../../tests/support/invented-pairs.js";
import {
  createPairs,
  englishPastTense,
  inflect,
  islands,
  learnInflection,
  leaveOneOut,
  lexiconTableauxInChunks,
  minimalGeneralization,
  wugTableaux,
} from "./index.js";

const pairsOf = (text) =>
  text
    .trim()
    .split(/\s+/)
    .map((pair) => pair.split(":"));
const learn = (text, options = {}, reading = {}) =>
  learnInflection(createPairs(pairsOf(text), reading), options);
const best = (grammar, wug) => inflect(grammar, [wug]).predictions[0];
const scored = (grammar, input, output) => best(grammar, { input, output });

describe("kinds of change", () => {
  test("a prefix is conditioned by the start of the stem", () => {
    const grammar = learn(
      "pat:impat bol:imbol bik:imbik pus:impus tal:intal dok:indok sur:insur tep:intep",
    );
    expect(best(grammar, "bulat")).toMatchObject({
      output: "imbulat",
      rule: "∅ → i m / # __ {b, p}",
      hits: 4,
      scope: 4,
    });
    expect(best(grammar, "dapa").output).toBe("indapa");
  });

  test("a circumfix, and a vowel change that goes with it, reach new roots", () => {
    const pairs = `maxən:gəmaxt laxən:gəlaxt holən:gəholt kaufən:gəkauft hofən:gəhoft pakən:gəpakt
      zɪŋən:gəzʊŋən rɪŋən:gərʊŋən zɪŋkən:gəzʊŋkən bɪndən:gəbʊndən fɪndən:gəfʊndən`;
    expect(best(learn(pairs), "plokən").output).toBe("gəplokt");
    expect(scored(learn(pairs), "vɪndən", "gəvʊndən").rule).toMatch(/^ɪ → ʊ .*, with ∅ → g ə/);
    expect(scored(learn(pairs, { split: false }), "plokən", "gəplokt").rule).toBeNull();
  });

  test("phonology lets one suffix account for three", () => {
    const pairs = "rab:rabd pul:puld sin:sind rap:rapt sip:sipt nid:nidəd lod:lodəd";
    const grammar = learn(pairs, { share: true }, { illicit: ["pd#", "dd#"] });
    expect(scored(grammar, "mop", "mopt")).toMatchObject({ hits: 7, scope: 7 });
    expect(scored(grammar, "mod", "modəd")).toMatchObject({ hits: 7, scope: 7 });
    expect(best(grammar, "updal").output).toBe("updald");
  });

  test("a stem with two forms is a hit and a miss for each", () => {
    const grammar = learn("dal:dali dal:dals mal:mali mal:mals", { impugn: false });
    for (const form of ["bali", "bals"])
      expect(scored(grammar, "bal", form)).toMatchObject({ hits: 2, scope: 4 });
  });
});

test("what cannot be used is left out, and named", () => {
  const grammar = learn("bal:bali dol:doli mul:muli kel: t5l:t5li gol:went");
  expect(grammar.lexicon.leftOut).toEqual([
    { input: "kel", output: "", reason: "A form is missing." },
    { input: "t5l", output: "t5li", reason: expect.stringContaining('"5"') },
  ]);
  expect(grammar.diagnostics[0].message).toContain("gol → went");
  const { predictions, leftOut } = inflect(grammar, [
    "pol",
    "p5l",
    "pa",
    { input: "pol", output: "zu" },
  ]);
  expect(predictions).toMatchObject([
    { output: "poli", hits: 3, scope: 4, against: ["gol → went"] },
    { output: "zu", confidence: 0, rule: null },
  ]);
  expect(predictions[1].score).toBeLessThan(predictions[0].score);
  expect(leftOut.map(({ input }) => input)).toEqual(["p5l", "pa"]);
});

test("analogy equals a calculation by hand", () => {
  // "ta" is no edits from ta, one gap from tat and tan, and two from tatt.
  const grammar = learn("ta:tai tat:tati tan:tanu tatt:tattu", { score: "analogy" });
  const [near, far] = [Math.exp(-0.6 / 0.4), Math.exp(-1.2 / 0.4)];
  expect(scored(grammar, "ta", "tai").score).toBeCloseTo((1 + near) / (1 + 2 * near + far), 12);
});

describe("an invented language", () => {
  const lexicon = createPairs(inventedPairs(1500));
  const grammar = learnInflection(lexicon);

  test("a planted island is found, and raises its form", () => {
    const island = islands(grammar).find(({ rule }) => rule.startsWith("ɪ → a"));
    expect(island.rule).toMatch(/__ (\{[mnŋ, ]+\}|[mnŋ])/);
    expect(island.confidence).toBeGreaterThan(0.7);
    const chance = (input, output) => scored(grammar, input, output).probability;
    expect(chance("blɪŋ", "blaŋ")).toBeGreaterThan(3 * chance("blɪk", "blak"));
    expect(best(grammar, "blɪk").output).toBe("blɪkt");
    const exceptions = leaveOneOut(grammar).filter(({ isException }) => isException);
    expect(exceptions.filter(({ output }) => output.endsWith("ən")).length).toBeGreaterThan(50);
    expect(exceptions.length).toBeLessThan(250);
  });

  test("where suffixes fall by chance, the model keeps to their shares", () => {
    const random = createRandom(3);
    const stems = inventedPairs(900).map(([stem]) => stem);
    const pairs = stems
      .slice(100)
      .map((stem) => [stem, stem + (uniform(random) < 0.7 ? "a" : "u")]);
    const wugs = stems.slice(0, 100).map((input) => ({ input, output: `${input}a` }));
    const chances = inflect(learnInflection(createPairs(pairs)), wugs).predictions.map(
      (row) => row.probability,
    );
    expect(chances.filter((chance) => Math.abs(chance - 0.7) < 0.1).length).toBeGreaterThan(85);
  });

  test("a form's score does not depend on what else is asked", () => {
    const together = inflect(grammar, [
      "zupɪm",
      { input: "blɪŋ", output: "xy" },
      "blɪŋ",
    ]).predictions;
    expect(together.find(({ output }) => output === "blaŋ")).toEqual(
      scored(grammar, "blɪŋ", "blaŋ"),
    );
  });

  test("tableaux carry counts and rules, and give the weights again", () => {
    const data = wugTableaux(grammar, [{ input: "blɪŋ", output: "blaŋ", count: 7 }], {
      eachRule: true,
    });
    expect(data.counts[data.surfaces.indexOf("blaŋ")]).toBe(7);
    expect(data.constraints).toContain(best(grammar, "blɪŋ").rule);
    const { weights } = fitMaxEnt(finish(lexiconTableauxInChunks(grammar))).grammar;
    expect(Math.abs(weights.BestRule - grammar.weights.BestRule)).toBeLessThan(0.2);
  });

  test("as a learner, it predicts words that are held out", () => {
    const counts = lexicon.counts.map((_, at) => Number(at >= 100));
    const learned = train(minimalGeneralization, { ...lexicon, counts }).grammar;
    expect(learned.rules.entries).toHaveLength(1400);
    const logs = fittedModel(minimalGeneralization, learned)
      .logProbabilities(lexicon)
      .slice(0, 100);
    expect(logs.filter((log) => log > Math.log(0.5)).length).toBeGreaterThan(75);
  });
});

test("English reads wugs with or without spaces and stress, and its stored weights are current", async () => {
  const english = await englishPastTense();
  const forms = (wug) => inflect(english, [wug]).predictions.map(({ output }) => output);
  expect(forms("splɪŋ").slice(0, 2).sort()).toEqual(["splɪŋd", "splʌŋ"]);
  expect(forms("ˈsplɪŋ")).toContain("ˈsplʌŋ");
  expect(forms("tʃ aɪ n d")[0]).toBe("tʃ aɪ n d ɪ d");
  expect(scored(english, "splɪŋ", "splɪŋt").confidence).toBeLessThan(0.05);
  for (const [name, weight] of Object.entries(learnInflection(english.lexicon).weights)) {
    expect(english.weights[name]).toBeCloseTo(weight, 3);
  }
}, 60_000);
