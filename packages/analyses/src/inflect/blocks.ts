import { counted } from "@harmonia/core/authoring";
import type {
  HeldOutScore,
  Island,
  LeftOut,
  Prediction,
} from "@harmonia/learner-minimal-generalization";
import { type Block, type Column, correlationsTable, type Table } from "@harmonia/report";
import type { Result } from "./result.js";

const PREVIEW = 40;
const RULE_COLUMNS: Column[] = [
  { header: "Confidence", format: 3 },
  { header: "Hits", format: "count" },
  { header: "Scope", format: "count" },
];

export function inflectionBlocks(result: Result): Block[] {
  const { pairs, predictions, ratings, islands, leaveOneOut, phonology, weights, leftOut } = result;
  const repairs = phonology.map(({ from, to }) => `${from} → ${to}`).join(", ");
  const blocks: (Block | false | undefined)[] = [
    { kind: "paragraph", text: `Rules were learned from ${counted(pairs, "pair")}.` },
    predictions.length > 0 && predictionsTable(predictions),
    predictions.some(({ rule }) => rule) && rulesTable(predictions),
    ratings && correlationsTable(ratings.items, Object.entries(ratings.correlations)),
    islands && (islands.length > 0 ? islandsTable(islands) : NO_ISLANDS),
    leaveOneOut && exceptionsTable(leaveOneOut),
    islands && repairs !== "" && { kind: "paragraph", text: `Learned phonology: ${repairs}.` },
    {
      kind: "table",
      caption: "Weights of the MaxEnt model",
      columns: [{ header: "Constraint" }, { header: "Weight" }],
      rows: Object.entries(weights),
      preview: predictions.length > 0 ? 0 : undefined,
    },
    leftOut.length > 0 && leftOutTable(leftOut),
    {
      kind: "notes",
      items: [...legend(result), ...result.diagnostics.map(({ message }) => message)],
    },
  ];
  return blocks.filter((block) => !!block);
}

function legend({ predictions, islands = [] }: Result): string[] {
  const lines = [
    predictions.length > 0 &&
      "Score predicts speakers' ratings: higher is better. Probability is the chance that the stem takes that form.",
    predictions.length + islands.length > 0 &&
      "A rule's scope is the number of known words that it fits, and its hits are those that it gets right. Confidence is about the share of hits, marked down if the words are few.",
    predictions.some(({ analogy }) => analogy !== null) &&
      "Analogy is the share of similar known words that change in the same way.",
  ];
  return lines.filter((line) => line !== false);
}

const NO_ISLANDS: Block = {
  kind: "paragraph",
  text: "There are no islands of reliability: no change does better in some context than in general.",
};

/** What is saved as CSV. */
export function mainTable({ predictions, leaveOneOut, islands = [] }: Result): Table {
  if (predictions.length === 0)
    return leaveOneOut ? exceptionsTable(leaveOneOut) : islandsTable(islands);
  const { columns, rows } = predictionsTable(predictions);
  return {
    kind: "table",
    columns: [...columns, ...WORDS_COLUMNS],
    rows: rows.map((row, at) => [...row, ...wordsOf(predictions[at])]),
  };
}

const WORDS_COLUMNS: Column[] = [{ header: "Rule" }, { header: "For" }, { header: "Against" }];

function wordsOf(row: Pick<Prediction, "rule" | "for" | "against">): (string | null)[] {
  return [row.rule, row.for.join(", ") || null, row.against.join(", ") || null];
}

function predictionsTable(predictions: readonly Prediction[]): Table {
  const hasAnalogy = predictions.some(({ analogy }) => analogy !== null);
  const isRated = predictions.some(({ rating }) => rating !== undefined);
  return {
    kind: "table",
    caption: "Predictions",
    columns: [
      { header: "Stem" },
      { header: "Form" },
      { header: "Score" },
      { header: "Probability" },
      ...RULE_COLUMNS,
      ...(hasAnalogy ? [{ header: "Analogy", format: 3 }] : []),
      ...(isRated ? [{ header: "Rating" }] : []),
    ],
    rows: predictions.map((row) => [
      ...[row.input, row.output, row.score, row.probability, row.confidence, row.hits, row.scope],
      ...(hasAnalogy ? [row.analogy] : []),
      ...(isRated ? [row.rating ?? null] : []),
    ]),
    preview: PREVIEW,
  };
}

function rulesTable(predictions: readonly Prediction[]): Table {
  return {
    kind: "table",
    caption: "Each form's best rule, with known words for and against it",
    name: "rules",
    columns: [{ header: "Form" }, ...WORDS_COLUMNS],
    rows: predictions.filter(({ rule }) => rule).map((row) => [row.output, ...wordsOf(row)]),
    preview: PREVIEW,
  };
}

function islandsTable(islands: readonly Island[]): Table {
  return {
    kind: "table",
    caption: "Islands of reliability",
    columns: [
      { header: "Rule" },
      ...RULE_COLUMNS,
      { header: "In general", format: 3 },
      { header: "For" },
    ],
    rows: islands.map((row) => [
      row.rule,
      row.confidence,
      row.hits,
      row.scope,
      row.general,
      row.for.join(", "),
    ]),
    preview: PREVIEW,
  };
}

function exceptionsTable(scores: readonly HeldOutScore[]): Table {
  const exceptions = scores.filter(({ isException }) => isException);
  return {
    kind: "table",
    name: "exceptions",
    caption: `Exceptions: ${exceptions.length} of ${counted(scores.length, "pair")}, each scored as if it were new`,
    columns: [
      { header: "Stem" },
      { header: "Form" },
      { header: "Confidence", format: 3 },
      { header: "Expected" },
      { header: "Its confidence", format: 3 },
    ],
    rows: exceptions.map((row) => [
      row.input,
      row.output,
      row.confidence,
      row.rival,
      row.rivalConfidence,
    ]),
    preview: PREVIEW,
  };
}

function leftOutTable(leftOut: readonly LeftOut[]): Table {
  return {
    kind: "table",
    name: "left-out",
    caption: `Left out: ${counted(leftOut.length, "item")}`,
    columns: [{ header: "Stem" }, { header: "Form" }, { header: "Why" }],
    rows: leftOut.map(({ input, output, reason }) => [input || null, output || null, reason]),
    preview: 10,
  };
}
