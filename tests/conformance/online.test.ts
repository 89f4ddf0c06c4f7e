import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { denseRow, predict, train } from "@harmonia/core";
import { owners, tableauTokens } from "@harmonia/core/authoring";
import { readTableaux } from "@harmonia/corpus";
import { gla } from "@harmonia/learner-perceptron";
import { urInduction } from "@harmonia/learner-ur-induction";
import { expect, test } from "vitest";
import { scratch } from "../cli/harmonia.js";
import { reference } from "./reference.js";

const read = async (name) => (await readTableaux(readFileSync(reference(`tableaux/${name}`)))).data;
const mean = (values) => values.reduce((a, b) => a + b) / values.length;
const variance = (values) => mean(values.map((value) => (value - mean(values)) ** 2));
const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);

// From an independent implementation of both rules: weights over 300 seeds, the rest over 60.
test.each([
  {
    decayRule: "idle",
    weights: [6.25, 2.15, 2.58, 3.59],
    error: [0.002, 0.011],
    alone: [0.1, 0.2],
    shares: [0.55, 1],
    median: 10.4,
  },
  // The error of the grammar alone is given only as 0.06.
  {
    decayRule: "steady",
    weights: [10.77, 4.92, 3.66, 4.63],
    error: [0.03, 0.11],
    alone: [0.055, 0.065],
    shares: [0.42, 0.98],
    median: 4.9,
  },
])(
  "UR induction on the authors' adjectives, with $decayRule decay",
  async ({ decayRule, ...expected }) => {
    const data = await read("comparatives-coca.txt");
    const tokens = data.words.map((_, tableau) => tableauTokens(data, tableau));
    const words = (keep) => data.words.filter((_, word) => keep(tokens[word]));
    const [rare, common] = [words((count) => count < 20), words((count) => count >= 8000)];
    const runs = seeds(60).map((seed) => {
      const { grammar } = train(urInduction, data, { seed, options: { decayRule } });
      const frequent = predict(data, grammar).predictions.filter(
        ({ tableau, output }) => output === "er" && tokens[tableau] >= 1100,
      );
      const error = (field) => mean(frequent.map((row) => Math.abs(row[field] - row.observed)));
      const listed = (word) => Number(grammar.lexical.some(({ input }) => input === word));
      const strong = grammar.lexical.flatMap(({ input, weight }) =>
        common.includes(input) ? weight : [],
      );
      strong.sort((a, b) => a - b);
      return {
        weights: ["Mon-er", "i-er", "OCP-r", "finalStress-more"].map(
          (name) => grammar.weights[name],
        ),
        error: error("predicted"),
        alone: error("grammarOnly"),
        shares: [rare, common].map((band) => mean(band.map(listed))),
        median: (strong[strong.length >> 1] + strong[(strong.length - 1) >> 1]) / 2,
      };
    });
    for (const [field, tolerance] of [
      ["weights", 0.6],
      ["shares", 0.08],
    ]) {
      expected[field].forEach((value, at) => {
        expect(Math.abs(mean(runs.map((run) => run[field][at])) - value)).toBeLessThan(tolerance);
      });
    }
    for (const field of ["error", "alone"]) {
      expect(mean(runs.map((run) => run[field]))).toBeGreaterThan(expected[field][0]);
      expect(mean(runs.map((run) => run[field]))).toBeLessThan(expected[field][1]);
    }
    expect(Math.abs(mean(runs.map(({ median }) => median)) - expected.median)).toBeLessThan(0.6);
  },
);

test("the GLA on the Finnish genitives agrees with Praat within the spread over seeds", async () => {
  const data = await read("finnish-genitives.txt");
  const tableauOf = owners(data.tableauStart);
  const rows = [...tableauOf.keys()];
  const header = (type) => ['File type = "ooTextFile"', `Object class = "${type}"`];
  const grammar = [
    ...header("OTGrammar 2"),
    `<OptimalityTheory> 0 ${data.constraints.length}`,
    ...data.constraints.map((_, k) => `"K${k}" 100 100 1`),
    `0 ${data.tableauWord.length}`,
    ...rows.map((row) => {
      const tableau = tableauOf[row];
      const size = data.tableauStart[tableau + 1] - row;
      return `${row === data.tableauStart[tableau] ? `"i${tableau}" ${size}` : ""} "c${row}" ${denseRow(data, row).join(" ")}`;
    }),
  ];
  const pairs = rows.map((row) => `"i${tableauOf[row]}" "c${row}" ${data.counts[row]}`);
  const at = scratch({
    "grammar.txt": `${grammar.join("\n")}\n`,
    "pairs.txt": `${[...header("PairDistribution"), rows.length, ...pairs].join("\n")}\n`,
    "learn.praat": `for seed to 12
      random_initializeWithSeedUnsafelyButPredictably (seed)
      grammar = Read from file: "grammar.txt"
      pairs = Read from file: "pairs.txt"
      selectObject: grammar, pairs
      Learn: 2, "Symmetric all", 1, 100000, 0.1, 4, 0.1, "yes", 1
      selectObject: grammar
      To output Distributions: 10000, 2
      for row to ${rows.length}
        count = Get value: row, 1
        appendInfo: count / 10000, " "
      endfor
      appendInfoLine: ""
    endfor`,
  });
  const printed = execFileSync("praat", ["--run", at("learn.praat")], { encoding: "utf8" });
  const praat = printed
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" ").map(Number));
  const ours = seeds(12).map((seed) =>
    predict(data, train(gla, data, { seed }).grammar, { seed, samples: 10_000 }).predictions.map(
      ({ predicted }) => predicted,
    ),
  );
  expect(praat.flat()).toHaveLength(12 * rows.length);
  for (const row of rows) {
    const [theirs, mine] = [praat, ours].map((runs) => runs.map((run) => run[row]));
    // Two standard deviations over seeds, and no less than one draw in 10,000.
    const spread = 2 * Math.sqrt((variance(theirs) + variance(mine)) / 2) + 1e-4;
    expect(Math.abs(mean(mine) - mean(theirs))).toBeLessThan(spread);
  }
});

test("on the credit problem the plain GLA does not converge, and Magri's rule learns", async () => {
  const data = await read("credit-problem.txt");
  expect(train(gla, data).diagnostics).toMatchObject([{ kind: "not-converged" }]);
  const { grammar, diagnostics } = train(gla, data, { options: { update: "magri" } });
  expect(diagnostics).toEqual([]);
  for (const { count, predicted } of predict(data, grammar).predictions) {
    expect(Math.abs(predicted - count)).toBeLessThan(0.01);
  }
});
