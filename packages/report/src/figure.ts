/** What a figure shows, as plain data. Drawing it is left to `@harmonia/report/figures`. */
export type Figure = Chart | Intervals | HeatMap | Hasse | Panels;

export interface Axis {
  label: string;
  log?: boolean;
  domain?: [number, number];
}

export interface Point {
  x: number;
  y: number;
  /** The ends of a band around a line. */
  low?: number;
  high?: number;
  label?: string;
}

export interface Series {
  name: string;
  mark: "line" | "dot";
  points: Point[];
}

export interface Chart {
  type: "chart";
  x: Axis;
  y: Axis;
  series: Series[];
  /** Draws the line on which y equals x. */
  diagonal?: boolean;
}

export interface Intervals {
  type: "intervals";
  x: Axis;
  rows: { name: string; estimate: number; low: number | null; high: number | null }[];
}

export interface HeatMap {
  type: "heat-map";
  x: string;
  y: string;
  value: string;
  cells: { x: string; y: string; value: number | null }[];
}

export interface Hasse {
  type: "hasse";
  nodes: string[];
  edges: { higher: string; lower: string }[];
}

export interface Panels {
  type: "panels";
  panels: { title: string; figure: Chart }[];
}
