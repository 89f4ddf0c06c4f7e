import { type Diagnostic, InputError } from "@harmonia/core";
import { ratingsFromTable } from "@harmonia/corpus";
import type { FormScore } from "@harmonia/learner-phonotactic";
import type { Host } from "../host.js";
import { loadList, loadTable } from "../inputs/table.js";
import type { Options } from "./options.js";
import type { RatedItem, RatingsResult } from "./result.js";

/** The mean rating of each item. A table of two columns may have any headings, or none. */
export async function loadRatings(
  host: Host,
  file: string,
  options: Options,
): Promise<{ items: RatedItem[]; notes: Diagnostic[] }> {
  const headed = await loadTable(host, file, { encoding: options.encoding });
  const isPair = headed.header.length === 2;
  const table =
    isPair && /^-?[\d.,]+$/.test(headed.header[1]) ? await loadList(host, file) : headed;
  const [form, rating] = isPair && table.isNumeric(1) ? table.header : [];
  const { ratings, notes } = ratingsFromTable(table, {
    formColumn:
      options.formColumn ?? form ?? table.header[table.find("form", "transcription") ?? -1],
    ratingColumn: options.ratingColumn ?? rating,
  });
  const items = new Map<string, RatedItem>();
  for (const { output, item: named, rating: value } of ratings) {
    const item = named || output;
    const key = `${item}\t${output}`;
    const known = items.get(key) ?? { item, form: output, rating: 0, judgements: 0 };
    items.set(key, known);
    known.rating += (value - known.rating) / ++known.judgements;
  }
  if (items.size < 3)
    throw new InputError(
      `A correlation needs at least 3 rated items, and ${file} has ${items.size}.`,
    );
  return { items: [...items.values()], notes };
}

export async function correlateRatings(
  items: readonly RatedItem[],
  scores: readonly FormScore[],
  baselines: ReadonlyMap<string, number[]>,
): Promise<RatingsResult> {
  const { correlate } = await import("@harmonia/stats");
  const means = items.map(({ rating }) => rating);
  const measures = (["score", "logProbability", "harmony"] as const).map(
    (name): [string, number[]] => [name, scores.map((each) => each[name] ?? Number.NaN)],
  );
  return {
    items: items.map((item, at) => {
      const { score, harmony, logProbability } = scores[at];
      return { ...item, score, harmony, logProbability };
    }),
    correlations: Object.fromEntries(
      [...measures, ...baselines].map(([name, values]) => [name, correlate(values, means)]),
    ),
  };
}
