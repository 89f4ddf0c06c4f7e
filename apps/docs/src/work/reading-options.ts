import type { Parameters } from "@harmonia/analyses";
import { tableauxOptions } from "@harmonia/analyses/inputs";

/** These are settled when a file is opened, and mean nothing for cells. */
export const FOR_FILES = ["sheet", "encoding", "pairs"];

/** How the cells become tableaux. The Data panel has these fields, for every analysis. */
export const readingOptions: Parameters = Object.fromEntries(
  Object.entries(tableauxOptions).filter(([name]) => !FOR_FILES.includes(name)),
);

export function isReadingOption(name: string): boolean {
  return name in tableauxOptions;
}
