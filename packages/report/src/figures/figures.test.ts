import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { inflateSync } from "node:zlib";
import fc from "fast-check";
import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { figures, HOSTILE, IPA } from "../../test/samples.js";
import type { Chart, Figure, Point, Series } from "../figure.js";
import { LABEL_HEIGHT, spread } from "./chart/line-labels.js";
import { placeLabels } from "./chart/point-labels.js";
import { thinDots, thinLine } from "./chart/thin.js";
import { drawFigure, toPdf, toPng } from "./index.js";
import { measure, SMALL_FONT } from "./svg.js";

const { document } = parseHTML("<html></html>");
const draw = (figure: Figure) => drawFigure(figure, { document });
const installed = (file: string) => readFileSync(createRequire(import.meta.url).resolve(file));
const font = installed("dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf");
const samples = figures(40);

function chart(mark: Series["mark"], points: Point[], log = false): Chart {
  return {
    type: "chart",
    x: { label: "x", log },
    y: { label: "y" },
    series: [{ name: "s", mark, points }],
  };
}

function texts(figure: Figure) {
  return [...parseHTML(draw(figure).svg).document.querySelectorAll("text")].map(
    (text) => text.textContent,
  );
}

test("on a narrow screen, long numbers along the foot do not touch", () => {
  const points = [0, 5e6].map((x) => ({ x, y: x / 1e6 }));
  const { svg } = drawFigure(chart("line", points), { document, room: 240 });
  const labels = parseHTML(svg).document.querySelectorAll('[aria-label="x-axis tick label"] text');
  const places = [...labels].map((label) => Number(/[\d.]+/.exec(label.getAttribute("transform"))));
  expect(places.length).toBeGreaterThan(1);
  expect(places[1] - places[0]).toBeGreaterThan(measure("5,000,000", SMALL_FONT));
});

test.each(Object.keys(samples))("%s", async (name) => {
  await expect(draw(samples[name]).svg).toMatchFileSnapshot(`../../test/snapshots/${name}.svg.txt`);
});

test.each(["lines", "intervals", "hasse"])("in %s every name is text", (name) => {
  expect(texts(samples[name])).toEqual(expect.arrayContaining([IPA, ...HOSTILE]));
  expect(draw(samples[name]).svg).not.toContain("<script");
});

test("a dozen lines each have a look of their own, and neighbours differ without colour", () => {
  const lines = parseHTML(draw(samples.lines).svg).document.querySelectorAll('[aria-label="line"]');
  const looks = [...lines]
    .slice(-12)
    .map((line) => ["stroke", "stroke-dasharray"].map((key) => line.getAttribute(key)));
  expect(new Set(looks.map(String)).size).toBe(12);
  expect(looks.filter(([, dash], at) => at > 0 && dash === looks[at - 1][1])).toEqual([]);
});

test.each<[string, Figure]>([
  ["no points", chart("line", [])],
  ["one point", chart("line", [{ x: 1, y: 1 }])],
  [
    "unplottable points",
    chart(
      "dot",
      [
        { x: 0, y: 1 },
        { x: 2, y: Number.NaN },
        { x: 3, y: 1, low: -Infinity, high: 2 },
      ],
      true,
    ),
  ],
  ["no panels", { type: "panels", panels: [] }],
  ["no intervals", { type: "intervals", x: { label: "x" }, rows: [] }],
  [
    "an endless interval",
    {
      type: "intervals",
      x: { label: "x" },
      rows: [{ name: "a", estimate: 1, low: Number.NaN, high: Infinity }],
    },
  ],
  ["no cells", { type: "heat-map", x: "x", y: "y", value: "v", cells: [] }],
  ["no nodes", { type: "hasse", nodes: [], edges: [] }],
])("a figure with %s is still sound", (_, figure) => {
  const { svg, width, height } = draw(figure);
  expect(svg).not.toMatch(/NaN|Infinity|undefined/);
  expect(Math.min(width, height)).toBeGreaterThan(0);
});

test("a logarithmic axis is marked in plain numbers", () => {
  const points = [0.01, 1000].map((x) => ({ x, y: x }));
  expect(texts(chart("dot", points, true))).toEqual(
    expect.arrayContaining(["0.01", "0.1", "1,000"]),
  );
});

test("100,000 points make a small file", () => {
  const points = Array.from({ length: 100_000 }, (_, x) => ({ x, y: Math.sin(x * x) }));
  expect(draw(chart("line", points)).svg.length).toBeLessThan(30_000);
  expect(draw(chart("dot", points)).svg.length).toBeLessThan(400_000);
});

test("thinning keeps a line's spike, and counts every dot", () => {
  const points = Array.from({ length: 20_000 }, (_, x) => ({ x, y: x === 777 ? 300 : x % 200 }));
  const locate = ({ x, y }: Point): [number, number] => [x / 50, y];
  expect(thinLine(points, locate)).toContain(points[777]);
  expect(thinDots(points, locate).reduce((sum, { count }) => sum + count, 0)).toBe(20_000);
});

test("lines' labels keep their order, their distance and the frame", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(400), { maxLength: 24 }), (ends) => {
      const heights = spread(
        ends.sort((a, b) => a - b),
        0,
        400,
      );
      heights.forEach((y, at) => {
        expect(y).toBeGreaterThan((heights[at - 1] ?? -LABEL_HEIGHT) + LABEL_HEIGHT - 1e-9);
        expect(y).toBeLessThanOrEqual(400);
      });
    }),
  );
});

test("points' labels never overlap", () => {
  const anchor = fc.record({
    label: fc.string({ minLength: 1 }),
    x: fc.integer({ min: 150, max: 250 }),
    y: fc.integer({ min: 150, max: 250 }),
  });
  fc.assert(
    fc.property(fc.array(anchor, { minLength: 1, maxLength: 30, size: "max" }), (anchors) => {
      const boxes = placeLabels(anchors, [], { left: 0, right: 400, top: 0, bottom: 400 }).map(
        ({ box }) => box,
      );
      expect(boxes.length).toBeGreaterThan(0);
      const clashes = boxes.filter((a) =>
        boxes.some(
          (b) =>
            a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom,
        ),
      );
      expect(clashes).toEqual([]);
    }),
  );
});

// A tie bar and a tilde, which take no room.
const [bare, marked] = ["tʃæ", "t͡ʃæ̃"].map((name) =>
  draw({ type: "hasse", nodes: [name], edges: [] }),
);

test("PNG draws diacritics, at four pixels to one", async () => {
  const wasm = installed("@resvg/resvg-wasm/index_bg.wasm");
  const [without, png] = await Promise.all(
    [bare, marked].map((drawing) => toPng(drawing, { font, wasm })),
  );
  expect(Buffer.from(png).readUInt32BE(16)).toBe(4 * marked.width);
  expect(png.length).toBeGreaterThan(without.length + 100);
});

test("PDF embeds the font and draws every diacritic", async () => {
  const pdf = Buffer.from(await toPdf(marked, { font })).toString("latin1");
  expect(pdf).toContain("/FontFile2");
  const streams = [...pdf.matchAll(/\nstream\n(.*?)\nendstream/gs)].map(([, bytes]) =>
    inflateSync(Buffer.from(bytes, "latin1")).toString(),
  );
  expect(streams.join().match(/> Tj/g)).toHaveLength(5);
});
