import { type Dataset, datasetBuilder, denseRow, type Grammar } from "@harmonia/core";
import { rowsOf, weightsByName } from "@harmonia/core/authoring";
import { isNowhereWorse } from "../gen/bounding.js";
import type { Generated } from "./generate.js";

/** A candidate that GEN makes, that the tableau does not list, and that stands in its winner's way. */
export interface UnlistedCandidate {
  input: string;
  winner: string;
  candidate: string;
  /** It beats the winner under every grammar, has the same violations, or beats it under the given one. */
  kind: "bounds" | "ties" | "beats";
  /** The constraints that prefer it to the winner. */
  preferredBy: string[];
}

/** The tableaux with only the candidates that the user gave. */
export function listedOnly({ data, isListed }: Generated): Dataset {
  const builder = datasetBuilder(data.constraints, data.shortNames, data.declarations);
  data.tableauWord.forEach((word, tableau) => {
    builder.tableau(data.words[word]);
    const rows = rowsOf(data, tableau).filter((row) => isListed[row]);
    for (const row of rows) {
      builder.candidate({ surface: data.surfaces[data.rowSurface[row]], parse: data.parses[row] });
      for (const [column, count] of denseRow(data, row).entries()) builder.violation(column, count);
    }
    for (const surface of new Set(rows.map((row) => data.rowSurface[row])))
      builder.observe(data.surfaces[surface], data.counts[surface]);
  });
  return builder.finish();
}

/**
 * The candidates that were forgotten. `grammar` is a ranking or weighting that gives the winners
 * among the listed candidates. Within a stratum, one order that favours the candidate is enough.
 * @example
 * const generated = generateTableaux(listed, analysis, { candidates: "contenders" });
 * unlistedCandidates(generated, findRanking(listedOnly(generated)).grammar ?? undefined);
 */
export function unlistedCandidates(
  { data, isListed }: Generated,
  grammar?: Grammar,
): UnlistedCandidate[] {
  const weights = grammar && data.constraints.map((name) => weightsByName(grammar).get(name) ?? 0);
  const beats = (own: number[], other: number[]): boolean => {
    if (!weights) return false;
    if (grammar.model.id !== "ot")
      return weights.reduce((lead, weight, at) => lead + weight * (other[at] - own[at]), 0) > -1e-9;
    const highest = (a: number[], b: number[]): number =>
      Math.max(...weights.filter((_, at) => a[at] < b[at]));
    return highest(own, other) >= highest(other, own);
  };
  return Array.from(data.tableauWord).flatMap((word, tableau) => {
    const rows = rowsOf(data, tableau);
    const countOf = (row: number): number => data.counts[data.rowSurface[row]];
    const most = rows.reduce((top, row) => Math.max(top, countOf(row)), 0);
    if (most === 0) return [];
    const winner = data.rowSurface[rows.find((row) => countOf(row) === most) as number];
    // A winner with several parses is safe while any one of them is.
    const parses = rows
      .filter((row) => data.rowSurface[row] === winner)
      .map((row) => denseRow(data, row));
    const marks = rows.map((row) => denseRow(data, row));
    return rows.flatMap((row, at): UnlistedCandidate[] => {
      if (isListed[row]) return [];
      const own = marks[at];
      const isBound = parses.every((parse) => isNowhereWorse(own, parse));
      if (!isBound && !parses.every((parse) => beats(own, parse))) return [];
      // One that is itself bounded is no worry of its own.
      if (marks.some((other) => isNowhereWorse(other, own) && !isNowhereWorse(own, other)))
        return [];
      return [
        {
          input: data.words[word],
          winner: data.surfaces[winner],
          candidate: data.parses[row],
          kind: !isBound
            ? "beats"
            : parses.some((parse) => isNowhereWorse(parse, own))
              ? "ties"
              : "bounds",
          preferredBy: data.constraints.filter((_, column) =>
            parses.some((parse) => own[column] < parse[column]),
          ),
        },
      ];
    });
  });
}
