import { expect, test } from "vitest";
import { simulatedTrials } from "../../../../tests/support/simulated-trials.js";
import { type Regression, regress } from "../index.js";

const table = {
  ...simulatedTrials(1200, 40, 25),
  n: Array.from({ length: 1200 }, (_, row) => 1 + (row % 4)),
};
const field = ({ coefficients }: Regression, name: "estimate" | "standardError") =>
  Object.fromEntries(Object.entries(coefficients).map(([term, values]) => [term, values[name]]));
const near = (values: number[], digits: number) =>
  values.map((value) => expect.closeTo(value, digits));

// R 4.2: glm(formula, binomial, table)
test.each<[string, number, Record<string, number>]>([
  [
    "y ~ 0 + kind + kind:x",
    -796.6395,
    {
      kinda: -0.0862,
      kindb: 0.4139,
      kindc: -0.2331,
      "kinda:x": 0.6217,
      "kindb:x": 0.4055,
      "kindc:x": 0.1279,
    },
  ],
  [
    "y ~ kind/x + log(n)",
    -794.8858,
    {
      "(Intercept)": -0.2552,
      kindb: 0.5024,
      kindc: -0.1539,
      "log(n)": 0.2146,
      "kinda:x": 0.6296,
      "kindb:x": 0.4077,
      "kindc:x": 0.1279,
    },
  ],
  [
    "y ~ (x + kind + factor(n))^2 - kind:factor(n) - x:factor(n)",
    -791.7969,
    {
      "(Intercept)": -0.2689,
      x: 0.6305,
      kindb: 0.5206,
      kindc: -0.1522,
      "factor(n)2": 0.2694,
      "factor(n)3": 0.0044,
      "factor(n)4": 0.4388,
      "x:kindb": -0.227,
      "x:kindc": -0.4961,
    },
  ],
  [
    "y ~ scale(x) + I(x^2) + offset(n/10)",
    -809.8713,
    { "(Intercept)": -0.3122, "scale(x)": 0.3783, "I(x^2)": 0.0725 },
  ],
  [
    'y ~ relevel(factor(kind), ref = "b")',
    -821.5466,
    {
      "(Intercept)": 0.3857,
      'relevel(factor(kind), ref = "b")a': -0.5013,
      'relevel(factor(kind), ref = "b")c': -0.6181,
    },
  ],
  [
    "cbind(y, n - y) ~ x:kind",
    -993.6104,
    { "(Intercept)": -1.3908, "x:kinda": 0.416, "x:kindb": 0.2421, "x:kindc": 0.0757 },
  ],
])("%s is as in R", (formula, logLikelihood, coefficients) => {
  const fit = regress(table, formula);
  expect(fit.logLikelihood).toBeCloseTo(logLikelihood, 3);
  expect(Object.keys(fit.coefficients)).toEqual(Object.keys(coefficients));
  expect(Object.values(field(fit, "estimate"))).toEqual(near(Object.values(coefficients), 3));
});

test("the square of a year is not mistaken for a repeat of the year", () => {
  const year = table.n.map((n, row) => 2010 + n + (row % 7));
  const [raw, centred] = ["year", "(year - 2015)"].map((x) =>
    regress({ ...table, year }, `y ~ I(${x}) + I(${x}^2)`),
  );
  expect(raw.diagnostics).toEqual([]);
  expect(raw.logLikelihood).toBeCloseTo(centred.logLikelihood, 6);
  expect(raw.coefficients["I(year^2)"].z).toBeCloseTo(
    centred.coefficients["I((year - 2015)^2)"].z as number,
    5,
  );
});

test.each(["0 + L", "x:L", "L/x"])("TRUE and FALSE are a factor in %s", (terms) => {
  const truths = table.n.map((n) => n > 2);
  const [logical, factor] = [truths, truths.map((each) => (each ? "TRUE" : "FALSE"))].map((L) =>
    Object.values(regress({ ...table, L }, `y ~ ${terms}`).coefficients),
  );
  expect(logical).toEqual(factor);
});

test("crossed random intercepts are lme4's", () => {
  // lme4 1.1-31: glmer(formula, table, binomial, control = glmerControl("bobyqa"))
  const fit = regress(table, "y ~ x * kind + (1 | word) + (1 | participant)");
  expect(fit.logLikelihood).toBeCloseTo(-711.2813, 2);
  expect(Object.values(field(fit, "estimate"))).toEqual(
    near([-0.114, 0.797, 0.6255, -0.0629, -0.3774, -0.591], 3),
  );
  expect(Object.values(field(fit, "standardError"))).toEqual(
    near([0.3136, 0.1279, 0.4087, 0.4086, 0.176, 0.1782], 2),
  );
  expect(Object.values(fit.randomEffects).map(({ sd }) => sd)).toEqual(near([0.9664, 0.6798], 3));
  expect(fit.diagnostics).toEqual([]);
});

test("terms are dropped as by R's drop1", () => {
  expect(regress(table, "y ~ x * kind + n", { dropOne: true }).dropOne).toEqual({
    n: { chiSquare: expect.closeTo(3.8533, 3), degrees: 1, p: expect.closeTo(0.049649, 5) },
    "x:kind": { chiSquare: expect.closeTo(10.7025, 3), degrees: 2, p: expect.closeTo(0.004742, 5) },
  });
});

test("a random intercept's test is that of the model without it", () => {
  const [both, one] = [" + (1 | participant)", ""].map((extra) =>
    regress(table, `y ~ x + (1 | word)${extra}`, { dropOne: true }),
  );
  expect(both.dropOne?.["(1 | participant)"].chiSquare).toBeCloseTo(
    2 * (both.logLikelihood - one.logLikelihood),
    4,
  );
});

test.each(["", " + (1 | word)"])(
  "a predictor's origin and scale change nothing else%s",
  (extra) => {
    const [plain, year] = ["x", "I(2000 + x / 10)"].map(
      (term) => Object.values(regress(table, `y ~ ${term}${extra}`).coefficients)[1],
    );
    expect(year.estimate).toBeCloseTo(10 * (plain.estimate as number), 2);
    expect(year.z).toBeCloseTo(plain.z as number, 2);
  },
);

test("a response may be two levels, of which the second is the success", () => {
  const form = table.y.map((y) => (y ? "more" : "er"));
  const fits = ["y ~ x", "form ~ x", 'form == "more" ~ x'].map((formula) =>
    regress({ ...table, form }, formula),
  );
  expect(fits.map(({ success }) => success)).toEqual(["y", "form = more", 'form == "more"']);
  expect(fits[1].coefficients).toEqual(fits[0].coefficients);
  expect(fits[2].coefficients).toEqual(fits[0].coefficients);
});

test.each(["", " + (1 | word)"])(
  "a separating predictor and a repeated one are named%s",
  (extra) => {
    const rare = table.y.map((y, row) => +(y === 1 && row < 30));
    const fit = regress({ ...table, rare }, `y ~ x + rare + I(2 * x + 1)${extra}`);
    expect(fit.diagnostics).toMatchObject([
      { kind: "confounded", constraints: ["(Intercept)", "x", "I(2 * x + 1)"] },
      { kind: "unbounded", constraints: ["rare"] },
    ]);
    expect(Object.values(field(fit, "standardError")).map((error) => error === null)).toEqual([
      false,
      false,
      true,
      true,
    ]);
    expect(fit.converged).toBe(true);
  },
);

test("slips of a spreadsheet are allowed for or pointed out", () => {
  expect(regress({ Y: table.y, X: table.x }, "y ~ x").coefficients).toEqual(
    regress(table, "y ~ x").coefficients,
  );
  expect(
    regress({ ...table, kind: ["A", "A", ...table.kind.slice(2)] }, "y ~ kind").diagnostics[0],
  ).toMatchObject({ kind: "similar-levels", constraints: ["kind"] });
  expect(() => regress({ a: [1, 2, 3, 4, 10], b: [5, 6, 7, 8, 26] }, "cbind(a, b) ~ 1")).toThrow(
    /totals/,
  );
});

test("rows with missing values are left out only on request", () => {
  const gappy = { ...table, x: [null, ...table.x.slice(1)] };
  expect(() => regress(gappy, "y ~ x")).toThrow(/"x" has a missing value in row 1 /);
  const fit = regress(gappy, "y ~ x", { dropMissing: true });
  expect([fit.rows, fit.fitted[0], fit.fitted.length]).toEqual([1199, null, 1200]);
});

test.each([
  ["y ~ stres", /"stres", which the table does not have/],
  ["y ~ constructor", /"constructor", which the table does not have/],
  ["y ~ x +", /needs a column after "\+"/],
  ["y x", /operator after "y"/],
  ["x + kind", /a response, "~" and predictors/],
  ["kind ~ x", /two levels/],
  ["y ~ log(n - 1)", /log\(n - 1\) is not a finite number in rows 1, 5/],
  ["y ~ log(kind)", /numbers in kind/],
  ["y ~ poly(x, 2)", /cannot compute poly\(x, 2\)/],
  ["y ~ relevel(factor(n), ref = 7)", /a number is a position/],
  ["y ~ scale(x, centre = FALSE)", /arguments of scale are x, center, scale/],
  ["y ~ x + y", /cannot also be a predictor/],
  ["y ~ x^2", /I\(x\^2\)/],
  ["y ~ x | word", /needs brackets/],
  ["y ~ (0 | word)", /not a random term/],
  ["y ~ (1 | word) + (x | word)", /already lets \(Intercept\) vary/],
  ["y ~ (x + I(2 * x) | word)", /can be computed from its other effects/],
  ["cbind(y, x) ~ 1", /count x is below 0/],
  ['kind == "z" ~ x', /never "z"/],
])("refuses %s", (formula, message) => {
  expect(() => regress(table, formula)).toThrow(message);
});
