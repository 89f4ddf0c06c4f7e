import {
  type AdjectiveCounts,
  type Comparatives,
  type ComparativesOptions,
  comparativesDataset,
  loadShippedCounts,
  mergeCounts,
  type Source,
  transcribeCounts,
} from "@harmonia/comparatives";
import { type Dataset, InputError } from "@harmonia/core";
import { listNames } from "@harmonia/core/authoring";

/** What the paper's analyses run on. The learner takes `data`, and the regression `rows`. */
export interface Corpus extends Pick<Comparatives, "data" | "rows" | "notes"> {
  name: string;
  sources?: (Source & { words: number })[];
}

export async function shippedCorpus(options: ComparativesOptions = {}): Promise<Corpus> {
  const { rows, sources } = await loadShippedCounts();
  const comparatives = await comparativesDataset(rows, { ...options, lookUp: false });
  return { ...comparatives, name: "the shipped counts", sources };
}

/** Ready-made tableaux keep their own constraints. Their inputs are looked up for the regression. */
export async function tableauxCorpus(name: string, data: Dataset): Promise<Corpus> {
  const { rows, missing } = await transcribeCounts(countsOf(data));
  const words = missing.map(({ adjective }) => adjective);
  const note = `The regression leaves out ${listNames(words, 3)}, which CMUdict lacks.`;
  return { name, data, rows, notes: words.length > 0 ? [note] : [] };
}

/** The form that an output stands for: "er", "-er" and "taller", or "more" and "more tall". */
export function formOf(output: string): "er" | "more" | undefined {
  return /^more\b/i.test(output) ? "more" : /er$/i.test(output) ? "er" : undefined;
}

/** The observed words of some tableaux, with their counts. */
export function countsOf(data: Dataset): AdjectiveCounts[] {
  const rows = Array.from(data.tableauWord, (word, tableau) => {
    const row = { adjective: data.words[word], er: 0, more: 0 };
    for (let s = data.surfaceStart[tableau]; s < data.surfaceStart[tableau + 1]; s++) {
      const form = formOf(data.surfaces[s]);
      if (!form) {
        throw new InputError(
          `The replication needs comparatives, with the outputs "er" and "more", but "${row.adjective}" has "${data.surfaces[s]}". Use learn or simulate for other data.`,
        );
      }
      row[form] += data.counts[s];
    }
    // Counts made from rounded shares should be whole again.
    return { ...row, er: +row.er.toPrecision(9), more: +row.more.toPrecision(9) };
  });
  return mergeCounts(rows).filter(({ er, more }) => er + more > 0);
}
