import {
  createDictionary,
  derivePronunciation,
  loadDictionary,
  type OwnEntries,
} from "@harmonia/cmudict";
import {
  type Constraint,
  compile,
  type Dataset,
  InputError,
  type Tableau,
  tableau,
} from "@harmonia/core";
import { formatCount, listNames } from "@harmonia/core/authoring";
import { type Adjective, adjective, type Form, forms } from "./adjective.js";
import { comparativeConstraints } from "./constraints.js";
import type { AdjectiveCounts } from "./counts.js";

export interface ComparativesOptions {
  /** Added to the paper's nine. */
  constraints?: readonly Constraint<Adjective, Form>[];
  /** These come before a row's own pronunciation, which comes before CMUdict's. */
  pronunciations?: OwnEntries;
  /** False leaves CMUdict unloaded, for rows that already have all that it knows. */
  lookUp?: boolean;
}

export interface TranscribedCounts extends AdjectiveCounts {
  stem: Adjective;
}

export interface Comparatives {
  /** A tableau for each row, with the outputs "er" and "more". */
  data: Dataset;
  rows: TranscribedCounts[];
  /** Adjectives that are left out for want of a pronunciation. */
  notFound: string[];
  /** What to tell the user about them, and about pronunciations that were derived. */
  notes: string[];
}

export function comparativeTableau(
  stem: Adjective,
  { er, more }: Record<Form, number> = { er: 0, more: 0 },
): Tableau<Adjective, Form> {
  return tableau<Adjective, Form>({
    input: stem,
    name: stem.spelling,
    candidates: forms,
    observed: { er, more },
  });
}

/** Gives each adjective its first pronunciation or a derived one. CMUdict loads only if a row needs it. */
export async function transcribeCounts(
  counts: readonly AdjectiveCounts[],
  { pronunciations = [], lookUp = true }: ComparativesOptions = {},
): Promise<{ rows: TranscribedCounts[]; missing: AdjectiveCounts[]; derived: string[] }> {
  const inRows = counts.flatMap((row) =>
    row.pronunciation ? [[row.adjective, row.pronunciation] as const] : [],
  );
  // A word's first entry is the one used.
  const own = [...pronunciations, ...inRows];
  const needed = lookUp && inRows.length < counts.length;
  const dictionary = needed ? await loadDictionary(own) : createDictionary({}, own);
  const rows: TranscribedCounts[] = [];
  const missing: AdjectiveCounts[] = [];
  const derived: string[] = [];
  for (const row of counts) {
    const [listed] = dictionary.lookUp(row.adjective);
    const first = listed ?? (needed ? derivePronunciation(row.adjective, dictionary) : undefined);
    if (first && !listed) derived.push(row.adjective);
    if (first) rows.push({ ...row, stem: adjective(row.adjective, first) });
    else missing.push(row);
  }
  return { rows, missing, derived };
}

/**
 * Transcribes the adjectives and compiles their tableaux.
 *
 * @example
 * const { data } = await comparativesDataset([{ adjective: "tall", er: 99, more: 1 }]);
 */
export async function comparativesDataset(
  counts: readonly AdjectiveCounts[],
  { constraints = [], ...options }: ComparativesOptions = {},
): Promise<Comparatives> {
  const { rows, missing, derived } = await transcribeCounts(counts, options);
  const notFound = missing.map((row) => row.adjective);
  if (rows.length === 0) {
    const cause = notFound[0] ? `CMUdict has none of ${listNames(notFound)}` : "The table is empty";
    throw new InputError(`${cause}, so there is no adjective to work with.`);
  }
  const tableaux = rows.map((row) => comparativeTableau(row.stem, row));
  const data = compile(tableaux, [...comparativeConstraints, ...constraints]);
  const notes = missing[0] ? [leftOut(missing, counts.length)] : [];
  if (derived[0]) {
    notes.push(
      `Pronounced from their parts or their American spellings, as CMUdict lacks them: ${listNames(derived, 3)}. Supply pronunciations to replace these.`,
    );
  }
  return { data, rows, notFound, notes };
}

function leftOut(missing: AdjectiveCounts[], total: number): string {
  const tokens = missing.reduce((sum, { er, more }) => sum + er + more, 0);
  const [some, all, heard] = [missing.length, total, tokens].map(formatCount);
  const names = missing.map((row) => row.adjective);
  return `Left out, as CMUdict lacks them: ${some} of ${all} adjectives (tokens: ${heard}), ${listNames(names, 3)}. Supply pronunciations to keep them.`;
}
