import { type Dataset, datasetBuilder, denseRow } from "@harmonia/core";
import { addColumns, rowsOf } from "@harmonia/core/authoring";
import { describe, expect, test } from "vitest";
import { typedTableaux } from "../../../../tests/support/random-tableaux.js";
import { trueWeight, varyingWords, zipf } from "../../../../tests/support/varying-words.js";
import { analyse, compareSets, constraintSubsets } from "../index.js";

const share = (trials: boolean[]) => trials.filter(Boolean).length / trials.length;
const even = (words: number, tokens: number) => new Array(words).fill(tokens);
const draws = (lexicon) =>
  Array.from({ length: 200 }, (_, seed) => varyingWords(lexicon, seed + 1));

describe.each([
  ["24 words of 60 tokens", even(24, 60)],
  ["60 words of Zipfian frequency", zipf(60, 2000)],
])("on %s", (_, tokens) => {
  test("intervals, tests and AIC hold their levels when the words vary", () => {
    const lexicon = { tokens, sd: 0.8 };
    const [sets, truth] = [draws(lexicon), trueWeight(lexicon)];
    const covers = ({ intervals: { Real } }) => Real?.low < truth && truth < Real?.high;
    const fits = sets.map((data) => analyse(data, { dropOne: true }));
    expect(share(fits.map(covers))).toBeGreaterThanOrEqual(0.9);
    expect(share(sets.map((data) => covers(analyse(data, { cluster: "none" }))))).toBeLessThan(0.7);
    expect(share(fits.map(({ dropOne }) => dropOne.Idle.p < 0.05))).toBeLessThan(0.09);
    expect(share(fits.map(({ dropOne }) => dropOne.Real.p < 0.05))).toBeGreaterThan(0.4);
    const best = sets.map(
      (data) => compareSets(constraintSubsets(data, { without: ["Idle"] })).best,
    );
    // On independent tokens, AIC keeps an idle weight that cannot be negative 8% of the time.
    expect(share(best.map((name) => name === "all constraints"))).toBeLessThan(0.15);
  });

  test("nothing is lost when they do not", () => {
    const changed = draws({ tokens, sd: 0 }).map((data) => {
      const [fit, plain] = [analyse(data), analyse(data, { cluster: "none" })];
      if (!fit.overdispersion) expect(fit).toEqual(plain);
      return fit.overdispersion !== null;
    });
    expect(share(changed)).toBeLessThan(0.09);
  });
});

test("taking identical words together changes nothing", () => {
  const data = varyingWords({ tokens: zipf(400, 3000), sd: 1 }, 1);
  // Both forms of a word get the same marks, which decide nothing but make each tableau different.
  const marked = addColumns(data, [{ name: "Word" }], (row) => row >> 1);
  const [together, apart] = [data, marked].map((each) => analyse(each, { dropOne: true }));
  const figures = ({ overdispersion: { correlation, inflation, degrees }, ...fit }) => [
    correlation,
    inflation,
    degrees,
    fit.standardErrors.Real,
    fit.dropOne.Real.inflation,
  ];
  expect(together.dropOne.Real.inflation).toBeGreaterThan(2);
  expect(figures(together)).toEqual(figures(apart).map((value) => expect.closeTo(value, 6)));
});

describe("forty words, half at 95% and half at 55%", () => {
  const rows = even(40, 0).map(
    (_, at) => `w${at} x ${at % 2 ? 95 : 55} 0\nw${at} y ${at % 2 ? 5 : 45} 1`,
  );
  const data = typedTableaux("A", rows.join("\n"));

  test("have the error of a mean of forty shares, as R's quasibinomial does", () => {
    const { standardErrors, overdispersion, diagnostics } = analyse(data);
    expect(standardErrors.A).toBeCloseTo(0.2 / Math.sqrt(39) / 0.1875, 3);
    expect(overdispersion.degrees).toBeCloseTo(39, 2);
    expect(diagnostics.map(({ kind }) => kind)).toEqual(["overdispersed"]);
  });

  test("are resampled as words", () => {
    expect(analyse(data, { bootstrap: 2 }).bootstrap.resample).toBe("words");
  });
});

test("the bootstrap's intervals hold their level though a few words have most of the tokens", () => {
  const lexicon = { tokens: zipf(24, 1000), sd: 0.8 };
  const truth = trueWeight(lexicon);
  const covered = draws(lexicon)
    .slice(0, 60)
    .map((data) => {
      const { low, high } = analyse(data, { bootstrap: 40 }).bootstrap.weights.Real;
      return low < truth && truth < high;
    });
  expect(share(covered)).toBeGreaterThanOrEqual(0.9);
});

/** The same data with a tableau for each token. */
function asTrials(data: Dataset): Dataset {
  const builder = datasetBuilder(data.constraints);
  data.words.forEach((word, tableau) => {
    for (const heard of rowsOf(data, tableau)) {
      for (let token = 0; token < data.counts[heard]; token++) {
        builder.tableau(word);
        for (const row of rowsOf(data, tableau)) {
          builder.candidate({ surface: data.surfaces[row] });
          for (const [at, marks] of denseRow(data, row).entries()) builder.violation(at, marks);
        }
        builder.observe(data.surfaces[heard], 1);
      }
    }
  });
  return builder.finish();
}

test("a file of trials has the errors and tests of its counts", () => {
  const data = varyingWords({ tokens: zipf(30, 300), sd: 1 }, 1);
  const [counts, trials] = [data, asTrials(data)].map((each) => analyse(each, { dropOne: true }));
  expect(counts.overdispersion).not.toBeNull();
  expect(trials.standardErrors.Real).toBeCloseTo(counts.standardErrors.Real, 4);
  expect(trials.dropOne.Real.p).toBeCloseTo(counts.dropOne.Real.p, 4);
});

test("comparing two sets is the drop-one test", () => {
  const data = varyingWords({ tokens: zipf(30, 300), sd: 1 }, 1);
  const [{ p, inflation }] = compareSets(constraintSubsets(data, { without: ["Base"] })).tests;
  expect(inflation).toBeGreaterThan(2);
  expect(p).toBeCloseTo(analyse(data, { dropOne: true }).dropOne.Base.p, 6);
});

test("the misfit that a prior causes is not blamed on the words", () => {
  const data = typedTableaux(
    "A",
    even(10, 0)
      .map((_, at) => `w${at} x 90 0\nw${at} y 10 1`)
      .join("\n"),
  );
  expect(analyse(data, { sigma: 0.03 }).overdispersion).toBeNull();
});

test("a lone tableau has no words to differ, however badly it fits", () => {
  const fit = analyse(typedTableaux("A", "w a 90 0\nw b 10 0\nw c 40 1\nw d 2 1"), {
    bootstrap: 2,
  });
  expect(fit).toMatchObject({ overdispersion: null, bootstrap: { resample: "tokens" } });
});
