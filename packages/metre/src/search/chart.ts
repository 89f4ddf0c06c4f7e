import { MOST_BEATS } from "../grammar/notation.js";
import type { Template } from "../grammar/template.js";
import { type Counter, shapeOf } from "./counter.js";
import type { Arc, Lattice } from "./lattice.js";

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

  /** Metre → its slots. */
  private readonly slotsOf: number[][];
  /** The slots' fields as flat arrays, for the inner loop. */
  private readonly from: Int32Array;
  private readonly to: Int32Array;
  private readonly strong: Uint8Array;

  constructor(readonly template: Template) {
    const { slots, starts } = template;
    this.slotsOf = starts.map((_, at) =>
      [...slots.keys()].filter((slot) => slots[slot].metre === at),
    );
    this.from = Int32Array.from(slots, ({ from }) => from);
    this.to = Int32Array.from(slots, ({ to }) => to);
    this.strong = Uint8Array.from(slots, ({ strong }) => Number(strong));
  }

  /** Returns ln Σ prior × exp(−penalty) over the line's alignments, or −∞ if it has none. */
  fill(lattice: Lattice, counter: Counter, { best = false, prior }: Search = {}): number {
    const { starts, ends, states } = this.template;
    this.active = [];
    for (let metre = 0; metre < starts.length; metre++) {
      if (!prior || hasMetre(prior, metre)) this.active.push(...this.slotsOf[metre]);
    }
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

  private advance(arcs: readonly Arc[], counter: Counter, best: boolean): void {
    const { afterWeak } = counter;
    let low = afterWeak.length;
    let high = -1;
    let logScale = -Infinity;
    for (const arc of arcs) {
      const source = this.blocks[arc.from];
      if (source.low > source.high) continue;
      low = Math.min(low, source.low);
      high = Math.max(high, Math.min(source.high + 1, afterWeak.length - 1));
      logScale = Math.max(logScale, source.logScale);
    }
    const block = this.allot(low, high, logScale);
    for (const arc of arcs) this.follow(arc, block, counter, best);
    this.blocks.push(this.trim(block));
  }

  private follow(arc: Arc, block: Block, counter: Counter, best: boolean): void {
    const { cells, active, from, to, strong } = this;
    const { states } = this.template;
    const { factors } = arc.profile;
    const { origin, low, high, logScale } = this.blocks[arc.from];
    const rescale = logScale === block.logScale ? 1 : Math.exp(logScale - block.logScale);
    for (let count = low; count <= high; count++) {
      const row = origin + count * states;
      const afterWeak = counter.afterWeak[count];
      const afterStrong = counter.afterStrong[count];
      for (let at = 0; at < active.length; at++) {
        const slot = active[at];
        const before = cells[row + from[slot]];
        const after = strong[slot] ? afterStrong : afterWeak;
        if (before === 0 || after < 0) continue;
        const weight = before * factors[slot] * rescale;
        const cell = block.origin + after * states + to[slot];
        if (!best) cells[cell] += weight;
        else if (weight > cells[cell]) cells[cell] = weight;
      }
    }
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
    let first = block.origin + block.low * states;
    let last = this.used - 1;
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
