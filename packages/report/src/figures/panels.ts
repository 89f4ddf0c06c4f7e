import type { Panels } from "../figure.js";
import { letter } from "../layout/grid.js";
import { wrap } from "../layout/text.js";
import { drawAxes, drawable, LINE_HEIGHT } from "./chart/axes.js";
import { assignStyles, legend } from "./chart/legend.js";
import { type Canvas, measure, type Piece, place, text } from "./svg.js";

/** Lettered charts in rows, under one legend. */
export function drawPanels({ panels }: Panels, canvas: Canvas): Piece {
  const wanted = [1, 2, 4].includes(panels.length) ? Math.min(2, panels.length) : 3;
  const full = wanted === 3 ? { width: 250, height: 250 } : { width: 350, height: 300 };
  const size = { ...full, width: Math.min(full.width, Math.max(250, canvas.room)) };
  const across = Math.max(1, Math.min(wanted, Math.floor(canvas.room / size.width)));
  const series = panels.map(({ figure }) => drawable(figure));
  const styles = assignStyles(series.flat(), canvas.theme);
  const width = across * size.width;
  // A series that has a panel to itself is named by that panel's title.
  const keyed = series.some(({ length }) => length > 1) ? series.flat() : [];
  const key = legend(keyed, styles, width - 60, canvas);
  const titles = panels.map(({ title }, at) =>
    wrap(`(${letter(at)}) ${title}`, size.width - 50, measure),
  );
  const heading = 10 + LINE_HEIGHT * titles.reduce((most, { length }) => Math.max(most, length), 0);
  const drawn = panels.map(({ figure }, at) => {
    const look = keyed.length > 0 ? styles : assignStyles(series[at], canvas.theme);
    const { markup, frame } = drawAxes(figure, series[at], look, size, canvas);
    const title = titles[at].map((words, row) =>
      text(words, frame.left, 16 + row * LINE_HEIGHT, { anchor: "start" }),
    );
    const [x, y] = [(at % across) * size.width, Math.floor(at / across) * (size.height + heading)];
    return place(title.join("") + place(markup, 0, heading), x, y);
  });
  const height = Math.ceil(panels.length / across) * (size.height + heading);
  return {
    markup: drawn.join("") + place(key.markup, 50, height + 2),
    width,
    height: height + key.height + 6,
  };
}
