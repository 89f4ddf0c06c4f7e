import type { Frame } from "../plot.js";
import { line, SMALL_FONT, text } from "../svg.js";
import type { SeriesStyle } from "../theme.js";

export const LABEL_HEIGHT = 14;
/** From the frame to the names, with room for a sample of each line. */
export const LABEL_OFFSET = 38;

/** Names each line beside its end, where a reader need not match colours to a legend. */
export function lineLabels(
  ends: { name: string; y: number; style: SeriesStyle }[],
  { right, top, bottom }: Frame,
): string {
  const sorted = ends.toSorted((a, b) => a.y - b.y);
  const wanted = sorted.map(({ y }) => y);
  const heights = spread(wanted, top, bottom);
  const labels = sorted.map(({ name, y, style }, at) => {
    const [stroke, to] = [style.color, heights[at]];
    const sample = { stroke, "stroke-width": 1.6, "stroke-dasharray": style.dash };
    return [
      line(
        [
          [right - 3, y],
          [right + 11, to],
        ],
        { stroke, "stroke-width": 0.5 },
      ),
      line(
        [
          [right + 12, to],
          [right + LABEL_OFFSET - 4, to],
        ],
        sample,
      ),
      text(name, right + LABEL_OFFSET, to, { anchor: "start", size: SMALL_FONT }),
    ].join("");
  });
  return labels.join("");
}

/** Moves rising heights as little as will leave a label's height between them. */
export function spread(wanted: number[], top: number, bottom: number): number[] {
  // Pools neighbours that collide, and centres each pool on what its members wanted.
  const pools: { sum: number; size: number }[] = [];
  wanted.forEach((y, at) => {
    const pool = { sum: y - at * LABEL_HEIGHT, size: 1 };
    for (let last = pools.at(-1); last; last = pools.at(-1)) {
      if (last.sum / last.size <= pool.sum / pool.size) break;
      pool.sum += last.sum;
      pool.size += last.size;
      pools.pop();
    }
    pools.push(pool);
  });
  const lowest = bottom - (wanted.length - 1) * LABEL_HEIGHT;
  return pools
    .flatMap(({ sum, size }) => new Array<number>(size).fill(sum / size))
    .map((start, at) => Math.max(top, Math.min(lowest, start)) + at * LABEL_HEIGHT);
}
