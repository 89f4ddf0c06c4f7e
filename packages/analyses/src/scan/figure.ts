import { counted } from "@harmonia/core/authoring";
import { profileByPosition, type ScannedLine } from "@harmonia/metre";
import type { Chart, FigureBlock, Series } from "@harmonia/report";

/** Stress and mismatch by position, for the commonest metre, if it has enough lines. */
export function positionFigure(lines: readonly ScannedLine[], fewest: number): FigureBlock[] {
  const { metre, count, positions } = profileByPosition(lines);
  if (count < fewest) return [];
  const series = (name: string, field: "stressed" | "mismatched"): Series => ({
    name,
    mark: "line",
    points: positions.map((position, at) => ({ x: at + 1, y: 100 * position[field] })),
  });
  const template = positions.map(({ mark }) => mark).join(" ");
  const figure: Chart = {
    type: "chart",
    x: { label: `Position in the line (${template})`, domain: [1, positions.length] },
    y: { label: "Lines (%)", domain: [0, 100] },
    series: [series("Stressed", "stressed"), series("Mismatched", "mismatched")],
  };
  const caption = `Stress by position in ${counted(count, "line")} of ${metre}. A mismatch is a stress in a weak position, or none in a strong one.`;
  return [{ kind: "figure", name: "stress-by-position", caption, figure }];
}
