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

/** Which constraints are faithfulness: those stated, or else a guess from their names. */
export function findFaithfulness(data: Dataset, stated?: readonly string[]): Faithfulness {
  if (stated) {
    const columns = new Set(findConstraints(data, stated, "The list of faithfulness constraints"));
    return { faithful: data.constraints.map((_, column) => columns.has(column)), diagnostics: [] };
  }
  const faithful = data.constraints.map(
    (name, column) => FAITHFUL_NAME.test(name) || FAITHFUL_NAME.test(data.shortNames[column]),
  );
  const constraints = data.constraints.filter((_, column) => faithful[column]);
  const guess = constraints.length > 0 ? listNames(constraints, 20) : "no constraint";
  const message = `Going by their names, ${guess} counted as faithfulness. The faithfulness option states them.`;
  return { faithful, diagnostics: [{ kind: "assumed-faithfulness", constraints, message }] };
}
