import { type Trials, variationColumns, variationOptions } from "@harmonia/stats";
import type { Host } from "../host.js";
import { type Given, pick, withFields } from "../parameters.js";
import { type LoadedTableaux, loadTableaux, type TableauxOptions } from "./tableaux.js";

export const speakerOptions = withFields(variationOptions, { group: "Speakers, words and styles" });

export type TrialsOptions = TableauxOptions & Given<typeof variationOptions>;

export interface LoadedTrials extends LoadedTableaux, Pick<Trials, "labels"> {}

/** Tableaux with every column that the model names. `units` are to be drawn or held out. */
export async function loadTrials(
  host: Host,
  file: string,
  options: TrialsOptions,
  units: readonly string[] = [],
): Promise<LoadedTrials> {
  const { keep, measures } = variationColumns(pick(variationOptions, options));
  const columns = units.flatMap((each) => each.split(",")).map((name) => name.trim());
  const others = columns.filter((name) => name !== "words" && name !== "tokens");
  const needed = { ...options.needed, keep: [...keep, ...others], measures };
  const loaded = await loadTableaux(host, file, { ...options, needed });
  return { ...loaded, labels: loaded.counted?.labels };
}

/** Rows to predict, read as the fitted ones were. Where all share their candidates, they need no outcome. */
export async function loadNewTrials(
  host: Host,
  file: string,
  { where: _, sheet: __, ...options }: TrialsOptions,
  { labels }: LoadedTrials,
): Promise<LoadedTrials> {
  const ownMarks = options.columns?.some((spec) => !spec.includes("@"));
  const unobserved = {
    outcome: undefined,
    count: undefined,
    proportion: undefined,
    candidates: labels,
  };
  const reading = labels && !ownMarks ? { ...options, ...unobserved } : options;
  return loadTrials(host, file, { ...reading, needed: { unseen: true } });
}
