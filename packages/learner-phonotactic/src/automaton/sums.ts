import type { Automaton } from "./automaton.js";
import { addMarks, FORBIDDEN, type Machine } from "./machine.js";

/**
 * Exact sums over all strings up to some length, by the forward-backward algorithm. The backward
 * pass is indexed by the symbols still to come, so that one pass serves every length.
 *
 * @example
 * const sums = new StringSums(automaton, 10);
 * sums.weigh([1.5]);
 * sums.logZ[3]; // ln Σ exp(−penalty) over the strings of three symbols
 */
export class StringSums {
  /** Length → ln Σ exp(−penalty) over the strings that long. */
  readonly logZ: Float64Array;
  /** Arc → exp(−its penalty). */
  readonly arcWeight: Float64Array;
  /** Symbols to come → state → the weight of all ways to finish, over that row's largest. */
  readonly toFinish: Float64Array[];
  /** Symbols to come → what that row was divided by. */
  readonly scale: Float64Array;
  private arcUses: Float64Array | undefined;

  constructor(
    readonly automaton: Automaton,
    readonly longest: number,
  ) {
    this.logZ = new Float64Array(longest + 1);
    this.scale = new Float64Array(longest + 1);
    this.arcWeight = new Float64Array(automaton.next.length);
    this.toFinish = Array.from(this.logZ, () => new Float64Array(automaton.states));
  }

  /** Sets the weights, and so `logZ`. */
  weigh(weights: ArrayLike<number>): void {
    const { arcWeight, toFinish, automaton } = this;
    const { symbols, states, next, machines, parts } = automaton;
    const width = symbols + 1;
    arcWeight.fill(1);
    machines.forEach((machine, part) => {
      const own = arcWeights(machine, weights);
      for (let state = 0; state < states; state++) {
        const from = parts[state * machines.length + part] * width;
        for (let symbol = 0; symbol < width; symbol++) {
          arcWeight[state * width + symbol] *= own[from + symbol];
        }
      }
    });
    let logScale = Math.log(arcWeight[symbols]);
    toFinish.forEach((row, left) => {
      if (left > 0) stepBack(row, toFinish[left - 1], arcWeight, next, symbols);
      else
        for (let state = 1; state < states; state++)
          row[state] = arcWeight[state * width + symbols];
      this.scale[left] = rescale(row);
      logScale += Math.log(this.scale[left]);
      this.logZ[left] = logScale + Math.log(row[1]);
    });
  }

  /**
   * Constraint → its expected violations, given how many strings there are of each length. A state
   * that fewer than `negligible` of them should reach is passed over; the default is lost in rounding.
   */
  expected(byLength: ArrayLike<number>, negligible = 1e-13): Float64Array {
    const { arcWeight, toFinish, automaton } = this;
    const { symbols, states, next, machines, parts } = automaton;
    const width = symbols + 1;
    this.arcUses ??= new Float64Array(next.length);
    const uses = this.arcUses.fill(0);
    let [here, ahead] = [new Float64Array(states), new Float64Array(states)];
    for (let left = this.longest; left >= 0; left--) {
      here[1] += byLength[left] ?? 0;
      uses[symbols] += byLength[left] ?? 0;
      if (left === 0) break;
      const [now, later] = [toFinish[left], toFinish[left - 1]];
      for (let state = 1; state < states; state++) {
        if (!(here[state] > negligible)) continue;
        const share = here[state] / (now[state] * this.scale[left]);
        for (let arc = state * width, end = arc + symbols; arc < end; arc++) {
          const flow = share * arcWeight[arc] * later[next[arc]];
          uses[arc] += flow;
          ahead[next[arc]] += flow;
        }
      }
      [here, ahead] = [ahead, here.fill(0)];
    }
    for (let state = 1; state < states; state++) uses[state * width + symbols] = here[state];

    const expected = new Float64Array(automaton.constraints);
    machines.forEach((machine, part) => {
      const own = new Float64Array(machine.next.length);
      for (let state = 0; state < states; state++) {
        const to = parts[state * machines.length + part] * width;
        for (let symbol = 0; symbol < width; symbol++)
          own[to + symbol] += uses[state * width + symbol];
      }
      addMarks(machine, own, expected);
    });
    return expected;
  }
}

function arcWeights({ next, markStart, marks }: Machine, weights: ArrayLike<number>): Float64Array {
  const factors = Float64Array.from(weights, (weight) => Math.exp(-weight));
  const own = new Float64Array(next.length);
  for (let arc = 0; arc < next.length; arc++) {
    let product = next[arc] === FORBIDDEN ? 0 : 1;
    for (let at = markStart[arc]; at < markStart[arc + 1]; at++) product *= factors[marks[at]];
    own[arc] = product;
  }
  return own;
}

function stepBack(
  row: Float64Array,
  later: Float64Array,
  arcWeight: Float64Array,
  next: Int32Array,
  symbols: number,
): void {
  for (let state = 1; state < row.length; state++) {
    let arc = state * (symbols + 1);
    const end = arc + symbols;
    // Two sums, so that each addition need not wait for the last.
    let even = 0;
    let odd = 0;
    for (; arc + 1 < end; arc += 2) {
      even += arcWeight[arc] * later[next[arc]];
      odd += arcWeight[arc + 1] * later[next[arc + 1]];
    }
    row[state] = even + odd + (arc < end ? arcWeight[arc] * later[next[arc]] : 0);
  }
}

/** Divides a row by its largest entry, against overflow, and returns that entry. */
function rescale(row: Float64Array): number {
  let largest = 0;
  for (let state = 0; state < row.length; state++) if (row[state] > largest) largest = row[state];
  if (largest === 0) return 1;
  for (let state = 0; state < row.length; state++) row[state] /= largest;
  return largest;
}
