import { dot, ruleX, ruleY } from "@observablehq/plot";
import type { Intervals } from "../figure.js";
import { extent, fitsAxis, plotMarks, scaleFor } from "./plot.js";
import { type Canvas, line, type Piece, SMALL_FONT, text, widest } from "./svg.js";

/** A row for each estimate. One that has no interval is a hollow dot, if others have theirs. */
export function drawIntervals({ x, rows }: Intervals, canvas: Canvas): Piece {
  const { colors, faint, paper } = canvas.theme;
  const left =
    18 +
    widest(
      rows.map(({ name }) => name),
      SMALL_FONT,
    );
  const step = rows.length > 25 ? 15 : 22;
  const right = Math.min(Math.max(left + 340, 540), Math.max(left + 150, canvas.room - 24));
  const frame = { left, right, top: 8, bottom: 14 + rows.length * step };
  const values = rows
    .flatMap(({ estimate, low, high }) => [estimate, low, high])
    .filter((value) => fitsAxis(x, value));
  const [least, most] = x.domain ?? extent(x.log ? values : [...values, 0], x.log);
  const inside = (value: number): number => Math.max(least, Math.min(most, value));
  const data = rows.flatMap(({ estimate, low, high }, at) => {
    const [from, to] = [low, high].map((end) => inside(end ?? estimate));
    const bounded = low !== null || high !== null;
    return fitsAxis(x, estimate) && inside(estimate) === estimate
      ? [{ at, estimate, from, to, bounded }]
      : [];
  });
  const anyBounded = data.some(({ bounded }) => bounded);
  const plotted = plotMarks(
    canvas,
    frame,
    {
      x: {
        ...scaleFor({ ...x, domain: [least, most] }, values, right - left < 300 ? 3 : 6),
        grid: true,
      },
      y: { type: "linear", axis: null, domain: [rows.length - 0.4, -0.5] },
    },
    [
      ruleX(!x.log && inside(0) === 0 ? [0] : [], { stroke: faint }),
      ruleY(data, { y: "at", x1: "from", x2: "to", stroke: colors[0], strokeWidth: 1.6 }),
      dot(data, {
        x: "estimate",
        y: "at",
        r: 3.2,
        stroke: colors[0],
        fill: data.map(({ bounded }) => (bounded || !anyBounded ? colors[0] : paper)),
      }),
    ],
  );
  const { bottom } = frame;
  const markup = [
    plotted.markup,
    line(
      [
        [left, bottom],
        [right, bottom],
      ],
      { stroke: "currentColor" },
    ),
    ...rows.map(({ name }, at) =>
      text(name, left - 8, plotted.y(at), { anchor: "end", size: SMALL_FONT }),
    ),
    text(x.label, (left + right) / 2, bottom + 32),
  ];
  return { markup: markup.join(""), width: right + 24, height: bottom + 44 };
}
