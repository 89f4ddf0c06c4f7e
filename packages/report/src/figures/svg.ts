import { escapeMarkup, textWidth, visible } from "../layout/text.js";
import type { Theme } from "./theme.js";

/** Part of a figure: SVG elements, and the room that they take from the origin. */
export interface Piece {
  markup: string;
  width: number;
  height: number;
}

/** What every kind of figure is drawn with. */
export interface Canvas {
  document: object;
  theme: Theme;
  /** The width to keep within, where the figure can. */
  room: number;
}

export const FONT_FAMILY = "DejaVu Sans Condensed";
const FONT_SIZE = 12;
export const SMALL_FONT = 11;

type Attributes = Record<string, string | number>;

export function element(name: string, attributes: Attributes, content?: string): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? round(value) : value}"`,
  );
  return `<${name}${written.join("")}${content === undefined ? "/>" : `>${content}</${name}>`}`;
}

/** A line of text whose middle is at height `y`. All of the user's words are drawn by this. */
export function text(
  words: string,
  x: number,
  y: number,
  { anchor = "middle", size = FONT_SIZE, fill = "currentColor", turn = 0 } = {},
): string {
  const attributes = { "text-anchor": anchor, "font-size": size, fill };
  const transform = `translate(${round(x)},${round(y)})${turn ? ` rotate(${turn})` : ""}`;
  return element("text", { transform, y: 0.35 * size, ...attributes }, escapeMarkup(words));
}

export function line(points: [number, number][], attributes: Attributes): string {
  const d = `M${points.map((point) => point.map(round)).join("L")}`;
  return element("path", { d, fill: "none", ...attributes });
}

export function place(markup: string, x: number, y: number): string {
  return element("g", { transform: `translate(${round(x)},${round(y)})` }, markup);
}

/** An estimate that errs on the wide side, since a viewer may substitute another font. */
export function measure(words: string, size = FONT_SIZE): number {
  const shown = visible(words);
  const count = (pattern: RegExp): number => shown.match(pattern)?.length ?? 0;
  const narrow = count(/[ijlftrI .,:;'|!/()[\]ˈˌːɪ-]/g);
  const wide = count(/[mwMW@%+=<>#~æœɯɰɱʧʤ\u2190-\u22ff]/g);
  return size * (0.58 * textWidth(shown) - 0.24 * narrow + 0.28 * wide + 0.08 * count(/[A-Z]/g));
}

export function widest(texts: Iterable<string>, size?: number): number {
  return [...texts].reduce((most, words) => Math.max(most, measure(words, size)), 0);
}

export function round(value: number): number {
  return Math.round(value * 100) / 100;
}
