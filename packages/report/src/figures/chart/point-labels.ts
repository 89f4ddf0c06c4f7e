import type { Frame } from "../plot.js";
import { element, line, measure, SMALL_FONT, text } from "../svg.js";
import type { Theme } from "../theme.js";

interface Anchor {
  label: string;
  x: number;
  y: number;
}

/** Past this many, a figure has no room left for names. */
const MOST_LABELS = 300;
const HEIGHT = 12;
const DISTANCES = [6, 14, 24, 36, 50];
const DIRECTIONS = [0, 4, 6, 2, 7, 5, 1, 3].map((eighth) => (eighth * Math.PI) / 4);
/** The side of the squares in which dots are counted. */
const CELL = 6;

/** Names points, earlier ones first. A name with no free place near its point is left off. */
export function pointLabels(
  anchors: Anchor[],
  dots: [number, number][],
  frame: Frame,
  { ink, paper }: Theme,
): string {
  const placed = placeLabels(anchors.slice(0, MOST_LABELS), dots, frame);
  const pointers = placed.map(({ x, y, box }) => {
    const near = nearest(box, x, y);
    const thin = { stroke: ink, "stroke-width": 0.6 };
    const ring = element("circle", { cx: x, cy: y, r: 3.4, fill: "none", ...thin });
    const length = Math.hypot(near[0] - x, near[1] - y);
    const edge = (from: number, to: number): number => from + ((to - from) * 3.4) / length;
    return ring + (length > 8 ? line([[edge(x, near[0]), edge(y, near[1])], near], thin) : "");
  });
  const names = placed.map(({ label, box: { left, right, top } }) => {
    const size = { x: left, y: top, width: right - left, height: HEIGHT };
    const backing = element("rect", { ...size, rx: 2, fill: paper, "fill-opacity": 0.75 });
    return backing + text(label, (left + right) / 2, top + HEIGHT / 2, { size: SMALL_FONT });
  });
  return [...pointers, ...names].join("");
}

export function placeLabels(
  anchors: Anchor[],
  dots: [number, number][],
  frame: Frame,
): (Anchor & { box: Frame })[] {
  const inked = new Set(dots.map(([x, y]) => cellAt(x, y)));
  const taken = anchors.map(({ x, y }) => around(x, y, 3.5, 3.5));
  const isFree = (box: Frame): boolean => !taken.some((other) => overlap(box, other));
  return anchors.flatMap((anchor) => {
    const half = measure(anchor.label, SMALL_FONT) / 2 + 1;
    const [best] = DISTANCES.flatMap((distance) =>
      DIRECTIONS.map((angle) => {
        const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
        const x = anchor.x + dx * distance + Math.round(dx) * half;
        const y = anchor.y + dy * distance + (Math.round(dy) * HEIGHT) / 2;
        return { box: around(x, y, half, HEIGHT / 2), distance };
      }),
    )
      .filter(({ box }) => within(box, frame) && isFree(box))
      .map(({ box, distance }) => {
        const crossed = pointer(anchor, box).filter((step) => !isFree(step)).length;
        return { box, cost: distance + 6 * covered(box, inked) + 15 * crossed };
      })
      .sort((a, b) => a.cost - b.cost);
    if (!best) return [];
    taken.push(best.box, ...pointer(anchor, best.box));
    return [{ ...anchor, box: best.box }];
  });
}

/** The line from a point to its label, as a row of specks that other labels keep off. */
function pointer({ x, y }: Anchor, box: Frame): Frame[] {
  const [toX, toY] = nearest(box, x, y);
  const steps = Math.floor(Math.hypot(toX - x, toY - y) / CELL);
  return Array.from({ length: Math.max(0, steps - 1) }, (_, at) => {
    const share = (at + 1) / steps;
    return around(x + (toX - x) * share, y + (toY - y) * share, 0.5, 0.5);
  });
}

function covered({ left, right, top, bottom }: Frame, inked: Set<number>): number {
  let cells = 0;
  for (let x = left - 2; x < right + CELL; x += CELL) {
    for (let y = top - 2; y < bottom + CELL; y += CELL) cells += +inked.has(cellAt(x, y));
  }
  return cells;
}

function cellAt(x: number, y: number): number {
  return Math.floor(x / CELL) * 4096 + Math.floor(y / CELL);
}

function around(x: number, y: number, across: number, down: number): Frame {
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

function nearest({ left, right, top, bottom }: Frame, x: number, y: number): [number, number] {
  return [Math.max(left, Math.min(right, x)), Math.max(top, Math.min(bottom, y))];
}

function overlap(a: Frame, b: Frame): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function within(box: Frame, { left, right, top, bottom }: Frame): boolean {
  return box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom;
}
