import { counted } from "@harmonia/core/authoring";
import {
  DEFAULT_TIER,
  type FormScore,
  type HeldOutLikelihood,
} from "@harmonia/learner-phonotactic";
import {
  type Block,
  type Column,
  correlationsTable,
  diagnosticNotes,
  formatCell,
  type Table,
} from "@harmonia/report";
import type { Found, RatingsResult, Result, Scored } from "./result.js";

const SHOWN_ROWS = 40;
const MOST_LABELS = 12;

export function phonotacticsBlocks(result: Result): Block[] {
  const { origin, scores, ratings, generated, heldOut, diagnostics } = result;
  const hasMore = scores.length > 0 || !!ratings || !!generated;
  // Beside other results, constraints are shown in full only if they are what the user asked about.
  const preview = hasMore
    ? { weighed: undefined, learned: 10, given: 0, english: 0 }[origin]
    : SHOWN_ROWS;
  return [
    { kind: "paragraph", text: summary(result) },
    { ...constraintsTable(result), preview },
    ...(heldOut ? [heldOutTable(heldOut)] : []),
    ...(scores.length > 0 ? [{ ...scoresTable(scores, 3), preview: 100 }] : []),
    ...(ratings ? ratingsBlocks(ratings) : []),
    ...(generated
      ? [{ ...scoresTable(generated, 0), name: "new-words", caption: "New words" }]
      : []),
    diagnosticNotes(diagnostics),
  ];
}

function summary({ origin, grammar: { constraints, learned, inventory }, fit }: Found): string {
  const tiers = [...new Set(constraints.map(({ tier }) => tier))].filter(
    (tier) => tier !== DEFAULT_TIER,
  );
  const words = counted(learned?.words.length ?? 0, "form");
  const source = {
    learned: `learned from ${words} with ${counted(inventory.length, "segment")}`,
    weighed: `weighed on ${words}, with log likelihood ${formatCell(fit?.logLikelihood ?? null)}`,
    given: "with their weights as given",
    english: `learned from ${words} of the CMU Pronouncing Dictionary`,
  }[origin];
  return `${counted(constraints.length, "constraint")}, ${source}.${tiers.length > 0 ? ` Tiers: ${tiers.join("; ")}.` : ""}`;
}

function constraintsTable({ grammar: { constraints }, fit, origin }: Found): Table {
  const more: Column[] = fit
    ? [
        { header: "Standard error", format: 3 },
        { header: "Observed", format: "count" },
        { header: "Expected", format: 1 },
      ]
    : [];
  const isOurs = origin === "learned" || origin === "english";
  return {
    kind: "table",
    name: "constraints",
    caption: isOurs ? "Constraints, heaviest first" : "Constraints",
    columns: [{ header: "Constraint" }, { header: "Weight", format: 3 }, ...more],
    rows: (isOurs ? constraints.toSorted((a, b) => b.weight - a.weight) : constraints).map(
      ({ name, weight }, at) => [
        name,
        weight,
        ...(fit ? [fit.standardErrors[at], fit.observed[at], fit.expected[at]] : []),
      ],
    ),
  };
}

/** With up to `most` of each form's violations. */
export function scoresTable(scores: readonly Scored[], most = Infinity): Table {
  const labelled = scores.some(({ label }) => label);
  const baselines = Object.keys(scores[0]?.baselines ?? {});
  const reasons = ({ violations }: FormScore): string =>
    violations
      .slice(0, most)
      .map(
        ({ constraint, count, penalty }) =>
          `${constraint}${count > 1 ? ` ×${count}` : ""} (${formatCell(penalty, 1)})`,
      )
      .join("; ");
  const headers = [
    "Form",
    ...(labelled ? ["Label"] : []),
    "Score",
    "Harmony",
    "Log probability",
    "Neighbours",
    ...baselines.map(labelOf),
    ...(most > 0 ? [most < Infinity ? "Heaviest violations" : "Violations"] : []),
  ];
  return {
    kind: "table",
    name: "scores",
    caption: "Scores (higher is better)",
    columns: headers.map((header) => ({ header, format: header === "Neighbours" ? "count" : 2 })),
    rows: scores.map((each) => [
      each.form,
      ...(labelled ? [each.label ?? ""] : []),
      each.score,
      each.harmony,
      each.logProbability,
      each.neighbours,
      ...Object.values(each.baselines ?? {}),
      ...(most > 0 ? [reasons(each)] : []),
    ]),
  };
}

function heldOutTable(models: readonly HeldOutLikelihood[]): Table {
  return {
    kind: "table",
    name: "held-out",
    caption: "Log probability of a held-out word (higher is better)",
    columns: [
      { header: "Model" },
      ...["Mean", "Behind the grammar", "Standard error"].map((header) => ({ header, format: 3 })),
    ],
    rows: models.map(({ model, logLikelihood, standardError }, at) => [
      labelOf(model),
      logLikelihood,
      at > 0 ? models[0].logLikelihood - logLikelihood : null,
      standardError,
    ]),
  };
}

function ratingsBlocks({ items, correlations }: RatingsResult): Block[] {
  const points = items
    .toSorted((a, b) => a.score - b.score)
    .map(({ item, score, rating }, at) => ({
      x: score,
      y: rating,
      label: at < MOST_LABELS ? item : undefined,
    }));
  return [
    correlationsTable(
      items.length,
      Object.entries(correlations).map(([name, found]) => [labelOf(name), found]),
    ),
    {
      kind: "table",
      name: "rated-items",
      caption: "Rated items, lowest first",
      columns: ["Item", "Form", "Rating", "Score"].map((header) => ({ header })),
      rows: items
        .toSorted((a, b) => a.rating - b.rating)
        .map(({ item, form, rating, score }) => [item, form, rating, score]),
      preview: 10,
    },
    {
      kind: "figure",
      name: "ratings",
      caption: "Mean rating against score, a point for each item.",
      figure: {
        type: "chart",
        x: { label: "Score" },
        y: { label: "Mean rating" },
        series: [{ name: "Items", mark: "dot", points }],
      },
    },
  ];
}

/** "logProbability" is "Log probability". */
function labelOf(name: string): string {
  return (
    name[0].toUpperCase() +
    name.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
  );
}
