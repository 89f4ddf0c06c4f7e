import { isSerial, type Material } from "@harmonia/analyses";
import type { Grammar } from "@harmonia/core";
import type { Grid } from "../grid/cells.js";
import type { Fields } from "../ui/options.js";

/** Everything that the user has typed or set, and that a saved file holds. It is never mutated. */
export interface Work {
  name: string;
  /** What the data are. Left out: tableaux. */
  material?: Material;
  /** The data, if they are a table. */
  grid: Grid;
  /** Of the file that the cells came from. It may settle whether 1.000 is a thousand. */
  separator?: string;
  /** The data, if they are a list or a poem. */
  text?: string;
  /** What bears on any result, and could be seen only when the file was opened. */
  warnings?: readonly string[];
  /** Candidates of new words, under a row of headers. */
  wugs: Grid;
  grammar?: Grammar;
  origin?: Origin;
  /** By the id of an analysis, and `reading` for how the cells are read. */
  forms: Readonly<Record<string, Fields>>;
}

/** Where the grammar came from. */
export interface Origin {
  /** Such as "Fit" or a file's name. Left out, every weight was typed or dragged. */
  from?: string;
  /** The version of the data that it was learned from. */
  data?: string;
  /** Those that it was learned with, in words. */
  options?: string;
  byHand?: boolean;
}

export function isTable({ material = "tableaux" }: Pick<Work, "material">): boolean {
  return material === "tableaux" || material === "trials";
}

export function hasSerialGrammar({ grammar }: Work): boolean {
  return grammar !== undefined && isSerial(grammar);
}

export function newWork(given: Partial<Work> = {}): Work {
  const { material = "tableaux" } = given;
  const tableau = [
    ["Input", "Output", "Frequency", "NoCoda", "Max"],
    ["/pat/", "pat", "1", "1", ""],
    ["", "pa", "3", "", "1"],
  ];
  const grid = material === "tableaux" ? tableau : [];
  return { name: material, grid, wugs: [], forms: {}, ...given };
}
