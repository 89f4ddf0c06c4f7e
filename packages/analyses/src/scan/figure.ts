import { counted } from "@harmonia/core/authoring";
import { type Position, profileByPosition, type ScannedLine } from "@harmonia/metre";
import type { Chart, FigureBlock, Series } from "@harmonia/report";

/** A figure of fewer lines would show only those lines. */
const FEWEST_LINES = 4;

/** Stress and mismatch by position, for the commonest metre, if it has enough lines. */
export function positionFigure(lines: readonly ScannedLine[]): FigureBlock[] {
  const { metre, count, positions } = profileByPosition(lines);
  if (count < FEWEST_LINES) return [];
  const caption = `Stress by position in ${counted(count, "line")} of ${metre}. A mismatch is a stress in a weak position, or none in a strong one.`;
  return [
    { kind: "figure", name: "stress-by-position", caption, figure: positionChart(positions) },
  ];
}

export function positionChart(positions: readonly Position[]): Chart {
  const series = (
    name: string,
    mark: Series["mark"],
    field: "stressed" | "mismatched",
  ): Series => ({
    name,
    mark,
    points: positions.map((position, at) => ({ x: at + 1, y: 100 * position[field] })),
  });
  const template = positions.map(({ mark }) => mark).join("");
  return {
    type: "chart",
    x: { label: `Position in ${template}`, domain: [0.5, positions.length + 0.5] },
    y: { label: "Lines (%)", domain: [0, 100] },
    series: [series("Stressed", "line", "stressed"), series("Mismatched", "dot", "mismatched")],
  };
}
