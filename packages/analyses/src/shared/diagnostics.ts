import type { Diagnostic } from "@harmonia/core";

/** Without those that repeat an earlier one's message. */
export function distinct(diagnostics: readonly Diagnostic[]): Diagnostic[] {
  return [...new Map(diagnostics.map((each) => [each.message, each])).values()];
}
