import { constraintLabel } from "@harmonia/comparatives";
import { weightsByName } from "@harmonia/core/authoring";
import { type Cell, formatCell, type Table } from "@harmonia/report";
import type { Learning } from "../analyses/learning.js";
import { predictors } from "../analyses/predictors.js";
import type { Regression } from "../analyses/regression.js";
import type { Band } from "../analyses/words.js";
import type { Claim } from "../claims/claim.js";
import { paper, paperWeights } from "../paper.js";

const headed = (...headers: string[]): Table["columns"] => headers.map((header) => ({ header }));

export function weightsBesidePaper(learning: readonly Learning[], runs: number): Table {
  const [{ grammar, settings }] = learning;
  const shown = runs > 1 ? learning : learning.slice(1);
  const spread = ({ weights }: Learning, name: string): Cell => {
    const { mean, sd } = weights[name];
    return sd === null ? mean : `${formatCell(mean)} ± ${formatCell(sd)}`;
  };
  return {
    kind: "table",
    caption: `Weights beside the paper's (8)${runs > 1 ? `: the first run, and mean ± SD of ${runs}` : ""}`,
    columns: headed(
      "Constraint",
      "Name",
      "Paper",
      `Seed ${settings.seed}`,
      ...shown.map(({ name }) => name),
    ),
    rows: Array.from(weightsByName(grammar), ([name, weight]) => [
      constraintLabel(name),
      name,
      paperWeights.get(name) ?? null,
      weight,
      ...shown.map((each) => spread(each, name)),
    ]),
  };
}

export function bandsTable({ name, bands }: Learning): Table {
  return {
    kind: "table",
    caption: `UR constraints and mean error in P(-er) by frequency (${name})`,
    columns: [
      { header: "Tokens" },
      { header: "Adjectives", format: "count" },
      { header: "With a UR constraint", format: "percent" },
      { header: "Median weight", format: 1 },
      { header: "Error", format: 3 },
      { header: "Grammar alone", format: 3 },
    ],
    rows: bands.map((band) => [
      bandLabel(band),
      band.adjectives,
      band.urShare,
      band.medianWeight,
      band.error,
      band.grammarOnlyError,
    ]),
  };
}

function bandLabel({ from, to }: Band): string {
  const count = (tokens: number): string => formatCell(tokens, "count");
  if (to === null) return `${count(from)}+`;
  return from === 0 ? count(to - 1) : `${count(from)}–${count(to - 1)}`;
}

export function regressionTable({ mixed, fixed, words, minTokens }: Regression): Table {
  const terms = Object.entries({ "(Intercept)": { label: "(Intercept)" }, ...predictors });
  const inPaper = new Map(Object.entries(paper.coefficients));
  const shown = terms.filter(([name]) => inPaper.has(name) || name in mixed.coefficients);
  const rows = shown.map(([name, { label }]): Cell[] => {
    const printed = inPaper.get(name);
    const cells = ({ coefficients }: Regression["mixed"]): Cell[] => {
      const { estimate = null, standardError = null, p = null } = coefficients[name] ?? {};
      return [estimate, standardError, p];
    };
    return [
      label,
      ...cells(mixed),
      printed?.mixed ?? null,
      ...cells(fixed),
      printed?.fixed ?? null,
    ];
  });
  const whole = (value: number): string => formatCell(Math.round(value), "count");
  const model = (header: string): Table["columns"] => [
    ...headed(header, "SE"),
    { header: "p", format: "p" },
    { header: "Paper" },
  ];
  return {
    kind: "table",
    caption: `Regression (4) on ${whole(words.length)} adjectives with ${minTokens}+ tokens in each form (the paper had ${paper.stems}); positive favours more`,
    columns: [{ header: "Predictor" }, ...model("Mixed β"), ...model("Fixed β")],
    rows: [
      ...rows,
      [
        "Log-likelihood",
        whole(mixed.logLikelihood),
        "",
        "",
        whole(paper.logLikelihood.mixed),
        whole(fixed.logLikelihood),
        "",
        "",
        whole(paper.logLikelihood.fixed),
      ],
    ],
  };
}

export function claimsTable(claims: readonly Claim[], { criteria = false } = {}): Table {
  return {
    kind: "table",
    caption: "The paper's claims",
    columns: headed(
      "Item",
      "About",
      "Claim",
      ...(criteria ? ["It holds if"] : []),
      "Measured here",
      "Verdict",
    ),
    rows: claims.map(({ source, about, claim, criterion, measured, verdict }) => [
      source,
      about,
      claim,
      ...(criteria ? [criterion] : []),
      measured,
      verdict,
    ]),
  };
}
