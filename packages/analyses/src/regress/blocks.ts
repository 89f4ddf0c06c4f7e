import { counted } from "@harmonia/core/authoring";
import type { Block, FigureBlock, Table } from "@harmonia/report";
import { diagnosticNotes, formatCell } from "@harmonia/report";
import type { Regression } from "@harmonia/stats";
import { intervalColumns, levelLabel } from "../shared/confidence.js";
import { randomEffectsBlocks } from "../shared/random-effects.js";

export function regressionBlocks(fit: Regression, predictions: Table[] = []): Block[] {
  const { success, rows, tokens, logLikelihood, aic, bic, dropOne } = fit;
  const text = `Log odds of ${success}, from ${counted(rows, "row")} and ${counted(tokens, "token")}. Log-likelihood ${formatCell(logLikelihood, 3)}, AIC ${formatCell(aic, 1)}, BIC ${formatCell(bic, 1)}.`;
  const blocks: Block[] = [{ kind: "paragraph", text }, coefficientsTable(fit)];
  const groups = Object.entries(fit.randomEffects);
  blocks.push(
    ...randomEffectsBlocks(groups, ({ intercepts }) =>
      intercepts.length > 0 ? "(Intercept)" : null,
    ),
  );
  if (dropOne) {
    blocks.push({
      kind: "table",
      caption: "Likelihood-ratio tests",
      columns: [
        { header: "Without" },
        { header: "χ²" },
        { header: "df", format: 0 },
        { header: "p", format: "p" },
      ],
      rows: Object.entries(dropOne).map(([name, { chiSquare, degrees, p }]) => [
        name,
        chiSquare,
        degrees,
        p,
      ]),
    });
  }
  return [...blocks, ...predictions, coefficientsFigure(fit), diagnosticNotes(fit.diagnostics)];
}

function coefficientsTable({ coefficients, level }: Regression): Table {
  return {
    kind: "table",
    name: "coefficients",
    columns: [
      { header: "Predictor" },
      { header: "Estimate", format: 3 },
      { header: "SE", format: 3 },
      ...intervalColumns(level),
      { header: "z" },
      { header: "p", format: "p" },
    ],
    rows: Object.entries(coefficients).map(
      ([name, { estimate, standardError, low, high, z, p }]) => [
        name,
        estimate,
        standardError,
        low,
        high,
        z,
        p,
      ],
    ),
  };
}

function coefficientsFigure({ coefficients, success, level }: Regression): FigureBlock {
  const rows = Object.entries(coefficients).flatMap(([name, { estimate, low, high }]) =>
    estimate === null ? [] : [{ name, estimate, low, high }],
  );
  return {
    kind: "figure",
    name: "coefficients",
    caption: `The coefficients, with ${levelLabel(level)} intervals where they exist.`,
    figure: { type: "intervals", x: { label: `Log odds of ${success}` }, rows },
  };
}

export function regressionMethods({ randomEffects, dropOne }: Regression, formula: string): string {
  const mixed = Object.keys(randomEffects).length > 0;
  const tests = dropOne
    ? ` Terms were also tested by likelihood ratios${mixed ? ", with p corrected for a variance's bound at 0" : ""}.`
    : "";
  return `A ${mixed ? "mixed-effects " : ""}logistic regression, ${formula}, was fitted by maximum likelihood${mixed ? " (Laplace approximation)" : ""}, with treatment contrasts and Wald intervals.${tests}`;
}
