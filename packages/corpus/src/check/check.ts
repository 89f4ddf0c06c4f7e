import type { Dataset, Diagnostic } from "@harmonia/core";
import { checkCandidates } from "./candidates.js";
import { checkConstraints } from "./constraints.js";

/**
 * What in the tableaux is legal but likely to be a mistake.
 * @example checkTableaux(data).map(({ message }) => message)
 */
export function checkTableaux(data: Dataset): Diagnostic[] {
  return [...checkCandidates(data), ...checkConstraints(data)];
}
