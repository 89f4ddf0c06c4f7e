import type { Random } from "@harmonia/core";
import { uniform } from "@harmonia/core/authoring";
import { type Strings, total } from "./strings.js";
import type { StringSums } from "./sums.js";

/**
 * About `draws` strings from the distribution that `sums` was last weighed for, with counts that
 * add up to `byLength`. The draws that share a prefix are divided among the next symbols by
 * systematic sampling, which is unbiased, steadier than drawing each alone, and lists no string twice.
 */
export function sampleStrings(
  { automaton: { symbols, next }, arcWeight, toFinish, scale }: StringSums,
  byLength: Float64Array,
  draws: number,
  random: Random,
): Strings {
  const all = total(byLength);
  const shares = byLength.map((count) => Math.ceil((draws * count) / all));
  const drawn = new Uint16Array(total(shares.map((share, length) => share * length)));
  const start = new Int32Array(total(shares) + 1);
  const counts = new Float64Array(total(shares));
  const prefix = new Uint16Array(byLength.length);
  let size = 0;

  function extend(state: number, read: number, length: number, share: number): void {
    if (read === length) {
      for (let at = 0; at < length; at++) drawn[start[size] + at] = prefix[at];
      start[size + 1] = start[size] + length;
      counts[size++] = (share * byLength[length]) / shares[length];
      return;
    }
    const left = length - read;
    const later = toFinish[left - 1];
    const gap = (toFinish[left][state] * scale[left]) / share;
    let ahead = uniform(random) * gap;
    const first = state * (symbols + 1);
    for (let arc = first; share > 0 && arc < first + symbols; arc++) {
      ahead -= arcWeight[arc] * later[next[arc]];
      if (!(ahead < 0)) continue;
      const taken = Math.min(share, Math.ceil(-ahead / gap));
      ahead += taken * gap;
      share -= taken;
      prefix[read] = arc - first;
      extend(next[arc], read + 1, length, taken);
    }
  }

  shares.forEach((share, length) => {
    if (share > 0) extend(1, 0, length, share);
  });
  return {
    symbols: drawn.subarray(0, start[size]),
    start: start.subarray(0, size + 1),
    counts: counts.subarray(0, size),
  };
}
