import type { Point } from "../../figure.js";

/** Where a point is drawn, in pixels. */
export type Locate = (point: Point) => [number, number];

/** More dots than this only cover one another. */
const MOST_DOTS = 5000;

/** Keeps the ends of a line, and the highest and lowest of each run within one pixel's width. */
export function thinLine(points: Point[], locate: Locate): Point[] {
  const kept = new Set([0, points.length - 1]);
  const columns = points.map((point) => Math.round(locate(point)[0]));
  let [lowest, highest] = [0, 0];
  points.forEach(({ y }, at) => {
    if (y < points[lowest].y) lowest = at;
    if (y > points[highest].y) highest = at;
    if (columns[at + 1] === columns[at]) return;
    kept.add(lowest).add(highest);
    lowest = highest = at + 1;
  });
  return points.filter((_, at) => kept.has(at));
}

/** Merges dots that fall on one spot into the first of them, which then stands for `count`. */
export function thinDots(points: Point[], locate: Locate): (Point & { count: number })[] {
  const pixels = points.map(locate);
  for (let spot = 0.5; ; spot *= 1.5) {
    const spots = new Map<number, Point & { count: number }>();
    for (let at = 0; at < points.length && spots.size <= MOST_DOTS; at++) {
      const key = Math.round(pixels[at][0] / spot) * 4096 + Math.round(pixels[at][1] / spot);
      const first = spots.get(key);
      if (first) first.count++;
      else spots.set(key, { ...points[at], count: 1 });
    }
    if (spots.size <= MOST_DOTS) return [...spots.values()];
  }
}
