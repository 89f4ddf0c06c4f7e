import { dot } from "@observablehq/plot";
import type { Series } from "../../figure.js";
import { plotMarks } from "../plot.js";
import { type Canvas, line, measure, type Piece, place, SMALL_FONT, text } from "../svg.js";
import { type SeriesStyle, seriesStyle, type Theme } from "../theme.js";

export type Styles = (series: Series) => SeriesStyle;

const ROW = 17;
const SAMPLE = 24;

/** Series of one name look alike wherever they are, so that a fitted line matches its dots. */
export function assignStyles(all: Series[], theme: Theme): Styles {
  const order = new Map([...new Set(all.map(({ name }) => name))].map((name, at) => [name, at]));
  const lines = new Set(all.filter(({ mark }) => mark === "line").map(({ name }) => name));
  return ({ name }: Series): SeriesStyle => {
    const style = seriesStyle(theme, order.get(name) ?? 0);
    return lines.size === 1 ? { ...style, dash: "none" } : style;
  };
}

/** A sample and a name for each series, in rows. One series alone needs no legend. */
export function legend(all: Series[], styles: Styles, width: number, canvas: Canvas): Piece {
  const names = [...new Set(all.map(({ name }) => name))];
  if (names.length < 2) return { markup: "", width, height: 0 };
  let [x, y] = [0, ROW / 2];
  const entries = names.map((name) => {
    const room = SAMPLE + 5 + measure(name, SMALL_FONT);
    if (x > 0 && x + room > width) [x, y] = [0, y + ROW];
    const marks = new Map(all.filter((one) => one.name === name).map((one) => [one.mark, one]));
    const samples = [...marks.values()].map((series) => sample(series, styles(series), canvas));
    const label = text(name, SAMPLE + 5, 0, { anchor: "start", size: SMALL_FONT });
    const entry = place(samples.join("") + label, x, y);
    x += room + 14;
    return entry;
  });
  return { markup: entries.join(""), width, height: y + ROW / 2 };
}

function sample({ mark }: Series, { color, dash, symbol }: SeriesStyle, canvas: Canvas): string {
  if (mark === "line") {
    const stroke = { stroke: color, "stroke-width": 1.6, "stroke-dasharray": dash };
    return line(
      [
        [0, 0],
        [SAMPLE, 0],
      ],
      stroke,
    );
  }
  const scale = { axis: null, domain: [-1, 1] };
  const frame = { left: 0, right: 10, top: 0, bottom: 10 };
  const marks = [dot([[0, 0]], { r: 3.5, symbol, fill: color })];
  return place(plotMarks(canvas, frame, { x: scale, y: scale }, marks).markup, SAMPLE / 2 - 2, -5);
}
