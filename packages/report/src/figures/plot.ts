import { type Markish, type PlotOptions, plot, type ScaleOptions } from "@observablehq/plot";
import type { Axis } from "../figure.js";
import { typesetCell } from "../numbers.js";
import { type Canvas, element, round, SMALL_FONT } from "./svg.js";

/** The edges of the area that holds the data. */
export interface Frame {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export type Scales = Pick<PlotOptions, "x" | "y">;

export interface Plotted {
  markup: string;
  /** From data to pixels. */
  x(value: number): number;
  y(value: number): number;
  /** The labels on one axis. */
  ticks(axis: "x" | "y"): string[];
}

/** The little that is needed of the element, whichever DOM made it. */
interface PlotElement {
  children: Iterable<{ localName: string; outerHTML: string }>;
  querySelectorAll(selector: string): Iterable<{ textContent: string }>;
  scale(name: string): { apply(value: number): number };
}

/** Runs Observable Plot, which draws the axes and the data but none of the user's words. */
export function plotMarks(
  { document }: Canvas,
  frame: Frame,
  scales: Scales,
  marks: Markish[],
): Plotted {
  const drawn = plot({
    document: document as PlotOptions["document"],
    width: frame.right,
    height: frame.bottom,
    margin: 0,
    marginLeft: frame.left,
    marginTop: frame.top,
    ...scales,
    marks,
  }) as unknown as PlotElement;
  const markup = [...drawn.children]
    .filter(({ localName }) => localName !== "style")
    .map(({ outerHTML }) => outerHTML)
    .join("")
    // Plot shifts by half a pixel on some screens and not others.
    .replaceAll(' transform="translate(0.5,0.5)"', "")
    .replace(/="[^"]*"/g, (value) => value.replace(/\d+\.\d{3,}/g, (n) => `${round(Number(n))}`));
  return {
    markup: element("g", { "font-size": SMALL_FONT, "text-anchor": "middle" }, markup),
    x: drawn.scale("x").apply,
    y: drawn.scale("y").apply,
    ticks: (axis: string): string[] =>
      Array.from(
        drawn.querySelectorAll(`[aria-label="${axis}-axis tick label"] text`),
        ({ textContent }) => textContent,
      ),
  };
}

/** Infinities have no place on an axis, nor has 0 on a logarithmic one. */
export function fitsAxis({ log }: Axis, value: number | null | undefined): value is number {
  return Number.isFinite(value) && (!log || (value as number) > 0);
}

/** A scale that holds the values, with about `count` ticks. */
export function scaleFor(axis: Axis, values: number[], count: number): ScaleOptions {
  const domain = axis.domain ?? extent(values, axis.log);
  const common = { domain, label: null, tickSize: 4, inset: 6 };
  if (!axis.log) {
    const whole = values.every(Number.isInteger) && domain[1] - domain[0] > 1;
    return {
      ...common,
      type: "linear",
      ticks: whole ? Math.min(count, domain[1] - domain[0]) : count,
    };
  }
  const tickFormat = (value: number): string =>
    value >= 1e-3 && value < 1e7 ? typesetCell(value, "count") : powerOfTen(value);
  return { ...common, type: "log", ticks: logTicks(domain, count), tickFormat };
}

export function extent(values: number[], log = false): [number, number] {
  if (values.length === 0) return log ? [1, 10] : [0, 1];
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  if (low < high) return [low, high];
  return log ? [low / 2, high * 2] : [low - 1, high + 1];
}

/** Powers of ten, thinned if they are too many and subdivided if they are too few. */
function logTicks([low, high]: [number, number], count: number): number[] {
  const first = Math.floor(Math.log10(low));
  const decades = Math.log10(high / low);
  const multiples =
    decades > 2 ? [1] : decades > 0.7 ? [1, 2, 5] : [1, 1.5, 2, 3, 4, 5, 6, 7, 8, 9];
  const stride = Math.ceil(decades / count);
  const ticks = Array.from({ length: Math.ceil(decades) + 2 }, (_, at) => first + at)
    .filter((power) => power % stride === 0)
    .flatMap((power) => multiples.map((multiple) => Number(`${multiple}e${power}`)))
    .filter((tick) => tick >= low && tick <= high);
  return ticks.length > 1 ? ticks : [low, high];
}

function powerOfTen(value: number): string {
  const [multiple, power] = value.toExponential().split(/e\+?/);
  const raised = power.replace(/./g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)] ?? "⁻");
  return `${multiple === "1" ? "" : `${Number(multiple).toPrecision(2)}×`}10${raised}`;
}
