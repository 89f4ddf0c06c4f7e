import type { Figure } from "./figure.js";

/** A result as people read it. It is plain data, and each string in it is text, never markup. */
export interface Document {
  title?: string;
  /** To paste into a document of your own: LaTeX, Typst and HTML leave out the page around it. */
  fragment?: boolean;
  blocks: Block[];
}

export type Block = Heading | Paragraph | Notes | Table | TableauBlock | FigureBlock;

export interface Heading {
  kind: "heading";
  text: string;
}

export interface Paragraph {
  kind: "paragraph";
  text: string;
}

/** Diagnostics and assumptions, one an item. */
export interface Notes {
  kind: "notes";
  items: string[];
}

export interface Table {
  kind: "table";
  /** For the table's file, as for a figure's. By default it is named after its caption. */
  name?: string;
  caption?: string;
  columns: Column[];
  rows: Cell[][];
  /** The terminal shows only this many rows, and says how many more there are. With 0, nothing. */
  preview?: number;
  /** How many further rows there are, in a table that was made only to be previewed. */
  omitted?: number;
}

export interface Column {
  header: string;
  /** How numbers are printed: decimal places (2 by default), or a style. */
  format?: number | "count" | "percent" | "p";
}

/** Null is a value that does not exist, and prints as a dash. */
export type Cell = string | number | null;

/** One input's candidates, ready to print. `tableauBlocks` makes them from data. */
export interface TableauBlock {
  kind: "tableau";
  caption?: string;
  input: string;
  constraints: TableauConstraint[];
  /** The columns after the constraints, such as harmony and probability. */
  measures: Column[];
  candidates: TableauRow[];
}

export interface TableauConstraint {
  name: string;
  weight?: number;
  /** Not ranked against the constraint on its left, so the line between them is dashed. */
  unranked?: boolean;
}

export interface TableauRow {
  label: string;
  winner: boolean;
  /** A cell for each constraint, such as `**!`, `2` or `W`. */
  marks: string[];
  /** The first constraint that can no longer matter to this candidate. */
  shadedFrom?: number;
  measures: Cell[];
}

/** The terminal leaves figures out. */
export interface FigureBlock {
  kind: "figure";
  /** A short name in lower case with hyphens, for the figure's file. */
  name: string;
  caption: string;
  figure: Figure;
}
