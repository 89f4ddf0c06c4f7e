import type { Diagnostic } from "@harmonia/core";
import { counted } from "@harmonia/core/authoring";
import type { Block, FigureBlock, Table } from "@harmonia/report";
import { diagnosticNotes, formatCell } from "@harmonia/report";
import { intervalColumns, levelLabel } from "../shared/confidence.js";

type Maybe = number | null;

/** What `regress` returns, as far as it is shown. */
export interface RegressionView {
  success: string;
  rows: number;
  tokens: number;
  coefficients: Record<
    string,
    Record<"estimate" | "standardError" | "z" | "p" | "low" | "high", Maybe>
  >;
  randomEffects: Record<string, { sd: number; levels: number }>;
  logLikelihood: number;
  aic: number;
  bic: number;
  level: number;
  dropOne?: Record<string, { chiSquare: number; degrees: number; p: number }>;
  diagnostics: Diagnostic[];
}

export function regressionBlocks(fit: RegressionView): Block[] {
  const { success, rows, tokens, logLikelihood, aic, bic, dropOne } = fit;
  const text = `Log odds of ${success}, from ${counted(rows, "row")} and ${counted(tokens, "token")}. Log-likelihood ${formatCell(logLikelihood, 3)}, AIC ${formatCell(aic, 1)}, BIC ${formatCell(bic, 1)}.`;
  const blocks: Block[] = [{ kind: "paragraph", text }, coefficientsTable(fit)];
  const groups = Object.entries(fit.randomEffects);
  if (groups.length > 0) {
    blocks.push({
      kind: "table",
      caption: "Random intercepts",
      columns: [
        { header: "Group" },
        { header: "Levels", format: "count" },
        { header: "SD", format: 3 },
      ],
      rows: groups.map(([name, { levels, sd }]) => [name, levels, sd]),
    });
  }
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
  return [...blocks, coefficientsFigure(fit), diagnosticNotes(fit.diagnostics)];
}

function coefficientsTable({ coefficients, level }: RegressionView): Table {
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

function coefficientsFigure({ coefficients, success, level }: RegressionView): FigureBlock {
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

export function regressionMethods(
  { randomEffects, dropOne }: RegressionView,
  formula: string,
): string {
  const mixed = Object.keys(randomEffects).length > 0;
  const tests = dropOne
    ? ` Terms were also tested by likelihood ratios${mixed ? ", with p halved for a variance" : ""}.`
    : "";
  return `A ${mixed ? "mixed-effects " : ""}logistic regression, ${formula}, was fitted by maximum likelihood${mixed ? " (Laplace approximation)" : ""}, with treatment contrasts and Wald intervals.${tests}`;
}
