import type { Chart } from "./chart.js";
import type { Counter } from "./counter.js";
import type { Lattice } from "./lattice.js";

/** Makes a function that writes a line's expected violations, once the chart holds its sums. */
export function backwardPass(
  chart: Chart,
): (lattice: Lattice, counter: Counter, into: Float64Array) => void {
  // Cell → the weight of all ways to finish from it, over the line's total.
  let toFinish = new Float64Array(0);

  return (lattice: Lattice, counter: Counter, into: Float64Array): void => {
    const { cells, blocks, active, total } = chart;
    const { slots, states } = chart.template;
    if (toFinish.length < chart.used) toFinish = new Float64Array(cells.length);
    const later = toFinish.fill(0, 0, chart.used);
    into.fill(0);
    for (const { count, state, weight } of chart.ends) {
      const cell = blocks[lattice.length - 1].origin + count * states + state;
      later[cell] = weight / total / cells[cell];
    }
    for (let node = lattice.length - 1; node > 0; node--) {
      const { origin, low, high, logScale } = blocks[node];
      if (low > high) continue;
      for (const { from, profile } of lattice[node]) {
        const source = blocks[from];
        const rescale = Math.exp(source.logScale - logScale);
        for (const at of active) {
          const slot = slots[at];
          const after = slot.strong ? counter.afterStrong : counter.afterWeak;
          const factor = profile.factors[at] * rescale;
          let uses = 0;
          for (let count = source.low; count <= source.high; count++) {
            if (after[count] < low || after[count] > high) continue;
            const onward = factor * later[origin + after[count] * states + slot.to];
            const cell = source.origin + count * states + slot.from;
            later[cell] += onward;
            uses += onward * cells[cell];
          }
          if (uses > 0) for (const constraint of profile.violated[at]) into[constraint] += uses;
        }
      }
    }
  };
}
