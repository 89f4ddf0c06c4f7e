import type { UnlistedCandidate } from "@harmonia/constraints";
import type { Dataset, Diagnostic, Grammar } from "@harmonia/core";
import { counted, hasUrs, listNames } from "@harmonia/core/authoring";
import type { Host } from "../host.js";
import type { Analysed } from "../inputs/loaded.js";

const MOST_NAMED = 20;

export interface Unlisted {
  candidates: UnlistedCandidate[];
  diagnostics: Diagnostic[];
}

/**
 * The candidates of GEN that listed tableaux forgot. Undefined unless the file lists losers.
 * `grammarFor` gives a grammar for the listed candidates alone.
 */
export async function findUnlisted(
  host: Host,
  analysed: Analysed | undefined,
  grammarFor: (listed: Dataset) => Grammar | undefined,
): Promise<Unlisted | undefined> {
  if (!analysed?.analysis.gen) return undefined;
  const { analysis, listed } = analysed;
  const listsLosers = listed.counts.includes(0) && listed.counts.some((count) => count > 0);
  if (!listsLosers || hasUrs(listed)) return undefined;
  const { generateInChunks, listedOnly, unlistedCandidates } = await import(
    "@harmonia/constraints"
  );
  // GEN's candidates have no counts for the file's own constraints, so no grammar can judge them.
  const generated =
    analysed.generated ??
    (await host.watch(
      "Making candidates",
      generateInChunks(listed, analysis, { candidates: "contenders" }),
    ));
  const grammar = analysed.generated && grammarFor(listedOnly(generated));
  const candidates = unlistedCandidates(generated, grammar);
  const caveat = analysed.generated ? "" : ", as far as the analysis's own constraints go";
  const found = grammar?.strata
    ? `under ${grammar.strata.map((stratum) => stratum.join(", ")).join(" >> ")}, the ranking`
    : "under the weights";
  const diagnostics = candidates
    .slice(0, MOST_NAMED)
    .map(({ input, winner, candidate, kind, preferredBy }) => {
      const better = `does better on ${listNames(preferredBy)}`;
      const why = {
        bounds: `would beat "${winner}" under every grammar${caveat}: it ${better}, and worse on nothing. Add a constraint against it`,
        ties: `has the same violations as "${winner}"${caveat}. Add a constraint that tells them apart`,
        beats: `${better}, and could beat "${winner}" ${found} that the listed candidates alone would give`,
      }[kind];
      return {
        kind: "unlisted-candidate",
        constraints: preferredBy,
        message: `For "${input}", the unlisted candidate "${candidate}" ${why}.`,
      };
    });
  if (candidates.length > MOST_NAMED) {
    const message = `The JSON names ${counted(candidates.length - MOST_NAMED, "more unlisted candidate")}.`;
    diagnostics.push({ kind: "unlisted-candidate", constraints: [], message });
  }
  return { candidates, diagnostics };
}
