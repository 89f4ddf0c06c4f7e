import { readFileSync } from "node:fs";
import { predict } from "@harmonia/core";
import { readPriors, readTable, readTableaux } from "@harmonia/corpus";
import { batch, fitMaxEnt } from "@harmonia/learner-batch";
import { analyse, compareSets, constraintSubsets, crossValidate, regress } from "@harmonia/stats";
import { expect, test } from "vitest";
import { stressLanguages } from "../support/stress-languages.js";
import { reference } from "./reference.js";

const bytes = (path: string) => readFileSync(reference(path));
const load = async (path: string) => (await readTableaux(bytes(path))).data;
const expected = JSON.parse(bytes("expected.json").toString());
const near = (ours: number | null | undefined, theirs: number, within: number, what = "") =>
  expect(Math.abs((ours ?? Number.NaN) - theirs), what).toBeLessThan(within);
const entries = <Value>(record: unknown) => Object.entries(record as Record<string, Value>);

test.each(Object.keys(expected.fits.files))(
  "%s has SciPy's weights under sigma 10",
  async (file) => {
    const { logLikelihood, weights } = expected.fits.files[file];
    const fit = analyse(await load(file), { sigma: 10 });
    expect(fit.converged).toBe(true);
    near(fit.logLikelihood, logLikelihood, 0.001);
    for (const [name, weight] of entries<number>(weights))
      near(fit.grammar.weights[name], weight, 0.002, name);
  },
);

test("the Hungarian wugs have R's weights, standard errors and tests, and no false alarm", async () => {
  const { file, logLikelihood, constraints } = expected.inference;
  const fit = analyse(await load(file), { dropOne: true });
  // R's drop1 lets the other weights turn negative.
  const signed = analyse(await load(file), { dropOne: true, negative: true });
  expect(fit.overdispersion).toBeNull();
  near(fit.logLikelihood, logLikelihood, 0.001);
  for (const [name, theirs] of entries<Record<string, number>>(constraints)) {
    near(fit.grammar.weights[name], theirs.weight, 0.005, name);
    near(fit.standardErrors[name], theirs.standardError, 0.005, name);
    near(fit.dropOne?.[name].chiSquare, theirs.boundedDropOneChiSquare, 0.005, name);
    near(signed.dropOne?.[name].chiSquare, theirs.dropOneChiSquare, 0.005, name);
  }
  expect(fit.diagnostics.filter(({ kind }) => /unbounded|confounded|inert/.test(kind))).toEqual([]);
});

test.each([
  ["fixed", "", 0.005, 0.005],
  ["mixed", " + (1 | stem)", 0.02, 0.05],
])(
  "the %s regression on the comparatives is R's",
  async (model, extra, within, withinLikelihood) => {
    const { file, formula, [model]: theirs } = expected.regression;
    const fit = regress(await readTable(bytes(file)), formula + extra);
    near(fit.logLikelihood, theirs.logLikelihood, withinLikelihood);
    for (const [name, { estimate, standardError }] of entries<Record<string, number>>(
      theirs.coefficients,
    )) {
      near(fit.coefficients[name].estimate, estimate, within, name);
      near(fit.coefficients[name].standardError, standardError, within, name);
    }
    if (extra) near(fit.randomEffects.stem.sd, theirs.interceptSd, within);
  },
);

test("japanese.txt with its prior has the MaxEnt Grammar Tool's weights", async () => {
  const { priors } = await readPriors(bytes("tableaux/japanese.prior.txt"), "grammar-tool");
  const { weights } = fitMaxEnt(await load("tableaux/japanese.txt"), { priors }).grammar;
  expect(Object.values(weights).map((weight) => weight.toFixed(4))).toEqual([
    "36.6516",
    "18.3258",
    "18.3258",
  ]);
});

test.each([{}, { sigma: 10 }])(
  "the comparatives have a confounded pair and an inert constraint: %o",
  async (settings) => {
    const { diagnostics } = analyse(await load("tableaux/comparatives-coca.txt"), settings);
    const named = (wanted: string) =>
      diagnostics.filter(({ kind }) => kind === wanted).map(({ constraints }) => constraints);
    expect(["confounded", "inert", "unbounded"].map(named)).toEqual([
      [["r-er", "OCP-r"]],
      [["long-more"]],
      [],
    ]);
  },
);

test("the defaults learn all 124 of Tesar and Smolensky's languages", async () => {
  const learned = (await stressLanguages()).filter((data) =>
    predict(data, fitMaxEnt(data).grammar).predictions.every(
      ({ count, predicted }) => count === 0 || predicted > 0.9,
    ),
  );
  expect(learned.length).toBe(124);
});

test("every fold of Shona converges, though many of its weights are unbounded", async () => {
  const sets = constraintSubsets(await load("tableaux/shona.csv"));
  expect(sets.flatMap(({ data }) => crossValidate(batch, data).diagnostics)).toEqual([]);
});

test("the comparatives are overdispersed, and no weight is surer than in the mixed model", async () => {
  const data = await load("tableaux/comparatives-coca.txt");
  const [fit, mixed, plain] = [{}, { mixed: true }, { cluster: "none" }].map((settings) =>
    analyse(data, settings),
  );
  near(fit.overdispersion?.pearson, 1400, 50);
  near(plain.standardErrors["cluster-more"], 0.022, 0.001);
  for (const name of ["Mon-er", "i-er", "cluster-more", "finalStress-more"])
    expect(fit.standardErrors[name]).toBeGreaterThan(mixed.standardErrors[name]);
});

test("splitting Persian's *Complex is a nested test", async () => {
  const sets = ["persian-complex", "persian-complex-split"].map(async (name) => ({
    name,
    data: await load(`tableaux/${name}.csv`),
  }));
  expect(compareSets(await Promise.all(sets)).tests).toMatchObject([
    { smaller: "persian-complex", degrees: 1, chiSquare: expect.closeTo(241.24, 1) },
  ]);
});
