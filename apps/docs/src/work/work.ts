import type { Grammar } from "@harmonia/core";
import type { Grid } from "../grid/cells.js";
import type { Fields } from "../ui/options.js";

/** Everything that the user has typed or set, and that a saved file holds. It is never mutated. */
export interface Work {
  name: string;
  grid: Grid;
  /** Of the file that the cells came from. It may settle whether 1.000 is a thousand. */
  separator?: string;
  /** Candidates of new words, under a row of headers. */
  wugs: Grid;
  grammar?: Grammar;
  /** By the id of a task, and `reading` for how the cells are read. */
  forms: Readonly<Record<string, Fields>>;
}

export function newWork(given: Partial<Work> = {}): Work {
  const grid = [
    ["Input", "Output", "Frequency", "NoCoda", "Max"],
    ["/pat/", "pat", "1", "1", ""],
    ["", "pa", "3", "", "1"],
  ];
  return { name: "tableaux", grid, wugs: [], forms: {}, ...given };
}
