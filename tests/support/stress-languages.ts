import { readFileSync } from "node:fs";
import type { Dataset } from "@harmonia/core";
import { owners } from "@harmonia/core/authoring";
import { readTable, readTableaux } from "@harmonia/corpus";
import { reference } from "../conformance/reference.js";

export const stressFiles = (): string[] =>
  ["tesar-smolensky-1.csv", "tesar-smolensky-languages.tsv"].map((file) =>
    reference(`tableaux/${file}`),
  );

/** Tesar and Smolensky's 124 stress languages: one set of candidates, with each one's attested forms. */
export async function stressLanguages(): Promise<Dataset[]> {
  const [candidates, attested] = stressFiles().map((path) => readFileSync(path));
  const { data } = await readTableaux(candidates);
  const inputs = [...owners(data.surfaceStart)].map(
    (tableau) => data.words[data.tableauWord[tableau]],
  );
  const surfaces = new Map(data.surfaces.map((surface, at) => [`${inputs[at]} ${surface}`, at]));
  const languages = new Map<string, Float64Array>();
  for (const [language, input, surface] of (await readTable(attested)).rows) {
    const counts = languages.get(language) ?? new Float64Array(data.counts.length);
    counts[surfaces.get(`${input} ${surface}`) as number] = 1;
    languages.set(language, counts);
  }
  return [...languages.values()].map((counts) => ({ ...data, counts }));
}
