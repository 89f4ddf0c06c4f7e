import { type Dataset, type Diagnostic, InputError } from "@harmonia/core";
import { listNames, owners, rowsOf } from "@harmonia/core/authoring";
import { aprioriPairs, isApriori, type Pair, pairOf } from "./pair.js";
import { mergeRepeats } from "./repeats.js";

/** What one observed tableau asks of a grammar: one of its winners must beat all its losers. */
export interface Demand {
  input: string;
  /** Several where the observed form has several parses, or forms tie for the most tokens. */
  winners: number[];
  pairs(winner: number): Pair[];
}

/** A candidate, by name. */
export interface NamedCandidate {
  input: string;
  output: string;
  /** The hidden structure, where it differs from the output. */
  parse?: string;
}

/** A winner-loser pair, by name. An a-priori ranking has no candidates. */
export interface NamedPair {
  input: string | null;
  winner: string | null;
  loser: string | null;
  prefersWinner: string[];
  prefersLoser: string[];
}

/** Tableaux, read as demands on a categorical grammar. */
export interface Evidence {
  data: Dataset;
  demands: Demand[];
  apriori: Pair[];
  /** Inputs with more than one attested output, of which the most frequent is the winner. */
  variable: string[];
  diagnostics: Diagnostic[];
  namePair(pair: Pair): NamedPair;
  nameCandidate(row: number): NamedCandidate;
}

export function readEvidence(given: Dataset, apriori?: readonly string[]): Evidence {
  const data = mergeRepeats(given);
  const demands: Demand[] = [];
  const variable: string[] = [];
  data.tableauWord.forEach((word, tableau) => {
    const counts = data.counts.subarray(data.surfaceStart[tableau], data.surfaceStart[tableau + 1]);
    const most = counts.reduce((a, b) => Math.max(a, b), 0);
    if (most === 0) return;
    if (counts.filter((count) => count > 0).length > 1) variable.push(data.words[word]);
    const wins = (row: number): boolean => data.counts[data.rowSurface[row]] >= most * (1 - 1e-12);
    const rows = rowsOf(data, tableau);
    const losers = rows.filter((row) => !wins(row));
    const made = new Map<number, Pair[]>();
    const pairs = (winner: number): Pair[] => {
      const known = made.get(winner) ?? losers.map((loser) => pairOf(data, winner, loser));
      made.set(winner, known);
      return known;
    };
    demands.push({ input: data.words[word], winners: rows.filter(wins), pairs });
  });
  if (demands.length === 0) {
    throw new InputError(
      "The tableaux have no winners: give each attested form a frequency, or put ☞ before it.",
    );
  }

  const nameCandidate = candidateNamer(data);
  const namePair = (pair: Pair): NamedPair => ({
    input: isApriori(pair) ? null : nameCandidate(pair.winner).input,
    winner: data.parses[pair.winner] ?? null,
    loser: data.parses[pair.loser] ?? null,
    prefersWinner: namesOf(data, pair.w),
    prefersLoser: namesOf(data, pair.l),
  });
  const message = `More than one output is attested for ${listNames(variable, 3)}. A categorical grammar gives one, so the most frequent counted as the winner (any of them, where counts are equal) and the others as losers. Fit a MaxEnt grammar to model the variation.`;
  const diagnostics = variable.length > 0 ? [{ kind: "variation", constraints: [], message }] : [];
  const fixed = aprioriPairs(data, apriori);
  return { data, demands, apriori: fixed, variable, diagnostics, namePair, nameCandidate };
}

export function candidateNamer(data: Dataset): (row: number) => NamedCandidate {
  const rowTableau = owners(data.tableauStart);
  return (row: number): NamedCandidate => {
    const input = data.words[data.tableauWord[rowTableau[row]]];
    const [output, parse] = [data.surfaces[data.rowSurface[row]], data.parses[row]];
    return parse === output ? { input, output } : { input, output, parse };
  };
}

export function namesOf(data: Dataset, columns: readonly number[]): string[] {
  return columns.map((column) => data.constraints[column]);
}
