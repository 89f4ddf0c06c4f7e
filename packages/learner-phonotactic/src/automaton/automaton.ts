import { ARC_LIMIT, checkSize, FORBIDDEN, type Machine } from "./machine.js";
import { RowSet } from "./row-set.js";

/** Machines that run side by side. Arcs are numbered as a machine's are. */
export interface Automaton {
  readonly symbols: number;
  readonly constraints: number;
  readonly machines: readonly Machine[];
  /** State 0 comes before the first boundary, and state 1 after it. */
  readonly states: number;
  /** Arc → the state that it leads to. A forbidden arc leads to 0, and has no weight. */
  readonly next: Int32Array;
  /** State × the number of machines + machine → that machine's state. */
  readonly parts: Int32Array;
}

/**
 * The product of some machines, over the combinations of their states that can arise.
 *
 * @example
 * const automaton = combine(2, 1, patternMachines(2, [{ constraint: 0, classes: [[1], [1]] }]));
 */
export function combine(
  symbols: number,
  constraints: number,
  machines: readonly Machine[],
  arcLimit = ARC_LIMIT,
): Automaton {
  const width = symbols + 1;
  const count = machines.length;
  if (count === 0) {
    const next = new Int32Array(2 * width).fill(1, symbols, 2 * width - 1);
    return { symbols, constraints, machines, states: 2, next, parts: new Int32Array(0) };
  }
  const states = new RowSet(count);
  const row = new Int32Array(count);
  states.add(row);
  let next = new Int32Array(64 * width);
  next[symbols] = states.add(Int32Array.from(machines, (machine) => machine.next[symbols]));
  const tables = machines.map((machine) => machine.next);
  for (let state = 1; state < states.size; state++) {
    checkSize(states.size, symbols, arcLimit);
    if (next.length === state * width) {
      const full = next;
      next = new Int32Array(2 * full.length);
      next.set(full);
    }
    for (let symbol = 0; symbol < symbols; symbol++) {
      let allowed = true;
      for (let part = 0; part < count; part++) {
        row[part] = tables[part][states.rows[state * count + part] * width + symbol];
        if (row[part] === FORBIDDEN) allowed = false;
      }
      if (allowed) next[state * width + symbol] = states.add(row);
    }
  }
  return {
    symbols,
    constraints,
    machines,
    states: states.size,
    next: next.subarray(0, states.size * width),
    parts: states.rows.subarray(0, states.size * count),
  };
}
