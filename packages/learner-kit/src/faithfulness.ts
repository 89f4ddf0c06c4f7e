import type { Dataset, Diagnostic } from "@harmonia/core";
import { findConstraints, listNames } from "@harmonia/core/authoring";

/** The beginnings that OTSoft takes as marking a faithfulness constraint. */
const FAITHFUL_NAME = /^(ide|id\s*\(|id$|fai|max|dep|map|\*ma|f:)/i;

export interface Faithfulness {
  /** For each column. */
  faithful: boolean[];
  /** Says what was guessed, if anything was. */
  diagnostics: Diagnostic[];
}

/**
 * Which constraints are faithfulness: those stated, those declared, or else a guess by name.
 *
 * @example
 * findFaithfulness(data).faithful; // [false, true] for NoCoda and Max
 */
export function findFaithfulness(data: Dataset, stated?: readonly string[]): Faithfulness {
  if (stated) {
    const columns = new Set(findConstraints(data, stated, "The list of faithfulness constraints"));
    return { faithful: data.constraints.map((_, column) => columns.has(column)), diagnostics: [] };
  }
  const kinds = data.constraints.map((_, column) => data.declarations?.[column].kind);
  const faithful = data.constraints.map((name, column) =>
    kinds[column]
      ? kinds[column] === "faithfulness"
      : FAITHFUL_NAME.test(name) || FAITHFUL_NAME.test(data.shortNames[column]),
  );
  if (kinds.every(Boolean)) return { faithful, diagnostics: [] };
  const constraints = data.constraints.filter((_, column) => faithful[column] && !kinds[column]);
  const none = kinds.includes("faithfulness") ? "no other constraint" : "no constraint";
  const guess = constraints.length > 0 ? listNames(constraints, 20) : none;
  const message = `Going by their names, ${guess} counted as faithfulness. The faithfulness option states them.`;
  return { faithful, diagnostics: [{ kind: "assumed-faithfulness", constraints, message }] };
}
