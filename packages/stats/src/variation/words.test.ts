import { createRandom, type Dataset, datasetBuilder } from "@harmonia/core";
import { normal, uniform } from "@harmonia/core/authoring";
import { expect, test } from "vitest";
import { analyse, regress } from "../index.js";

const WEIGHTS = [1.5, 0.7, 2.2];

/** Sixty tokens a word, from a grammar with an effect on each candidate of each word. */
function simulated(words: number, candidates: number, sd: number) {
  const random = createRandom(5);
  const builder = datasetBuilder(["A", "B", "C"]);
  const gaps: number[][] = [];
  for (let word = 0; word < words; word++) {
    builder.tableau(`w${word}`);
    const marks = Array.from({ length: candidates }, () =>
      WEIGHTS.map(() => +(uniform(random) < 0.4)),
    );
    const odds = marks.map((row, at) => {
      builder.candidate({ surface: `c${at}` });
      for (const [column, mark] of row.entries()) builder.violation(column, mark);
      return Math.exp(
        row.reduce((sum, mark, column) => sum - mark * WEIGHTS[column], sd * normal(random)),
      );
    });
    for (let token = 0; token < 60; token++) {
      let left = uniform(random) * odds.reduce((a, b) => a + b);
      const chosen = odds.findIndex((each) => {
        left -= each;
        return left < 0;
      });
      builder.observe(`c${chosen}`, 1);
    }
    gaps.push(marks[1].map((mark, column) => mark - marks[0][column]));
  }
  return { data: builder.finish(), gaps };
}

const countsOf = (data: Dataset, side: number) =>
  data.counts.filter((_, surface) => surface % 2 === side);

test("with two candidates, mixed MaxEnt is the mixed regression", () => {
  const { data, gaps } = simulated(150, 2, 1);
  const [A, B, C] = WEIGHTS.map((_, column) => gaps.map((gap) => gap[column]));
  const columns = {
    first: countsOf(data, 0),
    second: countsOf(data, 1),
    word: data.words,
    A,
    B,
    C,
  };
  const regression = regress(columns, "cbind(first, second) ~ 0 + A + B + C + (1 | word)", {
    dropOne: true,
  });
  const fit = analyse(data, { mixed: true, dropOne: true });
  expect(fit.randomEffects?.word.differenceSd).toBeCloseTo(regression.randomEffects.word.sd, 4);
  for (const name of data.constraints) {
    expect(fit.grammar.weights[name]).toBeCloseTo(
      regression.coefficients[name].estimate as number,
      4,
    );
    expect(fit.standardErrors[name]).toBeCloseTo(
      regression.coefficients[name].standardError as number,
      4,
    );
    expect(fit.dropOne?.[name].chiSquare).toBeCloseTo(
      regression.dropOne?.[name].chiSquare as number,
      3,
    );
  }
});

test("with four candidates, it recovers the weights and the spread that made the data", () => {
  const fit = analyse(simulated(1000, 4, 0.8).data, { mixed: true });
  expect(Math.abs((fit.randomEffects?.word.sd as number) - 0.8)).toBeLessThan(0.04);
  for (const [at, name] of ["A", "B", "C"].entries()) {
    expect(fit.standardErrors[name]).toBeLessThan(0.05);
    expect(Math.abs(fit.grammar.weights[name] - WEIGHTS[at])).toBeLessThan(
      3 * (fit.standardErrors[name] as number),
    );
  }
});

test("words that are all alike have no variance, and the fixed model's fit", () => {
  const table = { yes: [30, 30, 30, 30], no: [10, 10, 10, 10], word: ["a", "b", "c", "d"] };
  const [mixed, fixed] = [" + (1 | word)", ""].map((extra) =>
    regress(table, `cbind(yes, no) ~ 1${extra}`),
  );
  expect(mixed.randomEffects.word.sd).toBe(0);
  expect(mixed.logLikelihood).toBeCloseTo(fixed.logLikelihood, 6);
  expect(mixed.coefficients["(Intercept)"].standardError).toBeCloseTo(
    Math.sqrt(1 / 120 + 1 / 40),
    4,
  );
  expect(mixed.diagnostics.map(({ kind }) => kind)).toEqual(["variance-zero"]);
});
