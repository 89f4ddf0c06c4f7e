import { type Diagnostic, InputError } from "@harmonia/core";
import { listNames, owners } from "@harmonia/core/authoring";
import {
  findDerivationsInChunks,
  type SerialOptions,
  type SerialRanking,
} from "@harmonia/serialism";
import type { Serial } from "../shared/serial.js";

/** The steps to each input's commonest output, as tableaux that can be ranked like any others. */
export function* findSteps(
  { gen, listed }: Serial,
  options: SerialOptions,
): Generator<number, SerialRanking & { diagnostics: Diagnostic[] }> {
  const tableauOf = owners(listed.surfaceStart);
  const best = new Map<string, { count: number; outputs: string[] }>();
  listed.counts.forEach((count, surface) => {
    const input = listed.words[listed.tableauWord[tableauOf[surface]]];
    const known = best.get(input) ?? { count: 0, outputs: [] };
    if (count > known.count) best.set(input, { count, outputs: [listed.surfaces[surface]] });
    else if (count === known.count) known.outputs.push(listed.surfaces[surface]);
  });
  if (best.size === 0)
    throw new InputError(
      'No output is observed. Give each input its output, in a column headed "output".',
    );
  const found = yield* findDerivationsInChunks(
    gen,
    Array.from(best, ([input, { outputs }]) => ({ input, outputs })),
    options,
  );
  const diagnostics: Diagnostic[] = [];
  const note = (kind: string, message: string): number =>
    diagnostics.push({ kind, constraints: [], message });
  if (listed.counts.filter((count) => count > 0).length > best.size)
    note("variation", "Where an input has several outputs, the commonest is taken as its winner.");
  if (found.tableaux && found.ambiguous.length > 0) {
    note(
      "other-derivations",
      `${listNames(found.ambiguous)} could reach the same output by other steps, so the arguments hold for the derivations shown.`,
    );
  }
  return { ...found, diagnostics };
}

export function whyNoSteps(model: string, conflict: readonly string[]): string {
  const grammar = model === "ot" ? "ranking" : "weighting";
  return conflict.length === 1
    ? `No ${grammar} derives the output of ${listNames(conflict)} one change at a time. Each step must be an improvement, and the output must be its own winner.`
    : `No ${grammar} derives all the outputs one change at a time. Those of ${listNames(conflict)} conflict.`;
}
