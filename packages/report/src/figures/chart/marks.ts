import { areaY, dot, line, type Markish, ruleX } from "@observablehq/plot";
import type { Point, Series } from "../../figure.js";
import type { SeriesStyle } from "../theme.js";
import { type Locate, thinDots, thinLine } from "./thin.js";

/** A series as it is drawn: bands and error bars lie under every line and dot. */
export function seriesMarks(
  { mark, points }: Series,
  { color, dash, symbol }: SeriesStyle,
  locate: Locate,
): { under: Markish; over: Markish } {
  const range = { x: "x", y1: "low", y2: "high" };
  if (mark === "line" && points.length > 1) {
    const data = thinLine(points, locate);
    return {
      under: data.some(hasRange) ? areaY(data, { ...range, fill: color, fillOpacity: 0.16 }) : null,
      over: line(data, {
        x: "x",
        y: "y",
        stroke: color,
        strokeWidth: 1.6,
        strokeDasharray: dash,
        strokeLinecap: "butt",
      }),
    };
  }
  const data = thinDots(points, locate);
  const [r, opacity] =
    points.length > 1000 ? [2, 0.3] : points.length > 60 ? [2.8, 0.55] : [3.5, 0.85];
  return {
    under: ruleX(data.filter(hasRange), { ...range, stroke: color }),
    over: dot(data, {
      x: "x",
      y: "y",
      r,
      symbol,
      fill: color,
      // As dark as that many dots on top of one another.
      fillOpacity: { value: data.map(({ count }) => 1 - (1 - opacity) ** count), scale: null },
    }),
  };
}

function hasRange({ low, high }: Point): boolean {
  return low !== undefined && high !== undefined;
}
