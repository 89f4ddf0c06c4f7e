import type { Figure } from "../figure.js";
import { drawChart } from "./chart/chart.js";
import { drawHasse } from "./hasse.js";
import { drawHeatMap } from "./heat-map.js";
import { drawIntervals } from "./intervals.js";
import { drawPanels } from "./panels.js";
import { type Canvas, element, FONT_FAMILY, type Piece } from "./svg.js";
import { DARK, LIGHT } from "./theme.js";

/** A figure as SVG that serves as a file or inside a page. Its size is in CSS pixels. */
export interface Drawing {
  svg: string;
  width: number;
  height: number;
}

export interface DrawOptions {
  /** A page's `document`, or one from linkedom where there is no page. */
  document: object;
  dark?: boolean;
  /** The width of a narrow screen. Charts are laid out to fit it, with text of the usual size. */
  room?: number;
}

export function drawFigure(
  figure: Figure,
  { document, dark, room = Number.POSITIVE_INFINITY }: DrawOptions,
): Drawing {
  const theme = dark ? DARK : LIGHT;
  const piece = drawPiece(figure, { document, theme, room });
  const [width, height] = [Math.ceil(piece.width), Math.ceil(piece.height)];
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${width} ${height}`,
    width,
    height,
    role: "img",
    "font-family": `'${FONT_FAMILY}', Arial, Helvetica, sans-serif`,
    color: theme.ink,
    fill: theme.ink,
  };
  const paper = element("rect", { width, height, fill: theme.paper });
  return { svg: element("svg", attributes, paper + piece.markup), width, height };
}

function drawPiece(figure: Figure, canvas: Canvas): Piece {
  switch (figure.type) {
    case "chart":
      return drawChart(figure, canvas);
    case "panels":
      return drawPanels(figure, canvas);
    case "intervals":
      return drawIntervals(figure, canvas);
    case "heat-map":
      return drawHeatMap(figure, canvas);
    case "hasse":
      return drawHasse(figure);
  }
}
