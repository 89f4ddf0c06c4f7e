import { type Dataset, type Grammar, InputError } from "@harmonia/core";
import {
  addDefinedConstraints,
  counted,
  distribution,
  evaluatorOf,
  harmonies,
  selectTableaux,
  toWeighting,
} from "@harmonia/core/authoring";
import type { Block, TableauBlock } from "../document.js";
import { candidateLabels, constraintColumns } from "../tableau/columns.js";
import { comparativeRows } from "../tableau/comparative.js";
import { eliminate } from "../tableau/elimination.js";
import { type MarkStyle, writeMarks } from "../tableau/marks.js";
import { measuresOf } from "../tableau/measures.js";

export interface TableauOptions {
  /** Without one, the columns keep the data's order and the commonest form is the winner. */
  grammar?: Grammar;
  /** Indices into the data. By default all. */
  tableaux?: readonly number[];
  /** The most tableaux to show. A paragraph says how many more there are. */
  limit?: number;
  /** `comparative` has a row for each winner–loser pair, marked W and L. */
  form?: "violations" | "comparative";
  /** By default numbers under a weighted grammar, and stars otherwise. */
  marks?: MarkStyle;
  shortNames?: boolean;
  /** Leaves out of each tableau the constraints that none of its candidates violates. */
  omitUnviolated?: boolean;
  caption?: string;
}

/** Tableaux as the field prints them. */
export function tableauBlocks(all: Dataset, options: TableauOptions = {}): Block[] {
  const { grammar, limit, caption, tableaux = [...all.tableauWord.keys()] } = options;
  const stranger = tableaux.find((tableau) => all.tableauWord[tableau] === undefined);
  if (stranger !== undefined) {
    const last = all.tableauWord.length - 1;
    throw new InputError(`There is no tableau ${stranger}. They are numbered from 0 to ${last}.`);
  }
  const chosen = selectTableaux(all, tableaux.slice(0, limit));
  const data = grammar ? addDefinedConstraints(chosen, grammar) : chosen;
  const ranks = grammar !== undefined && evaluatorOf(grammar.model).ranks;
  const style = options.marks ?? (grammar && !ranks ? "numbers" : "stars");
  const weighting = grammar && toWeighting(data, grammar);
  const harmony = grammar && !ranks ? harmonies(data, grammar) : undefined;
  const probability = grammar && distribution(data, grammar).logCandidate.map(Math.exp);
  const measures = measuresOf(data, grammar, harmony, probability);
  const possible = ranks ? withoutNoise(data, grammar) : undefined;
  // Under strict ranking with no noise, the values say no more than the order does.
  const showWeights = grammar !== undefined && grammar.model.id !== "ot";

  const blocks = Array.from(data.tableauWord, (word, tableau): TableauBlock => {
    const first = data.tableauStart[tableau];
    const labels = candidateLabels(data, tableau);
    let columns = constraintColumns(data, tableau, weighting, options.shortNames);
    if (options.omitUnviolated) columns = columns.filter(({ counts }) => counts.some(Boolean));
    if (ranks) columns.sort((a, b) => (b.weight ?? 0) - (a.weight ?? 0));
    const winners =
      possible?.slice(first, first + labels.length) ??
      highest(labels.map((_, at) => harmony?.[first + at] ?? attested(data, first + at)));
    const contest = ranks ? eliminate(columns, winners) : undefined;
    const constraints = columns.map(({ name, weight }, at) => ({
      name,
      ...(showWeights && { weight }),
      ...(ranks && weight === columns[at - 1]?.weight && { unranked: true }),
    }));
    const frame = { kind: "tableau" as const, caption, input: data.words[word], constraints };
    if (options.form === "comparative") {
      const candidates = comparativeRows(data, tableau, columns, labels, winners);
      return { ...frame, measures: [], candidates };
    }
    return {
      ...frame,
      measures: measures.map(({ header, format }) => ({ header, format })),
      candidates: labels.map((label, at) => ({
        label,
        winner: winners[at],
        marks: columns.map(({ counts }, column) =>
          writeMarks(counts[at], style, contest?.[at].fatal.get(column)),
        ),
        shadedFrom: contest?.[at].shadedFrom,
        measures: measures.map(({ values }) => values[first + at]),
      })),
    };
  });

  const more = tableaux.length - blocks.length;
  if (more === 0) return blocks;
  const text = `… and ${counted(more, "more tableau", "more tableaux")}`;
  return [...blocks, { kind: "paragraph", text }];
}

/** Whether each row can win when the ranking values are taken as they stand. */
function withoutNoise(data: Dataset, grammar: Grammar): boolean[] {
  const { logCandidate } = distribution(data, { ...grammar, model: { id: "ot" } });
  return Array.from(logCandidate, Number.isFinite);
}

/** A form that was never heard cannot be the commonest. */
function attested(data: Dataset, row: number): number {
  return data.counts[data.rowSurface[row]] || -Infinity;
}

/** Scores that differ only by rounding are tied. */
function highest(scores: number[]): boolean[] {
  const best = scores.reduce((a, b) => Math.max(a, b));
  return scores.map((score) => score > -Infinity && best - score <= 1e-12 * (1 + Math.abs(best)));
}
