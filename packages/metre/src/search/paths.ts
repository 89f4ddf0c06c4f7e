import type { Slot } from "../grammar/template.js";
import type { Syllable } from "../syllable.js";
import type { Chart } from "./chart.js";
import type { Counter } from "./counter.js";
import type { Arc, Lattice } from "./lattice.js";

/** One pronunciation of a line, with a slot for each syllable. */
export type Alignment = { syllable: Syllable; slot: Slot; violated: readonly number[] }[];

/** The end of a path, traced back as far as some cell. */
interface Suffix {
  node: number;
  count: number;
  state: number;
  /** The weight of the best whole path that ends in this way. */
  weight: number;
  step?: { arc: Arc; slot: number; rest: Suffix };
}

/**
 * The best alignments, the best first, from a chart that was filled with `best`. The chart knows
 * the best start for each suffix, so a beam of that many suffixes loses none of them.
 */
export function bestAlignments(
  chart: Chart,
  lattice: Lattice,
  counter: Counter,
  most: number,
): Alignment[] {
  const { cells, blocks, template, active } = chart;
  const { slots, states } = template;

  function extend(rest: Suffix, into: Suffix[]): void {
    const { origin, logScale } = blocks[rest.node];
    const share = rest.weight / cells[origin + rest.count * states + rest.state];
    for (const arc of lattice[rest.node]) {
      const source = blocks[arc.from];
      const rescale = share * Math.exp(source.logScale - logScale);
      for (const slot of active) {
        const { from: state, to, strong } = slots[slot];
        if (to !== rest.state) continue;
        const last = Math.min(rest.count, source.high);
        for (let count = Math.max(rest.count - 1, source.low); count <= last; count++) {
          if ((strong ? counter.afterStrong : counter.afterWeak)[count] !== rest.count) continue;
          const before = cells[source.origin + count * states + state];
          const weight = before * arc.profile.factors[slot] * rescale;
          if (weight > 0) {
            into.push({ node: arc.from, count, state, weight, step: { arc, slot, rest } });
          }
        }
      }
    }
  }

  const keepBest = (all: Suffix[]): Suffix[] =>
    all.sort((a, b) => b.weight - a.weight).slice(0, most);
  const node = lattice.length - 1;
  let beam = keepBest(
    chart.ends.map(({ count, state, weight }) => ({ node, count, state, weight, step: undefined })),
  );
  while (beam.some((suffix) => suffix.node > 0)) {
    const longer: Suffix[] = [];
    for (const suffix of beam) {
      if (suffix.node > 0) extend(suffix, longer);
      else longer.push(suffix);
    }
    beam = keepBest(longer);
  }
  return beam.map((whole) => {
    const alignment: Alignment = [];
    for (let { step } = whole; step; step = step.rest.step) {
      const { arc, slot } = step;
      const violated = arc.profile.violated[slot];
      alignment.push({ syllable: arc.syllable, slot: slots[slot], violated });
    }
    return alignment;
  });
}

export function scansionOf(alignment: Alignment): string {
  return alignment.map(({ slot }) => (slot.strong ? "s" : "w")).join("");
}
