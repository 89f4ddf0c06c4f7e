import { type Dataset, type Grammar, type Predictions, predict } from "@harmonia/core";
import { tableauTokens } from "@harmonia/core/authoring";
import { type Block, tableauBlocks } from "@harmonia/report";
import { shortened } from "../results/shorten.js";
import { alphabetically, matcher, pageOf } from "../ui/listing.js";

export type Order = "file" | "alphabet" | "frequency" | "misfit";

export interface Query {
  grammar: Grammar;
  search: string;
  order: Order;
  page: number;
  pageSize: number;
}

export interface Page {
  blocks: Block[];
  /** The tableaux that match the search. */
  matches: number;
  page: number;
  /** Undefined without observations, and null if an attested form is impossible. */
  logLikelihood?: number | null;
  sampled: boolean;
}

let held: Dataset;

/** Keeps tableaux in the worker, so that dragging a weight sends only the grammar. */
export function hold(data: Dataset): void {
  held = data;
}

export function browse({ grammar, search, order, page: wanted, pageSize }: Query): Page {
  const data = held;
  const scores = predict(data, grammar);
  const has = matcher(search);
  const matches = sorted(data, matching(data, has), order, scores);
  const { page, shown: tableaux } = pageOf(matches, wanted, pageSize);
  const omitUnviolated = data.constraints.length > 12;
  const blocks =
    tableaux.length > 0 ? tableauBlocks(data, { grammar, tableaux, omitUnviolated }) : [];
  return {
    blocks: blocks.flatMap((block) => shortened(block, has)),
    matches: matches.length,
    page,
    logLikelihood: data.counts.some(Boolean) ? scores.logLikelihood : undefined,
    sampled: scores.sampling !== null,
  };
}

function matching(data: Dataset, has: (name: string) => boolean): number[] {
  return [...data.tableauWord.keys()].filter(
    (tableau) =>
      has(data.words[data.tableauWord[tableau]]) ||
      data.surfaces.slice(data.surfaceStart[tableau], data.surfaceStart[tableau + 1]).some(has),
  );
}

function sorted(data: Dataset, tableaux: number[], order: Order, scores: Predictions): number[] {
  if (order === "file") return tableaux;
  if (order === "alphabet") {
    const name = (tableau: number): string => data.words[data.tableauWord[tableau]];
    return tableaux.sort((a, b) => alphabetically(name(a), name(b)));
  }
  const key = Float64Array.from(data.tableauWord, (_, tableau) =>
    order === "frequency" ? tableauTokens(data, tableau) : 0,
  );
  if (order === "misfit") {
    for (const { tableau, observed, predicted } of scores.predictions) {
      key[tableau] = Math.max(key[tableau], Math.abs((observed ?? predicted) - predicted));
    }
  }
  return tableaux.sort((a, b) => key[b] - key[a]);
}
