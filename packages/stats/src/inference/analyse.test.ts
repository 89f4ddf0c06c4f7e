import { predict } from "@harmonia/core";
import { describe, expect, test } from "vitest";
import { typedTableaux } from "../../../../tests/support/random-tableaux.js";
import { type Analysis, analyse } from "../index.js";

const found = ({ diagnostics }: Analysis) =>
  diagnostics.map(({ kind, constraints }) => [kind, ...constraints].join(" "));

/** The counts and marks of item 47 of Hayes's "Four Kinds of Gradience in Language". */
const loanwords = (tokens = 1, mark = 1) =>
  typedTableaux(
    "Faith Lyman Geminate",
    `dog a ${436 * tokens} 0 1 ${mark}
     dog b ${574 * tokens} 1 0 0
     dog c 0 1 0 ${mark}
     dog d 0 2 0 0
     egg a ${963 * tokens} 0 0 ${mark}
     egg b ${37 * tokens} 1 0 0
     bob a ${1000 * tokens} 0 1 0
     bob b 0 1 0 0
     bob c 0 1 0 0
     bob d 0 2 0 0`,
  );

describe("Hayes's loanwords", () => {
  test.each([
    [1, 1],
    [1e6, 1],
    [0.013, 1],
    [1, 1000],
    [1, 0.001],
  ])("counts × %d, one constraint × %d", (tokens, mark) => {
    const data = loanwords(tokens, mark);
    const fit = analyse(data);
    expect(found(fit)).toEqual(["unbounded Faith Geminate"]);
    expect(fit.grammar.weights.Lyman).toBeCloseTo(3.534, 3);
    expect(fit.combinations).toMatchObject([
      { coefficients: { Faith: 1, Geminate: -mark }, estimate: expect.closeTo(3.259, 3) },
    ]);
    // The standard error of a difference of two log odds.
    const error = Math.sqrt((1 / 436 + 1 / 574 + 1 / 963 + 1 / 37) / tokens);
    expect(fit.standardErrors).toEqual({
      Faith: null,
      Geminate: null,
      Lyman: expect.closeTo(error, 5),
    });
    const predicted = predict(data, fit.grammar).predictions.map((row) =>
      Number(row.predicted.toFixed(4)),
    );
    expect(predicted).toEqual([0.4317, 0.5683, 0, 0, 0.963, 0.037, 1, 0, 0, 0]);
  });

  test.each([{ sigma: 10 }, { sigma: 1 }, { sigma: 0.3, mean: 1 }])(
    "what the data fix does not depend on the prior %o",
    (prior) => {
      const { combinations, diagnostics, grammar } = analyse(loanwords(), prior);
      expect(combinations).toMatchObject([
        {
          estimate: expect.closeTo(Math.log(963 / 37), 4),
          standardError: expect.closeTo(Math.sqrt(1 / 963 + 1 / 37), 4),
          underPrior: expect.closeTo(grammar.weights.Faith - grammar.weights.Geminate, 8),
        },
      ]);
      expect(diagnostics[0].message).toContain("The data do fix Faith − Geminate = 3.259.");
    },
  );

  test("a sum that is too long is counted but not listed", () => {
    const { combinations, diagnostics } = analyse(loanwords(), { longestSum: 1 });
    expect(combinations).toEqual([]);
    expect(diagnostics.at(-1).message).toContain("The data fix 1 sum of more than 1 weight");
    expect(analyse(loanwords(), { longestSum: 2 }).combinations).toHaveLength(1);
  });

  test("a prior on either weight bounds both", () => {
    expect(found(analyse(loanwords(), { sigma: 10 }))).toEqual(["set-by-prior Faith Geminate"]);
    expect(
      found(analyse(loanwords(), { priors: [{ constraint: "Faith", mean: 0, sigma: 10 }] })),
    ).toEqual([]);
    expect(found(analyse(loanwords(), { fix: ["Geminate=9"] }))).toEqual([]);
  });
});

test.each([
  ["a large but finite weight", "A", "w x 1e9 0; w y 1 1", {}, []],
  [
    "a weight that the bound stops",
    "A B",
    "w x 5 1 0; w y 0 0 0; v x 3 0 0; v y 1 0 1",
    {},
    ["at-bound A", "cannot-favour"],
  ],
  [
    "the same without the bound",
    "A B",
    "w x 5 1 0; w y 0 0 0; v x 3 0 0; v y 1 0 1",
    { negative: true },
    ["unbounded A"],
  ],
  [
    "a sum of two others",
    "A B C",
    "w x 3 0 0 0; w y 1 1 0 1; v x 4 0 0 0; v y 1 0 1 1",
    {},
    ["confounded A B C"],
  ],
  [
    "marks shared or unobserved",
    "A B C",
    "w x 3 0 2 0; w y 1 1 2 0; v x 0 0 0 1; v y 0 0 0 0; u x 9 0 0 4",
    {},
    ["inert B C"],
  ],
  ["shares", "A", "w x 0.7 0; w y 0.3 1", {}, ["proportions"]],
  ["percentages", "A", "w x 70.5 0; w y 29.5 1", {}, ["proportions"]],
  ["weighted counts", "A", "w x 7.5 0; w y 3 1", {}, []],
  [
    "weights that differ only on a form that is ruled out",
    "A B C",
    "w x 3 0 0 0; w y 1 1 1 0; w z 0 1 0 1; w u 0 0 1 1; w t 0 0 0 1",
    {},
    ["unbounded C", "confounded A B"],
  ],
  ["a lexicon without a prior", "A", "w x 3 0; w y 1 1", { lexical: true }, ["confounded A"]],
  [
    "parses that one frequency cannot tell apart",
    "A B",
    "w x 6 0 0; w y/1 2 1 0; w y/2 0 0 1",
    {},
    ["confounded A B"],
  ],
])("diagnoses %s", (_, constraints, rows, settings, expected) => {
  expect(found(analyse(typedTableaux(constraints, rows.replaceAll(";", "\n")), settings))).toEqual(
    expected,
  );
});

test.each([1e-3, 1, 1e6])("a dominated weight is diagnosed alike with counts × %d", (tokens) => {
  // How near to 0 the fit leaves B depends on the counts. D only ever favours unattested forms.
  const rows = `w x ${17 * tokens} 0 0 0 0; w y 0 0 1 2 0; v x ${19 * tokens} 0 0 0 0; v y 0 0 0 1 0
    u x ${17 * tokens} 0 1 0 1; u y 0 1 0 2 0; t x ${11 * tokens} 0 0 0 0; t y 0 1 0 0 0`;
  const fit = analyse(typedTableaux("A B C D", rows.replaceAll(";", "\n")));
  expect(found(fit).filter((kind) => kind !== "proportions")).toEqual([
    "unbounded A B C",
    "at-bound D",
  ]);
});

test("an exception is named though words with the same violations outnumber it", () => {
  const fit = analyse(typedTableaux("A", "w x 90 0\nw y 1 1\nv x 0 0\nv y 5 1"));
  expect(fit.grammar.weights.A).toBeCloseTo(Math.log(90 / 6), 6);
  expect(fit.diagnostics).toMatchObject([
    { kind: "overdispersed" },
    { message: expect.stringContaining("v → y") },
  ]);
});

test("restarts that all lead to one peak end early on large data, unless they were asked for", () => {
  const rows = "w x 60 0 0\nw y/1 20 1 0\nw y/2 0 0 1";
  const losers = Array.from({ length: 25_000 }, (_, at) => `\nw z${at} 0 ${99 + at} 99`).join("");
  const [small, large] = [rows, rows + losers].map((text) => typedTableaux("A B", text));
  const settings = { sigma: 1, mean: 1 };
  expect(analyse(small, settings).search?.starts).toBe(201);
  expect(analyse(large, settings).search).toEqual({ starts: 46, startsAtBest: 46 });
  expect(analyse(large, { ...settings, restarts: 60 }).search?.starts).toBe(61);
});

test("a test on the boundary has half the p, and a weight at 0 has none to lose", () => {
  const data = typedTableaux("A B", "w x 14 0 0\nw y 6 1 0\nv x 2 0 0\nv y 3 0 1");
  const [bounded, signed] = [false, true].map(
    (negative) => analyse(data, { dropOne: true, negative }).dropOne,
  );
  // R: pchisq(2 * (14 * log(1.4) + 6 * log(0.6)), 1, lower.tail = FALSE)
  expect(signed?.A).toMatchObject({
    chiSquare: expect.closeTo(3.2913, 4),
    p: expect.closeTo(0.06965, 5),
  });
  expect(bounded?.A.p).toBeCloseTo(0.06965 / 2, 5);
  expect(bounded?.B).toMatchObject({ chiSquare: 0, p: 1 });
});

test("a refit keeps to the bounds of the fit", () => {
  const data = typedTableaux("A B", "w x 90 0 1\nw y 10 1 0\nv x 6 0 0\nv y 4 0 1");
  const [bounded, signed] = [false, true].map((negative) =>
    analyse(data, { dropOne: true, negative }),
  );
  // With both weights at 0, each of the 110 tokens has a probability of one half.
  expect(bounded.dropOne?.A).toMatchObject({
    chiSquare: expect.closeTo(2 * (bounded.logLikelihood + 110 * Math.LN2), 6),
    oneSided: true,
  });
  // Free to turn negative, B fits 94 tokens against 16.
  const pooled = 94 * Math.log(94 / 110) + 16 * Math.log(16 / 110);
  expect(signed.dropOne?.A).toMatchObject({
    chiSquare: expect.closeTo(2 * (signed.logLikelihood - pooled), 6),
    oneSided: false,
  });
});

test("a prior adds its precision to that of the data", () => {
  const fit = analyse(typedTableaux("A", "w x 80 0\nw y 20 1"), { sigma: 0.5, level: 0.9 });
  const p = 1 / (1 + Math.exp(fit.grammar.weights.A));
  const error = (100 * p * (1 - p) + 4) ** -0.5;
  expect(fit.standardErrors.A).toBeCloseTo(error, 8);
  expect(fit.intervals.A?.high).toBeCloseTo(fit.grammar.weights.A + 1.644854 * error, 6);
});

describe("the bootstrap", () => {
  const words = Array.from(
    { length: 40 },
    (_, at) => `w${at} x ${at % 2 ? 95 : 55} 0\nw${at} y ${at % 2 ? 5 : 45} 1`,
  );
  const data = typedTableaux("A", words.join("\n"));
  const spread = (settings: object) =>
    analyse(data, { bootstrap: 300, ...settings }).bootstrap?.weights.A?.standardError as number;

  test("of tokens agrees with the standard error", () => {
    expect(
      spread({ bootstrap: 2000, resample: "tokens" }) / Math.sqrt(1 / 3000 + 1 / 1000),
    ).toBeCloseTo(1, 1);
  });

  test("of words shows how much words differ", () => {
    // The error of a mean of 40 shares of 0.75 ± 0.2, on the scale of log odds.
    expect(spread({ resample: "words" }) / (0.2 / Math.sqrt(40) / 0.1875)).toBeCloseTo(1, 0.7);
    expect(
      spread({ mixed: true }) / (analyse(data, { mixed: true }).standardErrors.A as number),
    ).toBeCloseTo(1, 0.5);
  });

  test("has nothing to say of an unbounded weight", () => {
    const weights = analyse(loanwords(), { bootstrap: 20 }).bootstrap?.weights;
    expect(weights).toEqual({ Faith: null, Geminate: null, Lyman: expect.any(Object) });
  });

  test("depends on the seed alone", () => {
    expect(spread({ seed: 2 })).toBe(spread({ seed: 2 }));
    expect(spread({ seed: 2 })).not.toBe(spread({}));
  });
});
