import { readingBlocks } from "@harmonia/analyses";
import { type Dataset, type Diagnostic, InputError, isInputError } from "@harmonia/core";
import {
  checkTableaux,
  FileError,
  layoutNames,
  type Problem,
  type ReadOptions,
  type Table,
  tableauxFromGrid,
} from "@harmonia/corpus";
import type { Block } from "@harmonia/report";
import { type PackedGrid, unpack } from "../grid/packed.js";
import type { Tableaux } from "./outcome.js";

/** An error loses its fields on the way out of a worker, so problems are answered, not thrown. */
export type Read =
  | { tableaux: Tableaux; blocks: Block[]; problems?: undefined }
  | { tableaux?: undefined; problems: readonly Problem[] };

export type CellOptions = Pick<ReadOptions, "decimal" | "raw"> & { separator?: string };

export async function read(grid: PackedGrid, options: CellOptions = {}): Promise<Read> {
  const lacking: Diagnostic[] = [];
  let adjectives = false;
  const fromTable = async (table: Table): Promise<Dataset | undefined> => {
    const library = await import("@harmonia/comparatives");
    adjectives = library.isCountsTable(table);
    if (!adjectives) return undefined;
    const { data, notes } = await library.comparativesDataset(library.countsFromTable(table));
    lacking.push(...notes.map((message) => ({ kind: "not-found", constraints: [], message })));
    return data;
  };
  try {
    const reading = await tableauxFromGrid(unpack(grid), { ...options, fromTable });
    const { data, assumptions } = reading;
    if (data.constraints.length === 0) throw new InputError("The table has no constraints.");
    const notes = [...reading.warnings, ...lacking];
    const layout = adjectives ? "adjectives with their counts" : layoutNames[reading.layout];
    const diagnostics = [...notes, ...checkTableaux(data)];
    return {
      tableaux: { data, notes },
      blocks: readingBlocks({ data, layout, assumptions, diagnostics }),
    };
  } catch (error) {
    if (!isInputError(error)) throw error;
    return { problems: error instanceof FileError ? error.problems : [{ cause: error.message }] };
  }
}
