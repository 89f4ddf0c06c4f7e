import type { Automaton } from "../automaton/automaton.js";
import type { Strings } from "../automaton/strings.js";
import { groupOf, type Normalisation } from "./likelihood.js";

/**
 * The sums of products of a sample's violations about the means of their groups, which estimate
 * the Hessian. Only the lower triangle is filled. The sample must be in order of length.
 */
export function sampleCovariance(
  { machines, constraints: size, symbols: boundary }: Automaton,
  sample: Strings,
  normalisation: Normalisation,
): Float64Array {
  const { symbols, start, counts } = sample;
  const products = new Float64Array(size * size);
  const [sums, times] = [new Float64Array(size), new Float64Array(size)];
  const violated = new Int32Array(size);
  const present = new Int32Array((size >>> 5) + 1);
  let mass = 0;
  for (let string = 0; string < counts.length; string++) {
    const end = start[string + 1];
    for (const { next, markStart, marks } of machines) {
      for (let at = start[string], arc = boundary; ; at++) {
        for (let mark = markStart[arc]; mark < markStart[arc + 1]; mark++) {
          times[marks[mark]]++;
          present[marks[mark] >>> 5] |= 1 << marks[mark];
        }
        if (at > end) break;
        arc = next[arc] * (boundary + 1) + (at < end ? symbols[at] : boundary);
      }
    }
    let distinct = 0;
    for (let word = 0; word < present.length; word++) {
      for (let bits = present[word]; bits !== 0; bits &= bits - 1) {
        const i = 32 * word + 31 - Math.clz32(bits & -bits);
        violated[distinct++] = i;
        const weighted = counts[string] * times[i];
        sums[i] += weighted;
        for (let k = 0; k < distinct; k++)
          products[i * size + violated[k]] += weighted * times[violated[k]];
      }
      present[word] = 0;
    }
    for (let k = 0; k < distinct; k++) times[violated[k]] = 0;
    mass += counts[string];
    const isLast = string + 1 === counts.length;
    if (
      isLast ||
      groupOf(sample, string + 1, normalisation) !== groupOf(sample, string, normalisation)
    ) {
      for (let i = 0; i < size; i++) {
        for (let j = 0; j <= i; j++) products[i * size + j] -= (sums[i] * sums[j]) / mass;
      }
      sums.fill(0);
      mass = 0;
    }
  }
  return products;
}
