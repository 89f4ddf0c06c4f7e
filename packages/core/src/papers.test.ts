import {
  type Constraint,
  constraint,
  evaluate,
  pattern,
  rankedGrammar,
  tableau,
  urConstraint,
  weightedGrammar,
} from "@harmonia/core";
import { describe, expect, test } from "vitest";

const rounded = (values, places) => values.map((value) => Number(value.toFixed(places)));

describe("Smith and Moore-Cantwell", () => {
  const general = [
    constraint("1σ → -er", ({ surface }) => surface !== "taller"),
    constraint("l → more", ({ surface }) => surface !== "more tall"),
    constraint("σ́] → more", ({ surface }) => surface !== "more tall"),
  ];
  const weights = { "1σ → -er": 6.96, "l → more": 3.41, "σ́] → more": 4.27 };

  test("tableau (6)", () => {
    const tall = tableau({ input: "tall", candidates: ["taller", "more tall"] });
    const rows = evaluate(tall, general, weightedGrammar(weights));
    expect(
      rounded(
        rows.map((row) => row.harmony),
        2,
      ),
    ).toEqual([-7.68, -6.96]);
    expect(rows[0].probability).toBeCloseTo(0.327, 3);
  });

  const pairs = [
    ["more+tall", "more tall"],
    ["more+tall", "taller"],
    ["tall+er", "taller"],
    ["tall+er", "more tall"],
    ["tall", "tall"],
    ["tall", "taller"],
  ];
  const faithful = { "more+tall": "more tall", "tall+er": "taller", tall: "tall" };
  const faith = constraint("Faith", ({ ur, surface }) => faithful[ur] !== surface);
  const tall = tableau({
    input: "tall",
    candidates: pairs.map(([ur, surface]) => ({ ur, surface, output: surface })),
  });
  const lexical = [
    { input: "tall", ur: "tall+er", weight: 7.1 },
    { input: "tall", ur: "more+tall", weight: 1.1 },
  ];

  test.each([
    ["in the lexicon", [], weightedGrammar({ ...weights, Faith: 10 }, { lexical })],
    [
      "as constraints",
      [urConstraint("tall", "tall+er", "-er"), urConstraint("tall", "more+tall", "more")],
      weightedGrammar({ ...weights, Faith: 10, "-er": 7.1, more: 1.1 }),
    ],
  ])("tableau (10), with its UR constraints %s", (_, extra, grammar) => {
    const rows = evaluate(tall, [...general, faith, ...extra], grammar);
    // The paper prints the last as −25.87.
    expect(
      rounded(
        rows.map((row) => row.harmony),
        2,
      ),
    ).toEqual([-14.06, -24.78, -8.78, -18.06, -22.84, -25.88]);
    const taller = rows.filter((row) => row.surface === "taller");
    expect(taller.reduce((sum, row) => sum + row.probability, 0)).toBeCloseTo(0.995, 3);
  });
});

describe("Hayes's handout", () => {
  const devoiced = { b: "p", d: "t", g: "k" };
  const gen = (input: string) =>
    [...input].reduce(
      (forms, sound) =>
        forms.flatMap((form) =>
          sound in devoiced ? [form + sound, form + devoiced[sound]] : [form + sound],
        ),
      [""],
    );
  const constraints: Constraint[] = [
    constraint("Faith", ({ input, output }) => [...input].filter((s, i) => s !== output[i]).length),
    pattern("Lyman", /[bdg].*[bdg]/),
    pattern("*VoicedGem", /[bdg]:/),
  ];
  const probabilities = (input, grammar) =>
    Object.fromEntries(
      evaluate(tableau({ input, candidates: gen }), constraints, grammar).map((row) => [
        row.surface,
        row.probability,
      ]),
    );
  const winners = (grammar) =>
    ["bobu", "eg:u", "dog:u"].flatMap((input) =>
      Object.entries(probabilities(input, grammar)).flatMap(([form, p]) => (p > 0 ? form : [])),
    );

  test("item 37: two weak constraints gang up in HG", () => {
    const grammar = weightedGrammar({ Faith: 3, Lyman: 2, "*VoicedGem": 2 }, { model: "hg" });
    expect(winners(grammar)).toEqual(["bobu", "eg:u", "dok:u"]);
  });

  test("item 37: no OT ranking gives all three", () => {
    const names = constraints.map(({ name }) => name);
    const rankings = names.flatMap((top) => {
      const [a, b] = names.filter((name) => name !== top);
      return [
        [[top], [a], [b]],
        [[top], [b], [a]],
      ];
    });
    const languages = rankings.map((strata) => winners(rankedGrammar(strata)).join(" "));
    expect(languages).toContain("bobu eg:u dog:u");
    expect(languages).toContain("bobu ek:u dok:u");
    expect(languages).not.toContain("bobu eg:u dok:u");
  });

  test("item 50: MaxEnt probabilities", () => {
    // The handout rounds these to 14.55, 3.53 and 11.29; its data fix Lyman and the difference.
    const grammar = weightedGrammar({ Faith: 14.549, Lyman: 3.534, "*VoicedGem": 11.29 });
    const [dog, egg] = [probabilities("dog:u", grammar), probabilities("eg:u", grammar)];
    expect(rounded([dog["dog:u"], dog["dok:u"]], 4)).toEqual([0.4317, 0.5683]);
    expect(rounded([egg["eg:u"], egg["ek:u"]], 3)).toEqual([0.963, 0.037]);
    expect(probabilities("bobu", grammar).bobu).toBeGreaterThan(0.9999);
  });

  test.each([1, 2, 3, 4, 10])("the coin after %i heads", (heads) => {
    const coin = tableau({ input: heads, candidates: ["two-headed", "fair"] });
    const luck = constraint<number>("Luck", ({ input, output }) => (output === "fair" ? input : 0));
    const [twoHeaded] = evaluate(coin, [luck], weightedGrammar({ Luck: Math.LN2 }));
    expect(twoHeaded.probability).toBeCloseTo(2 ** heads / (2 ** heads + 1), 12);
  });
});
