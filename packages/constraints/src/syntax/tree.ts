/** Where something stands in an analysis file. Lines and columns begin at 1. */
export interface Place {
  line: number;
  column: number;
  length: number;
}

/** Nodes that a program builds need no place. */
interface Placed {
  at?: Place;
}

/** A run such as `CV`, `Stop` or `tʃ`. Only the chart and the classes say how it divides. */
export interface Letters extends Placed {
  kind: "letters";
  text: string;
  /** In quotation marks, it is one symbol of the chart, whatever else it might mean. */
  quoted?: true;
}

/** Something that one segment, or the word's edge, either is or is not. */
export type ClassNode =
  | Letters
  | (Placed & { kind: "matrix"; complement: boolean; terms: Term[] })
  | (Placed & { kind: "set"; members: ClassNode[] })
  | (Placed & { kind: "edge" });

export type Term =
  | ClassNode
  | (Placed & { kind: "value"; sign: "+" | "-" | "0"; feature: string })
  | (Placed & { kind: "range"; feature: string; low: number; high: number })
  | (Placed & { kind: "variable"; variable: string; opposite: boolean; feature: string });

export type BoundaryMark = "." | "+" | "(foot" | "foot)";

export type Item =
  | ClassNode
  | (Placed & { kind: "boundary"; mark: BoundaryMark })
  /** `...`: any number of segments. */
  | (Placed & { kind: "gap" })
  /** With one option it is optional; with more it is a choice. */
  | (Placed & { kind: "group"; options: Item[][] })
  | (Placed & { kind: "repeat"; item: Item });

/** `/ before _ after`, or `/ itself` with no blank. */
export interface Context {
  before: Item[];
  after: Item[];
  itself?: ClassNode;
}

export interface Scoped {
  context?: Context;
  tier?: ClassNode;
}

export interface FeatureName extends Placed {
  name: string;
  sign?: "+" | "-";
}

export const SIMPLE_RULES = ["linearity", "uniformity", "integrity", "contiguity"] as const;

export type Rule = Placed &
  (
    | ({ kind: "ban"; items: Item[] } & Scoped)
    | ({ kind: "max" | "dep"; of?: ClassNode } & Scoped)
    | ({ kind: "ident"; features: FeatureName[]; of?: ClassNode } & Scoped)
    | { kind: (typeof SIMPLE_RULES)[number] }
    | { kind: "anchor"; side: Side }
    | { kind: "align"; item: Item; side: Side; by?: ClassNode }
    | { kind: "reference"; name: string }
    | { kind: "and" | "or"; parts: Rule[] }
    | { kind: "for" | "except"; rule: Rule; words: Letters | string[] }
  );

export type Side = "left" | "right";

export type Operation = Placed & { context?: Context } & (
    | { kind: "delete"; of?: ClassNode }
    | { kind: "insert"; of: ClassNode }
    | { kind: "change"; feature: FeatureName; of?: ClassNode }
    | { kind: "replace"; of: ClassNode; to: ClassNode }
    | { kind: "swap" | "fuse"; pair: Item[]; to?: ClassNode }
  );

export interface GenLine {
  operations: Operation[];
  atMost?: number;
  /** Every way of dividing the output into syllables, of this shape if it has any items. */
  syllabify?: Item[];
  contendersOnly?: true;
}

export type Statement = Placed &
  (
    | { kind: "class"; name: string; value: ClassNode }
    | { kind: "words"; name: string; words: string[] }
    | { kind: "constraint"; name: string; rule: Rule }
    | ({ kind: "gen" } & GenLine)
    | { kind: "segments"; symbols: Letters[] }
    | { kind: "features"; rows: { symbol: Letters; matrix: ClassNode }[] }
    | { kind: "onsets"; shapes: Item[][] }
    | { kind: "accents"; value: "tone" | "stress" }
    | { kind: "root"; value: "first" | "last" }
  );
