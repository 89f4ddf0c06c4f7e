import { scale } from "@observablehq/plot";
import type { HeatMap } from "../figure.js";
import { typesetCell } from "../numbers.js";
import { extent } from "./plot.js";
import { type Canvas, element, type Piece, place, SMALL_FONT, text, widest } from "./svg.js";
import { LIGHT } from "./theme.js";

const BAR_STEPS = 48;

/** Viridis, whose lightness rises with the value; the values are printed too where they fit. */
export function drawHeatMap(figure: HeatMap, { theme }: Canvas): Piece {
  const [columns, rows] = (["x", "y"] as const).map(
    (axis) =>
      new Map([...new Set(figure.cells.map((cell) => cell[axis]))].map((name, at) => [name, at])),
  );
  const known = figure.cells.flatMap(({ value }) =>
    Number.isFinite(value) ? [value as number] : [],
  );
  const [low, high] = extent(known);
  const color = scale({ color: { type: "linear", scheme: "viridis", domain: [0, 1] } }).apply;
  // Enough places to tell apart values a hundredth of the range apart.
  const places = Math.max(0, Math.min(12, Math.ceil(2 - Math.log10(high - low))));
  const print = (value: number | null): string => typesetCell(value, places);

  const width = Math.max(6, Math.min(76, 440 / columns.size));
  const height = Math.max(6, Math.min(44, 330 / rows.size));
  const [left, top] = [38 + widest(rows.keys(), SMALL_FONT), 12];
  const [right, bottom] = [left + columns.size * width, top + Math.max(rows.size * height, 120)];
  const tall = (bottom - top) / rows.size;
  const small = { size: SMALL_FONT };
  const printed = widest([low, high].map(print), SMALL_FONT) < width - 4 && tall > 14;

  const cells = figure.cells.map(({ x, y, value }) => {
    const at = {
      x: left + (columns.get(x) ?? 0) * width,
      y: bottom - ((rows.get(y) ?? 0) + 1) * tall,
    };
    const share = ((value ?? Number.NaN) - low) / (high - low);
    const [fill, ink] = Number.isFinite(share)
      ? [color(share), share > 0.55 ? LIGHT.ink : LIGHT.paper]
      : [theme.paper, theme.ink];
    const label = text(print(value), at.x + width / 2, at.y + tall / 2, { ...small, fill: ink });
    return (
      element("rect", { ...at, width: width - 0.5, height: tall - 0.5, fill }) +
      (printed ? label : "")
    );
  });

  const longest = widest(columns.keys(), SMALL_FONT);
  const turned = longest > width - 4;
  const spaced = (names: Map<string, number>, room: number): [string, number][] =>
    [...names].filter(([, at]) => at % Math.ceil(13 / room) === 0);
  const xNames = spaced(columns, width).map(([name, at]) =>
    text(name, left + (at + 0.5) * width, bottom + (turned ? 5 : 12), {
      ...small,
      ...(turned && { anchor: "end", turn: -90 }),
    }),
  );
  const yNames = spaced(rows, tall).map(([name, at]) =>
    text(name, left - 6, bottom - (at + 0.5) * tall, { ...small, anchor: "end" }),
  );

  const step = (bottom - top) / BAR_STEPS;
  const bar = Array.from({ length: BAR_STEPS }, (_, at) => {
    // Each step reaches the foot of the bar, so that no seams show.
    const size = { x: right + 14, y: top + at * step, width: 12, height: (BAR_STEPS - at) * step };
    return element("rect", { ...size, fill: color(1 - at / (BAR_STEPS - 1)) });
  });
  const marks = [low, (low + high) / 2, high].map(print);
  const barNames = marks.map((mark, at) =>
    text(mark, right + 31, bottom - (at * (bottom - top)) / 2, { ...small, anchor: "start" }),
  );
  const far = right + 46 + widest(marks, SMALL_FONT);
  const foot = bottom + (turned ? longest + 20 : 32);
  const middle = (top + bottom) / 2;
  const titles = [
    text(figure.x, (left + right) / 2, foot),
    text(figure.y, 14, middle, { turn: -90 }),
    text(figure.value, far, middle, { turn: -90 }),
  ];
  // Room for titles that are longer than the sides they name.
  const overhang = Math.max(0, widest([figure.y, figure.value]) / 2 - middle + 4);
  const markup = [cells, xNames, yNames, bar, barNames, titles].flat().join("");
  return { markup: place(markup, 0, overhang), width: far + 14, height: foot + 12 + 2 * overhang };
}
