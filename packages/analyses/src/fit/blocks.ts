import { counted } from "@harmonia/core/authoring";
import type { Block, Cell, Column, FigureBlock, Table } from "@harmonia/report";
import type { Analysis, Bootstrap } from "@harmonia/stats";
import { intervalColumns, levelLabel } from "../shared/confidence.js";
import { overdispersionMethods, testColumns } from "../shared/tests.js";

import { variationBlocks, variationMethods } from "./variation.js";

/** The settings that a methods section reports. */
export interface FitChoices {
  sigma?: number;
  mean?: number;
  l1?: number;
  negative?: boolean;
  fix?: readonly string[];
  priors?: readonly unknown[];
  lexical?: boolean;
  lexicalSigma?: number;
  weightBy?: string;
}

/** Diagnostics that are repeated beside the weights that they concern. */
const REMARKS = new Map([
  ["unbounded", "unbounded"],
  ["set-by-prior", "set by the prior"],
  ["confounded", "confounded"],
  ["inert", "inert"],
  ["at-bound", "held at 0"],
]);

/** The weights with all that is known of them. `grammarBlocks` puts these among the predictions. */
export function fitBlocks(fit: Analysis): Block[] {
  const { combinations } = fit;
  const blocks: Block[] = [inferenceTable(fit)];
  if (combinations.length > 0) blocks.push(sumsTable(fit));
  blocks.push(...variationBlocks(fit));
  if (fit.bootstrap) blocks.push(bootstrapTable(fit.bootstrap, fit));
  return [...blocks, weightsFigure(fit)];
}

function sumsTable({ combinations }: Analysis): Table {
  const prior = combinations.some(({ underPrior }) => underPrior !== undefined);
  return {
    kind: "table",
    caption: "Sums of weights that the data fix",
    columns: [
      { header: "Sum" },
      ...["Value", "SE", ...(prior ? ["Under the prior"] : [])].map((header) => ({
        header,
        format: 3,
      })),
    ],
    rows: combinations.map(({ label, estimate, standardError, underPrior }) => [
      label,
      estimate,
      standardError,
      ...(prior ? [underPrior ?? null] : []),
    ]),
    preview: 8,
  };
}

function inferenceTable({
  grammar,
  standardErrors,
  intervals,
  level,
  dropOne,
  overdispersion,
  diagnostics,
}: Analysis): Table {
  const remarks = new Map<string, Set<string>>();
  for (const { kind, constraints } of diagnostics) {
    const remark = REMARKS.get(kind);
    for (const name of remark ? constraints : [])
      remarks.set(name, (remarks.get(name) ?? new Set<string>()).add(remark as string));
  }
  const tests = new Map(Object.entries(dropOne ?? {}));
  const anyErrors = Object.values(standardErrors).some((error) => error !== null);
  const columns: Column[] = [{ header: "Constraint" }, { header: "Weight", format: 3 }];
  if (anyErrors) columns.push({ header: "SE", format: 3 }, ...intervalColumns(level));
  const shown = testColumns([...tests.values()], Boolean(overdispersion));
  if (dropOne) columns.push(...shown.columns);
  if (remarks.size > 0) columns.push({ header: "Note" });
  const rows = Object.entries(grammar.weights).map(([name, weight]): Cell[] => [
    name,
    weight,
    ...(anyErrors
      ? [standardErrors[name], intervals[name]?.low ?? null, intervals[name]?.high ?? null]
      : []),
    ...(dropOne ? shown.cells(tests.get(name)) : []),
    ...(remarks.size > 0 ? [[...(remarks.get(name) ?? [])].join(", ")] : []),
  ]);
  return { kind: "table", name: "weights", columns, rows };
}

function bootstrapTable(
  { samples, resample, weights, temperature = {} }: Bootstrap,
  { level }: Analysis,
): Table {
  return {
    kind: "table",
    caption: `Bootstrap: ${counted(samples, "resample")} of the ${unitsInWords(resample)}`,
    columns: [{ header: "Constraint" }, { header: "SE", format: 3 }, ...intervalColumns(level)],
    rows: [
      ...Object.entries(weights),
      ...Object.entries(temperature).map(
        ([name, spread]) => [`temperature ~ ${name}`, spread] as const,
      ),
    ].map(([name, spread]) => [
      name,
      spread?.standardError ?? null,
      spread?.low ?? null,
      spread?.high ?? null,
    ]),
  };
}

function unitsInWords(resample: string): string {
  const units = resample.split(", ");
  return units
    .map((unit) => (["words", "tokens"].includes(unit) ? unit : `levels of ${unit}`))
    .join(" and the ");
}

function weightsFigure({ grammar, intervals, level }: Analysis): FigureBlock {
  const rows = Object.entries(grammar.weights).map(([name, estimate]) => ({
    name,
    estimate,
    low: null,
    high: null,
    ...intervals[name],
  }));
  return {
    kind: "figure",
    name: "weights",
    caption: `The weights, with ${levelLabel(level)} intervals where they exist.`,
    figure: { type: "intervals", x: { label: "Weight" }, rows },
  };
}

export function fitMethods(fit: Analysis, choices: FitChoices): string {
  const {
    sigma,
    mean = 0,
    l1,
    negative,
    fix = [],
    priors = [],
    lexical,
    lexicalSigma = sigma,
  } = choices;
  const show = (value: number): number => Number(value.toPrecision(4));
  const penalties = [
    sigma && `a Gaussian prior (μ = ${mean}, σ = ${show(sigma)}; the penalty is (w − μ)² / 2σ²)`,
    priors.length > 0 && `Gaussian priors on ${counted(priors.length, "named constraint")}`,
    l1 && `an L1 penalty of ${l1}`,
  ].filter(Boolean);
  const details = [
    fix.length > 0 && `with ${fix.join(", ")} held fixed`,
    lexical &&
      `with a constraint for each UR of each word${lexicalSigma ? ` (σ = ${show(lexicalSigma)})` : ""}`,
    ...variationMethods(fit),
    choices.weightBy === "types" && "counting each word equally",
    fit.search &&
      `summing over hidden structure, from ${counted(fit.search.starts, "starting point")}`,
  ];
  const how = penalties.length > 0 ? `under ${penalties.join(" and ")}` : "by maximum likelihood";
  const inference = [
    "Standard errors are from the curvature at the optimum",
    fit.dropOne &&
      `each constraint was tested by a likelihood ratio${negative ? "" : ", with a one-sided p, as weights cannot be negative"}`,
    fit.bootstrap &&
      `the bootstrap drew ${fit.bootstrap.samples} resamples of the ${unitsInWords(fit.bootstrap.resample)}`,
  ];
  const fitted = [
    `${negative ? "MaxEnt" : "Non-negative MaxEnt"} weights were fitted ${how}`,
    ...details,
  ];
  return `${fitted.filter(Boolean).join(", ")}. ${inference.filter(Boolean).join("; ")}.${overdispersionMethods(fit.overdispersion)}`;
}
