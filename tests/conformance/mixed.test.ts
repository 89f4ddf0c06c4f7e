import { readFileSync } from "node:fs";
import { readTable } from "@harmonia/corpus";
import { regress } from "@harmonia/stats";
import { expect, test } from "vitest";
import { runR } from "../support/run-r.js";
import { asCsv, SLOPES_FORMULA, slopeTrials } from "../support/simulated-trials.js";
import { reference } from "./reference.js";

const persian = () => readFileSync(reference("trials/persian-epenthesis.csv"), "utf8");
const simulated = (seed: number) => () => asCsv(slopeTrials(32, 24, seed));
const ofLme4 =
  (name: string, keep = "TRUE") =>
  () =>
    runR(
      `rows <- subset(lme4::${name}, ${keep})
    for (line in capture.output(write.csv(rows, row.names = FALSE))) say(line)`,
    ).join("\n");

// glmer's default tolerance for the mode leaves errors of about 0.001 in its log-likelihood.
const SCRIPT = `suppressMessages(library(lme4))
  control <- glmerControl("bobyqa", tolPwrss = 1e-12)
  fit <- suppressWarnings(suppressMessages(glmer(FORMULA, data, binomial, control = control)))
  say("fit", c(logLik(fit)), attr(logLik(fit), "df"), isSingular(fit, 1e-3))
  table <- coef(summary(fit))
  for (row in seq_len(nrow(table))) say("coefficient", rownames(table)[row], table[row, 1], table[row, 2])
  parts <- as.data.frame(VarCorr(fit))
  for (row in seq_len(nrow(parts))) with(parts[row, ], say("random", grp, var1, var2, sdcor))
  say("fitted", head(fitted(fit), 50))`;

test.each<[string, string, () => string]>([
  ["Persian", "has_ep ~ PC1_acquisition_exposure + (1 | participant) + (1 | word)", persian],
  [
    "Persian",
    "has_ep ~ s_initial * PC1_acquisition_exposure + preceding_v + (1 + s_initial | participant) + (1 + PC1_acquisition_exposure || word)",
    persian,
  ],
  ["cbpp", "cbind(incidence, size - incidence) ~ factor(period) + (1 | herd)", ofLme4("cbpp")],
  ["cbpp", "cbind(incidence, size - incidence) ~ period + (period | herd)", ofLme4("cbpp")],
  [
    "VerbAgg",
    'r2 == "Y" ~ scale(Anger) + Gender + btype + situ + (1 | id) + (1 | item)',
    ofLme4("VerbAgg"),
  ],
  [
    "VerbAgg",
    'r2 == "Y" ~ btype + (btype | id) + (1 | item)',
    ofLme4("VerbAgg", "as.integer(id) <= 100"),
  ],
  [
    "grouseticks",
    "TICKS > 0 ~ factor(YEAR) + scale(HEIGHT) + (1 | LOCATION/BROOD)",
    ofLme4("grouseticks"),
  ],
  ["simulated", SLOPES_FORMULA, simulated(1)],
  ["simulated", "y ~ x + (x || speaker) + (0 + x | item)", simulated(2)],
  ["simulated", "y ~ x + offset(x/2) + (1 + x | town/speaker) + (1 | item)", simulated(3)],
])("%s: %s is glmer's", { timeout: 300_000 }, async (_, formula, load) => {
  const csv = load();
  const theirs = runR(SCRIPT.replace("FORMULA", formula), csv);
  const lines = (kind: string) =>
    theirs.filter(([first]) => first === kind).map((line) => line.slice(1));
  const near = (ours: number | null | undefined, text: string, within: number, what: string) =>
    expect(Math.abs((ours ?? Number.NaN) - Number(text)), what).toBeLessThan(within);
  const fit = regress(await readTable(new TextEncoder().encode(csv)), formula);

  const [[logLikelihood, parameters, singular]] = lines("fit");
  expect([fit.converged, fit.parameters]).toEqual([true, Number(parameters)]);
  near(fit.logLikelihood, logLikelihood, 1e-4, "log-likelihood");
  expect(Object.values(fit.randomEffects).some((group) => group.singular)).toBe(
    singular === "TRUE",
  );
  const plain = (name: string) => name.replace(/TRUE(?=:|$)/g, "");
  for (const [name, estimate, error] of lines("coefficient")) {
    near(fit.coefficients[plain(name)].estimate, estimate, 1e-3, name);
    near(fit.coefficients[plain(name)].standardError, error, 1e-3, name);
  }
  for (const [name, one, other, value] of lines("random")) {
    // lme4 numbers a group's later terms, and names a nested group from the inside out.
    const group =
      fit.randomEffects[
        name
          .replace(/\.\d+$/, "")
          .split(":")
          .reverse()
          .join(":")
      ];
    const pair = group.correlations.find(
      ({ between }) => `${between}` === `${plain(one)},${plain(other)}`,
    );
    const sd = one === "(Intercept)" ? group.sd : group.slopes[plain(one)].sd;
    near(other === "NA" ? sd : pair?.correlation, value, 2e-3, `${name} ${one} ${other}`);
  }
  for (const [row, value] of lines("fitted")[0].entries())
    near(fit.fitted[row], value, 1e-3, "fitted");
});
