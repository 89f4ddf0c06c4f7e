import { loadAnalysis, memoryHost } from "@harmonia/analyses";
import { type TableauxOptions, tableauxFrom } from "@harmonia/analyses/inputs";
import { isInputError } from "@harmonia/core";
import { FileError, type Problem, tableauxFromGrid } from "@harmonia/corpus";
import type { Block } from "@harmonia/report";
import { type PackedGrid, unpack } from "../grid/packed.js";
import type { Tableaux } from "./outcome.js";

/** An error loses its fields on the way out of a worker, so problems are answered, not thrown. */
export type Read =
  | { tableaux: Tableaux; blocks: Block[]; problems?: undefined }
  | { tableaux?: undefined; problems: readonly Problem[] };

const NAME = "The table";

export async function read(
  grid: PackedGrid,
  options: TableauxOptions = {},
  separator?: string,
): Promise<Read> {
  const host = memoryHost(new Map());
  try {
    const loaded = await tableauxFrom(host, NAME, options, (settings) =>
      tableauxFromGrid(unpack(grid), { ...settings, separator }),
    );
    const check = await loadAnalysis("check");
    const opened = new Map([[NAME, loaded]]);
    const { blocks } = await check.run({ subjects: [NAME], options: {} }, { ...host, opened });
    return { tableaux: { data: loaded.data, notes: loaded.notes }, blocks: blocks() };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { problems: error instanceof FileError ? error.problems : [{ cause: error.message }] };
  }
}
