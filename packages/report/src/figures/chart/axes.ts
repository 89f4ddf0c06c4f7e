import { line as lineMark } from "@observablehq/plot";
import type { Axis, Chart, Point, Series } from "../../figure.js";
import { wrap } from "../../layout/text.js";
import { extent, type Frame, fitsAxis, plotMarks, type Scales, scaleFor } from "../plot.js";
import { type Canvas, line, measure, SMALL_FONT, text, widest } from "../svg.js";
import type { Styles } from "./legend.js";
import { seriesMarks } from "./marks.js";
import { pointLabels } from "./point-labels.js";

export const LINE_HEIGHT = 15;

/** The series with only those points that the axes can hold. */
export function drawable({ x, y, series }: Chart): Series[] {
  const holds = (axis: Axis, value: number): boolean => {
    const [low, high] = axis.domain ?? [-Infinity, Infinity];
    return fitsAxis(axis, value) && value >= low - 1e-9 && value <= high + 1e-9;
  };
  // An interval is cut off at the frame.
  const cut = (end?: number): number | undefined => {
    const [low, high] = y.domain ?? [-Infinity, Infinity];
    const inside = end === undefined ? end : Math.max(low, Math.min(high, end));
    return fitsAxis(y, inside) ? inside : undefined;
  };
  return series
    .map((one) => ({
      ...one,
      points: one.points
        .filter((point) => holds(x, point.x) && holds(y, point.y))
        .map((point) => ({ ...point, low: cut(point.low), high: cut(point.high) })),
    }))
    .filter(({ points }) => points.length > 0);
}

/** One pair of axes with its data. */
export function drawAxes(
  chart: Chart,
  series: Series[],
  styles: Styles,
  { width, height }: { width: number; height: number },
  canvas: Canvas,
): { markup: string; frame: Frame; y(value: number): number } {
  const points = series.flatMap((one) => one.points);
  const xs = points.map(({ x }) => x);
  const ys = points.flatMap(({ y, low = y, high = y }) => [y, low, high]);
  const xLabel = wrap(chart.x.label, width - 70, measure);
  const yLabel = wrap(chart.y.label, height - 55, measure);

  /** With fewer ticks along the foot than asked for, if their labels would touch. */
  function layOut(xTicks: number): { scales: Scales; frame: Frame } {
    const scales = {
      x: scaleFor(chart.x, xs, xTicks),
      y: { ...scaleFor(chart.y, ys, Math.round(height / 65)), grid: true },
    };
    const whole = { left: 0, top: 0, right: width, bottom: height };
    const { ticks } = plotMarks(canvas, whole, scales, []);
    const labels = ticks("x");
    const frame = {
      left: 20 + yLabel.length * LINE_HEIGHT + widest(ticks("y"), SMALL_FONT),
      right: width - Math.max(10, widest(labels.slice(-1), SMALL_FONT) / 2),
      top: 10,
      bottom: height - 28 - xLabel.length * LINE_HEIGHT,
    };
    const crowded = labels.length * (widest(labels, SMALL_FONT) + 4) > frame.right - frame.left;
    return crowded && labels.length > 2 && xTicks > 1 ? layOut(xTicks - 1) : { scales, frame };
  }

  const { scales, frame } = layOut(Math.round(Math.max(400, width) / 100));
  const { left, right, top, bottom } = frame;
  const { x, y } = plotMarks(canvas, frame, scales, []);
  const locate = (point: Point): [number, number] => [x(point.x), y(point.y)];

  const marks = series.map((one) => seriesMarks(one, styles(one), locate));
  const [across, up] = [chart.x.domain ?? extent(xs), chart.y.domain ?? extent(ys)];
  const shared = [Math.max(across[0], up[0]), Math.min(across[1], up[1])];
  const diagonal = chart.diagonal && shared[0] < shared[1] ? shared.map((at) => [at, at]) : [];
  const plotted = plotMarks(canvas, frame, scales, [
    lineMark(diagonal, { stroke: canvas.theme.faint, strokeWidth: 1, strokeDasharray: "4 3" }),
    marks.map(({ under }) => under),
    marks.map(({ over }) => over),
  ]);
  const anchors = points.flatMap(({ label, ...at }) =>
    label ? [{ label, x: x(at.x), y: y(at.y) }] : [],
  );
  const markup = [
    plotted.markup,
    line(
      [
        [left, top],
        [left, bottom],
        [right, bottom],
      ],
      { stroke: "currentColor" },
    ),
    ...xLabel.map((words, at) => text(words, (left + right) / 2, bottom + 32 + at * LINE_HEIGHT)),
    ...yLabel.map((words, at) =>
      text(words, 12 + at * LINE_HEIGHT, (top + bottom) / 2, { turn: -90 }),
    ),
    anchors.length > 0
      ? pointLabels(anchors, points.map(locate), { ...frame, left: left + 2, top: 0 }, canvas.theme)
      : "",
  ];
  return { markup: markup.join(""), frame, y };
}
