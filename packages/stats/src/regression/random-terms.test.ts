import { expect, test } from "vitest";
import { SLOPES_FORMULA, slopeTrials } from "../../../../tests/support/simulated-trials.js";
import { regress } from "../index.js";

const table = slopeTrials(32, 24);
const fit = regress(table, SLOPES_FORMULA, { dropOne: true });
const near = (values: number[], digits: number) =>
  values.map((value) => expect.closeTo(value, digits));
const logistic = (x: number) => 1 / (1 + Math.exp(-x));

test("crossed, correlated slopes are lme4's", () => {
  // lme4 1.1-31: glmer(formula, table, binomial, control = glmerControl("bobyqa", tolPwrss = 1e-12))
  const { speaker, item } = fit.randomEffects;
  const { estimate, standardError } = fit.coefficients.x;
  const spreads = [speaker, item].flatMap(({ sd, slopes, correlations }) => [
    sd,
    slopes.x.sd,
    correlations[0].correlation,
  ]);
  expect([fit.logLikelihood, estimate, standardError, ...spreads]).toEqual(
    near([-441.6662, 0.5455, 0.1679, 1.1023, 0.708, 0.0785, 0.5557, 0.1536, -0.7803], 3),
  );
  expect(fit.parameters).toBe(8);
});

test("a slope is tested with its correlation, against the model without them", () => {
  const without = regress(table, "y ~ x + (1 | speaker) + (1 + x | item)");
  expect(Object.keys(fit.dropOne ?? {})).toEqual(["x", "(x | speaker)", "(x | item)"]);
  expect(fit.dropOne?.["(x | speaker)"]).toMatchObject({
    chiSquare: expect.closeTo(2 * (fit.logLikelihood - without.logLikelihood), 4),
    degrees: 2,
  });
});

test("a slope's origin and scale do not change a correlated fit", () => {
  const year = table.x.map((x) => 2000 + 10 * (x as number));
  const moved = regress({ ...table, x: year }, SLOPES_FORMULA);
  expect(moved.logLikelihood).toBeCloseTo(fit.logLikelihood, 3);
  expect(moved.coefficients.x.z).toBeCloseTo(fit.coefficients.x.z as number, 2);
  expect(moved.diagnostics).toEqual(fit.diagnostics);
});

test("a singular fit is explained", () => {
  const speaker = [0, 1, 2, 3, 4, 5].flatMap((each) => [each, each]);
  const x = speaker.map((_, row) => (row % 2 ? 1 : -1));
  const run = (logOdds: (s: number, x: number) => number, bar: string) => {
    const k = speaker.map((s, row) => Math.round(200 * logistic(logOdds(s - 2.5, x[row]))));
    return regress({ speaker, x, k }, `cbind(k, 200 - k) ~ x + (x ${bar} speaker)`);
  };
  const alike = run((s, x) => 0.4 * s + 0.5 * x, "||");
  expect(alike.diagnostics).toMatchObject([{ kind: "variance-zero", constraints: ["x"] }]);
  expect(alike.randomEffects.speaker).toMatchObject({ singular: true, slopes: { x: { sd: 0 } } });
  const tied = run((s, x) => 0.4 * s + 0.2 * s * x, "|");
  expect(tied.diagnostics).toMatchObject([{ kind: "singular" }]);
  expect(tied.randomEffects.speaker.correlations[0].correlation).toBeCloseTo(1, 4);
  expect(tied.coefficients.x.standardError).toBeGreaterThan(0);
});

test("new rows are predicted for known speakers and new ones, and leave the fit alone", () => {
  const formula = "y ~ scale(x) + (1 | speaker)";
  const x = table.x[0];
  const newData = { x: [x, x, 50, null], speaker: ["s0", "new", "s0", "s0"] };
  const { predictions = [], ...rest } = regress(table, formula, { newData });
  const plain = regress(table, formula);
  expect(rest.logLikelihood).toBeCloseTo(plain.logLikelihood, 6);
  expect(rest.randomEffects.speaker.levels).toBe(32);
  expect(Object.values(predictions[0])).toEqual(near([plain.fitted[0], plain.fitted[0]], 4));
  const { sd, intercepts } = plain.randomEffects.speaker;
  const typical = Math.log(plain.fitted[0] / (1 - plain.fitted[0])) - intercepts[0].estimate;
  let average = 0;
  for (let z = -6; z < 6; z += 0.01)
    average +=
      (0.01 * logistic(typical + sd * z) * Math.exp((-z * z) / 2)) / Math.sqrt(2 * Math.PI);
  expect(Object.values(predictions[1])).toEqual(near([logistic(typical), average], 3));
  expect(predictions[3]).toEqual({ predicted: null, average: null });
  expect(regress(table, formula, { newData: { x: [x] } }).predictions?.[0].predicted).toBeCloseTo(
    logistic(typical),
    4,
  );
  expect(() => regress(table, "y ~ town", { newData: { town: ["Rome"] } })).toThrow(
    /"Rome", for which/,
  );
});

test("levels may be given in an order, and make numbers a factor", () => {
  const style = table.y.map((_, row) => row % 3);
  const { coefficients } = regress({ ...table, style }, "y ~ style", { levels: ["style=2, 0, 1"] });
  expect(Object.keys(coefficients)).toEqual(["(Intercept)", "style0", "style1"]);
  expect(() => regress({ ...table, style }, "y ~ style", { levels: ["style=2,0"] })).toThrow(
    /leaves out "1"/,
  );
});
