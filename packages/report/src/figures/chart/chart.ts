import type { Chart, Series } from "../../figure.js";
import { type Canvas, type Piece, place, SMALL_FONT, widest } from "../svg.js";
import type { SeriesStyle } from "../theme.js";
import { drawAxes, drawable } from "./axes.js";
import { assignStyles, legend, type Styles } from "./legend.js";
import { LABEL_HEIGHT, LABEL_OFFSET, lineLabels } from "./line-labels.js";

/** Of more lines than this, those that end nearest 0 are drawn grey and not named. */
const MOST_NAMED = 24;
const NARROWEST = 220;

/** A chart that stands alone. Lines are named at their ends, and anything else in a legend. */
export function drawChart(chart: Chart, canvas: Canvas): Piece {
  const series = drawable(chart);
  if (series.length < 2 || series.some(({ mark }) => mark === "dot")) {
    const styles = assignStyles(series, canvas.theme);
    const width = Math.min(chart.diagonal ? 440 : 600, Math.max(NARROWEST, canvas.room));
    const size = { width, height: chart.diagonal ? width - 20 : 380 };
    const axes = drawAxes(chart, series, styles, size, canvas);
    const key = legend(series, styles, size.width - axes.frame.left, canvas);
    const markup = place(key.markup, axes.frame.left, 4) + place(axes.markup, 0, key.height);
    return { markup, width: size.width, height: size.height + key.height };
  }

  const last = ({ points }: Series): number => points[points.length - 1].y;
  const largest = series.toSorted((a, b) => Math.abs(last(b)) - Math.abs(last(a)));
  const named = new Set(largest.slice(0, MOST_NAMED));
  const namedStyles = assignStyles(
    series.filter((one) => named.has(one)),
    canvas.theme,
  );
  const grey: SeriesStyle = { color: canvas.theme.faint, dash: "none", symbol: "circle" };
  const styles: Styles = (one) => (named.has(one) ? namedStyles(one) : grey);
  const room =
    LABEL_OFFSET +
    widest(
      [...named].map(({ name }) => name),
      SMALL_FONT,
    );
  const size = {
    width: Math.min(Math.max(420, 640 - room), Math.max(NARROWEST, canvas.room - room)),
    height: Math.max(380, named.size * LABEL_HEIGHT + 100),
  };
  const layered = series.toSorted((a, b) => +named.has(a) - +named.has(b));
  const { markup, frame, y } = drawAxes(chart, layered, styles, size, canvas);
  const ends = [...named].map((one) => ({ name: one.name, y: y(last(one)), style: styles(one) }));
  return {
    markup: markup + lineLabels(ends, frame),
    width: Math.max(size.width, frame.right + room + 4),
    height: size.height,
  };
}
