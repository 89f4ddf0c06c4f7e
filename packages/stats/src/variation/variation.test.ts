import { denseRow, grammarFromJson, grammarToJson, predict } from "@harmonia/core";
import { selectTableaux } from "@harmonia/core/authoring";
import { describe, expect, test } from "vitest";
import { simulatedSpeakers, WEIGHTS } from "../../../../tests/support/simulated-speakers.js";
import {
  analyse,
  compareSets,
  constraintSubsets,
  crossValidate,
  regress,
  scaledFor,
  variedLearner,
  vary,
} from "../index.js";

const near = (values: number[], digits: number) =>
  values.map((value) => expect.closeTo(value, digits));

describe("with two candidates", () => {
  const planted = { byWord: 0.5, slopes: [0.8, 0.6] as [number, number], scale: 0.5 };
  const { data, groups } = simulatedSpeakers({ candidates: 2, tokens: 4, words: 30, ...planted });
  const tableaux = [...data.tableauWord.keys()];
  const gap = (column: number) =>
    tableaux.map((at) => denseRow(data, 2 * at + 1)[column] - denseRow(data, 2 * at)[column]);
  const table = {
    k: tableaux.map((at) => data.counts[2 * at]),
    word: data.tableauWord,
    speaker: groups[0].values,
    skill: groups[1].values.map(Number),
    A: gap(0),
    B: gap(1),
    C: gap(2),
  };

  test.each(["|", "||"])("scales and weights that vary (%s) are the regression's", (bar) => {
    const settings = {
      groups,
      mixed: true,
      scale: ["A ~ skill"],
      random: [`A + B ${bar} speaker`],
    };
    const fit = analyse(data, { ...settings, dropOne: true });
    const formula = `cbind(k, 4 - k) ~ 0 + A + B + C + A:skill + (0 + A + B ${bar} speaker) + (1 | word)`;
    const theirs = regress(table, formula, { dropOne: true });
    const coefficients = Object.values(theirs.coefficients);
    expect(Object.keys(fit.grammar.weights)).toEqual(["A", "B", "C", "A × skill"]);
    expect(Object.values(fit.grammar.weights)).toEqual(
      near(
        coefficients.map(({ estimate }) => estimate),
        3,
      ),
    );
    expect(Object.values(fit.standardErrors)).toEqual(
      near(
        coefficients.map(({ standardError }) => standardError),
        3,
      ),
    );
    const spreads = ({ slopes, correlations }) => [
      slopes.A.sd,
      slopes.B.sd,
      slopes.A.estimates[3].estimate,
      ...correlations.map(({ correlation }) => correlation),
    ];
    expect(spreads(fit.randomEffects.speaker)).toEqual(
      near(spreads(theirs.randomEffects.speaker), 3),
    );
    expect(fit.randomEffects.word.differenceSd).toBeCloseTo(theirs.randomEffects.word.sd, 3);
    expect(fit.parameters).toBe(theirs.parameters);
    for (const name of ["(B | speaker)", "(1 | word)"]) {
      const { chiSquare, degrees } = theirs.dropOne[name];
      expect(fit.variationTests[name]).toMatchObject({
        chiSquare: expect.closeTo(chiSquare, 3),
        degrees,
      });
    }
    expect(fit.predictions[10].predicted).toBeCloseTo(theirs.fitted[5], 3);
  });

  test("new tableaux are predicted as the regression predicts them", () => {
    const newData = {
      data: selectTableaux(data, [0, 0]),
      groups: [{ column: "speaker", values: ["s0", "new"] }],
    };
    const { newPredictions } = analyse(data, { groups, mixed: true, newData });
    const rows = {
      ...Object.fromEntries(
        ["A", "B", "C", "word"].map((name) => [name, [table[name][0], table[name][0]]]),
      ),
      speaker: ["s0", "new"],
    };
    const { predictions } = regress(
      table,
      "cbind(k, 4 - k) ~ 0 + A + B + C + (1 | speaker) + (1 | word)",
      { newData: rows },
    );
    for (const [at, { predicted, average }] of predictions.entries())
      expect([newPredictions[2 * at].predicted, newPredictions[2 * at].average]).toEqual(
        near([predicted, average], 3),
      );
  });
});

test("with four candidates, everything that was planted is recovered", () => {
  const planted = {
    byWord: 0.5,
    bySpeaker: 0.4,
    slopes: [0.7, 0.5] as [number, number],
    correlation: 0.5,
    scale: 0.4,
    heat: -0.4,
  };
  const { data, groups } = simulatedSpeakers({
    speakers: 60,
    words: 30,
    candidates: 4,
    tokens: 10,
    ...planted,
  });
  const fit = analyse(data, {
    groups,
    mixed: true,
    random: ["1 + A + B | speaker"],
    scale: ["A ~ skill"],
    temperature: ["formal"],
  });
  for (const [name, weight] of Object.entries({ ...WEIGHTS, "A × skill": 0.4 }))
    expect(Math.abs(fit.grammar.weights[name] - weight)).toBeLessThan(3 * fit.standardErrors[name]);
  const { speaker, word } = fit.randomEffects;
  const found = [
    word.sd,
    speaker.sd,
    speaker.slopes.A.sd,
    speaker.slopes.B.sd,
    fit.temperature.formal.estimate,
  ];
  for (const [at, value] of [0.5, 0.4, 0.7, 0.5, -0.4].entries())
    expect(Math.abs(found[at] / value - 1)).toBeLessThan(0.25);
  expect(Math.abs(speaker.correlations[0].correlation - 0.5)).toBeLessThan(0.3);
});

test("with one constraint and two styles, the temperature is the ratio of their log odds", () => {
  const { data: all } = simulatedSpeakers({ speakers: 2, words: 1, candidates: 2 });
  const data = {
    ...all,
    constraints: ["A"],
    shortNames: ["A"],
    rowStart: Int32Array.of(0, 0, 1, 1, 2),
    column: Int32Array.of(0, 0),
    violations: Float64Array.of(1, 1),
    counts: Float64Array.of(90, 10, 70, 30),
  };
  const groups = [{ column: "style", values: ["careful", "casual"] }];
  const fit = analyse(data, { groups, temperature: ["style"], dropOne: true });
  const [careful, casual] = [Math.log(9), Math.log(7 / 3)];
  const { estimate, standardError } = fit.temperature["style=casual"];
  const error = Math.sqrt((1 / 90 + 1 / 10) / careful ** 2 + (1 / 70 + 1 / 30) / casual ** 2);
  expect([fit.grammar.weights.A, estimate, standardError]).toEqual(
    near([careful, Math.log(careful / casual), error], 3),
  );
  const pooled = 160 * Math.log(0.8) + 40 * Math.log(0.2);
  expect(fit.variationTests["temperature ~ style=casual"].chiSquare).toBeCloseTo(
    2 * (fit.logLikelihood - pooled),
    4,
  );
  expect(fit.predictions.map(({ predicted }) => predicted)).toEqual(near([0.9, 0.1, 0.7, 0.3], 4));
});

describe("where speakers differ", () => {
  const { data, groups } = simulatedSpeakers({ slopes: [1, 0], words: 30, tokens: 4 });
  const scale = ["A ~ skill"];
  const error = (settings: object) =>
    analyse(data, { groups, scale, ...settings }).standardErrors["A × skill"];
  const modelled = error({ random: ["A | speaker"] });

  test("naming them is enough for errors to allow for it", () => {
    expect(error({ cluster: "none" })).toBeLessThan(modelled / 2.5);
    expect(Math.abs(error({}) / modelled - 1)).toBeLessThan(0.35);
  });

  test("the bootstrap draws them", () => {
    const { bootstrap } = analyse(data, { groups, scale, random: ["A | speaker"], bootstrap: 25 });
    expect(bootstrap.resample).toBe("speaker");
    expect(Math.abs(bootstrap.weights["A × skill"].standardError / modelled - 1)).toBeLessThan(0.4);
  });

  test("a comparison makes the same test as drop-one, and finds no scale that is not there", () => {
    const settings = { groups, scale, random: ["A | speaker"] };
    const varied = vary(data, settings);
    const { tests, sets } = compareSets(
      constraintSubsets(varied.data, { without: ["A × skill"] }, varied.variation),
    );
    const dropped = analyse(data, { ...settings, dropOne: true }).dropOne["A × skill"];
    expect(tests[0]).toMatchObject({
      chiSquare: expect.closeTo(dropped.chiSquare, 3),
      oneSided: false,
    });
    expect(tests[0].p).toBeGreaterThan(0.05);
    expect(sets.map(({ parameters }) => parameters)).toEqual([5, 4]);
  });

  test("their effects help with their own new words, and not with new speakers", () => {
    const score = (random: string[], held?: string[]) => {
      const varied = vary(data, { groups, random });
      return crossValidate(variedLearner(varied.variation), varied.data, { folds: 4, groups: held })
        .logLikelihood;
    };
    expect(score(["A | speaker"]) - score([])).toBeGreaterThan(40);
    expect(
      Math.abs(score(["A | speaker"], groups[0].values) - score([], groups[0].values)),
    ).toBeLessThan(10);
  });
});

test.each([
  [{ random: ["town"] }, /no column "town"/],
  [{ random: ["D | speaker"] }, /"D"/],
  [{ random: ["A | speaker", "A + B | speaker"] }, /"A" is made to vary by speaker twice/],
  [{ random: ["| speaker"] }, /a column, or constraints and a column/],
  [{ scale: ["A ~ age"] }, /"age"/],
  [{ scale: ["A ~ log(formal)"] }, /not a finite number in the tableaux of "w0"/],
  [{ temperature: ["formal", "I(1 - formal)"] }, /never changes, or follows/],
  [{ mixed: true, lexical: true }, /do not go with/],
])("refuses %j", (settings, message) => {
  const { data, groups } = simulatedSpeakers({ speakers: 3, words: 3 });
  expect(() => analyse(data, { groups, ...settings })).toThrow(message);
});

describe("a saved grammar with scales", () => {
  const { data, groups: own } = simulatedSpeakers({ speakers: 6, scale: 0.5 });
  const styles = own[0].values.map((_, at) => ["casual", "formal", "read"][at % 3]);
  const groups = [...own, { column: "style", values: styles, kept: true }];
  const part = (tableaux: number[], style?: string) => ({
    data: selectTableaux(data, tableaux),
    groups: groups.map(({ column, values }) => ({
      column,
      values: tableaux.map((at) => (column === "style" && style) || values[at]),
    })),
  });

  test.each([
    "A ~ scale(skill) * style",
    "(A + B) ~ I(skill - mean(skill)) + factor(formal)",
    'relevel(style, ref = "read")',
    'B ~ I(style == "casual")',
  ])("predicts a few of its rows as the fit did, under %s", (scale) => {
    const fit = analyse(data, { groups, scale: [scale] });
    const grammar = grammarFromJson(grammarToJson(fit.grammar));
    // One speaker in one style, so that the table's own means and levels are no guide.
    const tableaux = [1, 7];
    const { predictions } = predict(scaledFor(grammar, part(tableaux)), grammar);
    const expected = fit.predictions.filter(({ tableau }) => tableaux.includes(tableau));
    expect(predictions.map(({ predicted }) => predicted)).toEqual(
      near(
        expected.map(({ predicted }) => predicted),
        10,
      ),
    );
  });

  test("refuses a level that it has no scale for, and a damaged record", () => {
    const { grammar } = analyse(data, { groups, scale: ["A ~ style"] });
    expect(() => scaledFor(grammar, part([1], "sung"))).toThrow('style has "sung"');
    expect(() => scaledFor({ ...grammar, scaling: 3 }, part([1]))).toThrow("as a fit saves it");
  });
});
