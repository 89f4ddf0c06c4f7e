import type { Grammar } from "@harmonia/core";
import { scaledFor, scalingOf, variationColumns } from "@harmonia/stats";
import type { Host } from "../host.js";
import {
  type LoadedTableaux,
  loadTableaux,
  type TableauxOptions,
  type Use,
} from "../inputs/tableaux.js";

/** A table of trials, with the columns that the grammar's scales read and a constraint for each. */
export async function loadScaled(
  host: Host,
  file: string,
  options: TableauxOptions,
  use: Use & { grammar: Grammar },
): Promise<LoadedTableaux> {
  const needed = variationColumns(scalingOf(use.grammar) ?? {});
  const loaded = await loadTableaux(host, file, { ...options, needed }, use);
  return { ...loaded, data: scaledFor(use.grammar, loaded) };
}
