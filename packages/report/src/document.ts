import type { Figure } from "./figure.js";

/** A result as people read it. It is plain data, and each string in it is text, never markup. */
export interface Document {
  title: string;
  blocks: Block[];
}

export type Block = Heading | Paragraph | Notes | Table | FigureBlock;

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
  caption?: string;
  columns: Column[];
  rows: Cell[][];
  /** The terminal shows only this many rows, and says how many more there are. */
  preview?: number;
}

export interface Column {
  header: string;
  /** How numbers are printed: decimal places (2 by default), or a style. */
  format?: number | "count" | "percent" | "p";
}

/** Null is a value that does not exist, and prints as a dash. */
export type Cell = string | number | null;

/** The terminal leaves figures out. */
export interface FigureBlock {
  kind: "figure";
  /** A short name in lower case with hyphens, for the figure's file. */
  name: string;
  caption: string;
  figure: Figure;
}
