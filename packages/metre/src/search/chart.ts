import { MOST_BEATS } from "../grammar/notation.js";
import type { Template } from "../grammar/template.js";
import { type Counter, shapeOf } from "./counter.js";
import type { Lattice } from "./lattice.js";

/** A count with less than this share of a node's weight is dropped, so long lines stay linear. */
const NEGLIGIBLE = 1e-60;

/** The cells of one node: a row for each count from `low` to `high`, a column for each state. */
export interface Block {
  /** Where the row for a count of 0 would begin. */
  origin: number;
  low: number;
  high: number;
  /** The log of what its cells have been divided by. */
  logScale: number;
}

/** A cell in which a whole line ends. Its weight is on the scale of the chart's `logScale`. */
export interface End {
  count: number;
  state: number;
  shape: number;
  weight: number;
}

export interface Search {
  /** Keeps the weight of the best path to each cell, instead of the sum over all paths. */
  best?: boolean;
  /** Shape → its probability beforehand. The metres that have none are not searched. */
  prior?: Float64Array;
}

/** The forward algorithm, over a lattice × the template × a counter. One chart serves many lines. */
export class Chart {
  cells = new Float64Array(1 << 14);
  used = 0;
  blocks: Block[] = [];
  ends: End[] = [];
  /** The sum of the ends' weights. */
  total = 0;
  logScale = 0;
  /** The slots of the metres being searched. */
  active: number[] = [];

  constructor(readonly template: Template) {}

  /** Returns ln Σ prior × exp(−penalty) over the line's alignments, or −∞ if it has none. */
  fill(lattice: Lattice, counter: Counter, { best = false, prior }: Search = {}): number {
    const { slots, starts, ends, states } = this.template;
    const searched = starts.map((_, metre) => !prior || hasMetre(prior, metre));
    this.active = [...slots.keys()].filter((slot) => searched[slots[slot].metre]);
    this.used = 0;
    this.blocks = [this.allot(0, 0, 0)];
    for (const ofMetre of starts) for (const state of ofMetre) this.cells[state] = 1;
    for (let node = 1; node < lattice.length; node++) this.advance(lattice[node], counter, best);

    const { origin, low, high, logScale } = this.blocks[lattice.length - 1];
    this.ends = [];
    this.total = 0;
    this.logScale = logScale;
    for (let count = low; count <= high; count++) {
      const beats = counter.beats(count);
      for (let metre = 0; beats > 0 && metre < ends.length; metre++) {
        const shape = shapeOf(metre, beats);
        for (const state of ends[metre]) {
          const weight = this.cells[origin + count * states + state] * (prior ? prior[shape] : 1);
          if (weight > 0) this.ends.push({ count, state, shape, weight });
          this.total += weight;
        }
      }
    }
    return logScale + Math.log(this.total);
  }

  private advance(arcs: Lattice[number], counter: Counter, best: boolean): void {
    const { slots, states } = this.template;
    const { afterWeak, afterStrong } = counter;
    let [low, high, logScale] = [afterWeak.length, -1, -Infinity];
    for (const arc of arcs) {
      const source = this.blocks[arc.from];
      if (source.low > source.high) continue;
      low = Math.min(low, source.low);
      high = Math.max(high, Math.min(source.high + 1, afterWeak.length - 1));
      logScale = Math.max(logScale, source.logScale);
    }
    const block = this.allot(low, high, logScale);
    const { cells, active } = this;
    for (const { from, profile } of arcs) {
      const source = this.blocks[from];
      const rescale = Math.exp(source.logScale - logScale);
      for (const at of active) {
        const slot = slots[at];
        const after = slot.strong ? afterStrong : afterWeak;
        const factor = profile.factors[at] * rescale;
        for (let count = source.low; count <= source.high; count++) {
          if (after[count] < 0) continue;
          const weight = cells[source.origin + count * states + slot.from] * factor;
          const cell = block.origin + after[count] * states + slot.to;
          if (!best) cells[cell] += weight;
          else if (weight > cells[cell]) cells[cell] = weight;
        }
      }
    }
    this.blocks.push(this.trim(block));
  }

  private allot(low: number, high: number, logScale: number): Block {
    const start = this.used;
    this.used += Math.max(0, high - low + 1) * this.template.states;
    if (this.used > this.cells.length) {
      const full = this.cells;
      this.cells = new Float64Array(2 * this.used);
      this.cells.set(full);
    }
    this.cells.fill(0, start, this.used);
    return { origin: start - low * this.template.states, low, high, logScale };
  }

  /** Scales the newest block against underflow, and drops the empty rows at either end of it. */
  private trim(block: Block): Block {
    const { cells } = this;
    const { states } = this.template;
    let [first, last] = [block.origin + block.low * states, this.used - 1];
    let largest = 0;
    for (let cell = first; cell <= last; cell++) if (cells[cell] > largest) largest = cells[cell];
    if (largest === 0) return { origin: 0, low: 0, high: -1, logScale: -Infinity };
    for (let cell = first, inverse = 1 / largest; cell <= last; cell++) cells[cell] *= inverse;
    while (cells[first] < NEGLIGIBLE) first++;
    while (cells[last] < NEGLIGIBLE) last--;
    block.low = Math.floor((first - block.origin) / states);
    block.high = Math.floor((last - block.origin) / states);
    block.logScale += Math.log(largest);
    return block;
  }
}

function hasMetre(prior: Float64Array, metre: number): boolean {
  for (let beats = 1; beats <= MOST_BEATS; beats++) if (prior[shapeOf(metre, beats)]) return true;
  return false;
}
