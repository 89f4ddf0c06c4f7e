import type {
  DatasetSize,
  Diagnostic,
  Grammar,
  Prediction,
  ResolvedSettings,
  TracePoint,
} from "@harmonia/core";
import { counted, evaluatorOf, optionLabel } from "@harmonia/core/authoring";
import type { Block, FigureBlock, Table } from "../document.js";
import type { Series } from "../figure.js";
import { formatCell } from "../numbers.js";
import { diagnosticNotes, lexicalTable, weightsTable } from "./grammar.js";
import { observedAgainstPredicted, predictionsTable } from "./predictions.js";
import { wordBlocks } from "./words.js";

export interface ScoredGrammar {
  size: DatasetSize;
  grammar: Grammar;
  logLikelihood: number | null;
  predictions?: readonly Prediction[];
  /** How many forms there are, if the predictions are only the first few, for a terminal. */
  forms?: number;
  diagnostics: readonly Diagnostic[];
}

/** A grammar and how it does on some data. */
export function grammarBlocks(
  { size, grammar, logLikelihood, predictions, forms, diagnostics }: ScoredGrammar,
  weights: Block[] = [weightsTable(grammar)],
): Block[] {
  const scored = size.tokens > 0 && logLikelihood !== null;
  const fit = scored ? ` Log-likelihood ${formatCell(logLikelihood, 3)}.` : "";
  const whole = forms === undefined ? undefined : { forms, tokens: size.tokens };
  return [
    { kind: "paragraph", text: `${sizeInWords(size)}.${fit}` },
    ...weights,
    ...(grammar.lexical.length > 0 ? [lexicalTable(grammar.lexical)] : []),
    ...(predictions && grammar.lexical.length > 0 ? wordBlocks(predictions, grammar.lexical) : []),
    ...(predictions ? [predictionsTable(predictions, whole)] : []),
    ...(predictions && !whole && size.tokens > 0 ? [observedAgainstPredicted(predictions)] : []),
    diagnosticNotes(diagnostics),
  ];
}

function sizeInWords({ tableaux, candidates, constraints, tokens }: DatasetSize): string {
  return [
    counted(tableaux, "tableau", "tableaux"),
    counted(candidates, "candidate"),
    counted(constraints, "constraint"),
    counted(tokens, "token"),
  ].join(", ");
}

export function traceTable(trace: readonly TracePoint[]): Table {
  const names = Object.keys(trace[0]?.weights ?? {});
  const headers = ["step", "errorRate", "urConstraints", ...names.map((name) => `weight:${name}`)];
  return {
    kind: "table",
    columns: headers.map((header) => ({ header })),
    rows: trace.map(({ step, errorRate, urConstraints, weights }) => [
      step,
      errorRate,
      urConstraints,
      ...names.map((name) => weights[name]),
    ]),
  };
}

/** Learning curves: the weights, and the error if the learner makes guesses. */
export function traceFigures(trace: readonly TracePoint[]): FigureBlock[] {
  if (trace.length < 2) return [];
  const weights = Object.keys(trace[0].weights).map(
    (name): Series => ({
      name,
      mark: "line",
      points: trace.map(({ step, weights }) => ({ x: step, y: weights[name] })),
    }),
  );
  const points = trace.flatMap(({ step, errorRate }) =>
    errorRate === null ? [] : [{ x: step, y: errorRate }],
  );
  const errors = overTime("errors-over-time", "Error rate", "The share of wrong guesses", [
    { name: "Errors", mark: "line", points },
  ]);
  return [
    overTime("weights-over-time", "Weight", "The weights", weights),
    ...(points.length > 0 ? [errors] : []),
  ];
}

function overTime(name: string, label: string, subject: string, series: Series[]): FigureBlock {
  return {
    kind: "figure",
    name,
    caption: `${subject} over the course of learning.`,
    figure: { type: "chart", x: { label: "Step" }, y: { label }, series },
  };
}

export function runMethods(
  learner: { id: string; summary?: string },
  { model, steps, seed, options }: ResolvedSettings,
): string {
  const values = Object.entries({ ...model.options, ...options })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `${optionLabel(name)} ${value}`);
  const theory = evaluatorOf(model).summary.split(":")[0];
  return `The learner was ${learner.id}${learner.summary ? ` (${learner.summary})` : ""}, under ${theory}, for up to ${counted(steps, "step")} from seed ${seed}${values.length > 0 ? `, with ${values.join(", ")}` : ""}.`;
}
