import type { Row } from "../sheets/sheet.js";

export type SheetLayout = "otsoft" | "data-frame" | "hg-in-r" | "prickett" | "typed";

/** Where a sheet keeps each thing. Columns are indexed from 0. */
export interface Plan {
  layout: SheetLayout;
  /** The row with the constraints' full names. */
  names: Row;
  shortNames?: Row;
  /** A row of weights beside the names, as in a sheet made for Solver. */
  weights?: Row;
  /** The number of the last row above the candidates. */
  headerEnd: number;
  columns: Roles;
  /** The first column that may hold a constraint. */
  firstConstraint: number;
}

export interface Roles {
  /** Left out where each input stands in a header of its own. */
  input?: number;
  surface: number;
  parse?: number;
  ur?: number;
  /** Frequencies or, in HG in R, probabilities. */
  count?: number;
  /** HG in R's `tab.prob`: the tokens of the whole tableau. */
  total?: number;
  /** A column for the winner's ☞. */
  pointer?: number;
  /** A column that marks the winners, where another has the frequencies. */
  winner?: number;
}
