import { counted, weightsByName } from "@harmonia/core/authoring";
import type { Block, Chart, FigureBlock, Point, Table } from "@harmonia/report";
import { formatCell } from "@harmonia/report";
import type {
  CrossValidation,
  Difference,
  FrequencyMatching,
  ModelFit,
  Score,
  SetComparison,
  SigmaChoice,
} from "@harmonia/stats";
import { testColumns } from "../shared/tests.js";
import { criteriaFigure } from "./figures.js";

type Scored = { name: string } & Omit<Score, "sampling">;
type HeldOut = { name: string } & Omit<CrossValidation, "diagnostics"> & Difference;

export function setComparisonBlocks({
  observations,
  overdispersion,
  sets,
  tests,
  best,
  matching,
}: Omit<SetComparison, "diagnostics">): Block[] {
  const q = overdispersion ? "Q" : "";
  const divided = overdispersion
    ? ` They divide the log-likelihood by ${formatCell(overdispersion.inflation, 1)}, for overdispersion.`
    : "";
  const shown = testColumns(tests, Boolean(overdispersion), true);
  const lowest = sets.reduce((least, { aic }) => Math.min(least, aic), Infinity);
  const criteria: Table = {
    kind: "table",
    name: "criteria",
    caption: `MaxEnt fits to ${counted(observations, "observation")}. Lower ${q}AIC and ${q}BIC are better.${divided}`,
    columns: [
      { header: "Constraints" },
      { header: "Parameters", format: 0 },
      ...["Log-likelihood", `${q}AIC`, `Δ${q}AIC`, `${q}AICc`, `${q}BIC`].map((header) => ({
        header,
      })),
    ],
    preview: 25,
    rows: sets
      .toSorted((a, b) => Math.round(100 * (a.aic - b.aic)))
      .map(({ name, parameters, logLikelihood, aic, aicc, bic }) => [
        name,
        parameters,
        logLikelihood,
        aic,
        aic - lowest,
        aicc,
        bic,
      ]),
  };
  const ratios: Table = {
    kind: "table",
    caption: "Likelihood-ratio tests. A small p says that the larger set is needed.",
    columns: [{ header: "Smaller" }, { header: "Larger" }, ...shown.columns],
    preview: 25,
    rows: tests.map((test) => [test.smaller, test.larger, ...shown.cells(test)]),
  };
  const bins: Table = {
    kind: "table",
    caption: `Frequency matching for the lowest ${q}AIC (${best}): ${matching.correlation === null ? "no correlation, as the predictions or the data do not vary" : `r = ${formatCell(matching.correlation, 3)}`}, mean error ${formatCell(matching.meanError, 3)}`,
    columns: [
      { header: "Probability" },
      { header: "Forms", format: "count" },
      { header: "Predicted", format: 3 },
      { header: "Observed", format: 3 },
    ],
    rows: matching.bins.map(({ from, to, forms, predicted, observed }) => [
      `${from.toFixed(1)}–${to.toFixed(1)}`,
      forms,
      predicted,
      observed,
    ]),
  };
  return [
    criteria,
    ...(tests.length > 0 ? [ratios] : []),
    bins,
    criteriaFigure(sets, `${q}AIC`),
    matchingFigure([{ name: best, matching }]),
  ];
}

export function modelComparisonBlocks(models: readonly ModelFit[], floor: number): Block[] {
  const scores = scoreTable("Model", "Fit to the data", models, String(floor));
  scores.columns.push(
    { header: "Sampling error" },
    { header: "r", format: 3 },
    { header: "Mean error", format: 4 },
  );
  models.forEach(({ sampling, matching }, at) => {
    scores.rows[at].push(sampling?.standardError ?? null, matching.correlation, matching.meanError);
  });
  const values = models.map(({ grammar }) => weightsByName(grammar));
  const weights: Table = {
    kind: "table",
    caption: "Weights and ranking values, each on its model's own scale",
    columns: [{ header: "Constraint" }, ...models.map(({ name }) => ({ header: name }))],
    rows: [...values[0].keys()].map((name) => [
      name,
      ...values.map((each) => each.get(name) ?? null),
    ]),
  };
  return [scores, weights, matchingFigure(models)];
}

export function heldOutTable(results: readonly HeldOut[], how: string): Table {
  const floor = "what the training tokens can support";
  const table = scoreTable("Trained with", `Cross-validation, ${how}`, results, floor);
  if (results.length < 2) return table;
  table.columns.push({ header: "From the best" }, { header: "SE" });
  results.forEach(({ difference, standardError }, at) => {
    table.rows[at].push(difference, standardError);
  });
  return table;
}

export function sigmaBlocks(
  { sigma, trials }: Omit<SigmaChoice, "diagnostics">,
  how: string,
): Block[] {
  const named = trials.map((trial) => ({ name: `σ = ${trial.sigma}`, ...trial.heldOut }));
  const points = trials.flatMap(({ sigma: x, heldOut: { logLikelihood: y } }) =>
    y === null ? [] : [{ x, y }],
  );
  const figure: Chart = {
    type: "chart",
    x: { label: "σ", log: true },
    y: { label: "Held-out log-likelihood" },
    series: [{ name: "Held out", mark: "line", points }],
  };
  return [
    { kind: "paragraph", text: `The held-out data are likeliest with σ = ${sigma}.` },
    heldOutTable(named, how),
    {
      kind: "figure",
      name: "sigma",
      caption: "Held-out log-likelihood by the width of the prior.",
      figure,
    },
  ];
}

/** The floored likelihood is shown only where some row has no true one. */
function scoreTable(first: string, title: string, rows: readonly Scored[], floor: string): Table {
  const missed = rows.some(({ missedTokens }) => missedTokens > 0);
  const columns: Table["columns"] = missed
    ? [{ header: "Tokens never produced", format: "count" }, { header: "Floored" }]
    : [{ header: "Per token", format: 4 }];
  return {
    kind: "table",
    caption: `${title}. Nearer 0 is better.${missed ? ` "Floored" counts every probability as at least ${floor}, and is only a guide.` : ""}`,
    columns: [{ header: first }, { header: "Log-likelihood" }, ...columns],
    rows: rows.map(({ name, tokens, logLikelihood, missedTokens, flooredLogLikelihood }) => [
      name,
      logLikelihood,
      ...(missed ? [missedTokens, flooredLogLikelihood] : [(logLikelihood as number) / tokens]),
    ]),
  };
}

function matchingFigure(
  fits: readonly { name: string; matching: FrequencyMatching }[],
): FigureBlock {
  const points = ({ bins }: FrequencyMatching): Point[] =>
    bins.map(({ predicted, observed }) => ({ x: predicted, y: observed }));
  return {
    kind: "figure",
    name: "frequency-matching",
    caption:
      "Observed against predicted frequency, with the forms grouped by predicted probability.",
    figure: {
      type: "chart",
      x: { label: "Predicted probability", domain: [0, 1] },
      y: { label: "Observed proportion", domain: [0, 1] },
      series: fits.map(({ name, matching }) => ({ name, mark: "dot", points: points(matching) })),
      diagonal: true,
    },
  };
}
