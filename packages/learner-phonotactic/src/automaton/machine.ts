import { InputError } from "@harmonia/core";
import type { Strings } from "./strings.js";

/**
 * A deterministic automaton that counts violations. It starts in state 0 and reads a boundary, the
 * string and another boundary. An arc's number is state × (symbols + 1) + symbol.
 */
export interface Machine {
  readonly symbols: number;
  /** Arc → the state that it leads to, or FORBIDDEN. */
  readonly next: Int32Array;
  /** Arc → its first place in `marks`; one more entry closes the last. */
  readonly markStart: Int32Array;
  /** The constraints that arcs violate, one entry a violation. */
  readonly marks: Int32Array;
}

export const FORBIDDEN = -1;

/** Sums over this many arcs take about a second, and 300 MB. */
export const ARC_LIMIT = 6_000_000;

/** An automaton outgrew its limit. */
export class TooManyStates extends InputError {
  constructor(states: number) {
    super(
      `These constraints are too many to compute together: the automaton that tracks all their tiers at once needs more than ${states.toLocaleString("en-US")} states. Each tier multiplies the states, so use fewer tiers, or shorter constraints on them.`,
    );
  }
}

export function checkSize(states: number, symbols: number, arcLimit: number): void {
  const most = Math.floor(arcLimit / (symbols + 1));
  if (states > most) throw new TooManyStates(most);
}

/** Constraints of any kind, as what must be remembered from one symbol to the next. */
export interface Counter<State> {
  /** States are compared as JSON. The fewer there are, the faster the sums. */
  start: State;
  /** The next state and the constraints violated, by number. Null forbids the symbol here. */
  step(state: State, symbol: number): { state: State; violated?: readonly number[] } | null;
  /** The constraints violated by ending here. Null forbids it. */
  end?(state: State): readonly number[] | null;
}

/**
 * Tabulates a counter over the states that it can reach.
 *
 * @example
 * // In lines of up to 10 syllables, constraint 0 is against a stress (1) in an odd position.
 * const machine = counterMachine(2, {
 *   start: 0,
 *   step: (read, symbol) =>
 *     read === 10 ? null : { state: read + 1, violated: symbol === 1 && read % 2 === 0 ? [0] : [] },
 * });
 */
export function counterMachine<State>(symbols: number, counter: Counter<State>): Machine {
  const states = [counter.start];
  const numbers = new Map([[JSON.stringify(counter.start), 1]]);
  const next: number[] = [...new Array(symbols).fill(FORBIDDEN), 1];
  const markStart: number[] = new Array(symbols + 2).fill(0);
  const marks: number[] = [];
  const addArc = (to: number, violated: readonly number[] = []): void => {
    next.push(to);
    markStart.push(marks.push(...violated));
  };
  for (const state of states) {
    checkSize(states.length, symbols, ARC_LIMIT);
    for (let symbol = 0; symbol < symbols; symbol++) {
      const step = counter.step(state, symbol);
      const key = JSON.stringify(step?.state);
      if (step && !numbers.has(key)) numbers.set(key, states.push(step.state));
      addArc(step ? (numbers.get(key) as number) : FORBIDDEN, step?.violated);
    }
    const last = counter.end ? counter.end(state) : [];
    addArc(last ? 0 : FORBIDDEN, last ?? []);
  }
  return machineOf(symbols, next, markStart, marks);
}

export function machineOf(
  symbols: number,
  next: number[],
  markStart: number[],
  marks: number[],
): Machine {
  return {
    symbols,
    next: new Int32Array(next),
    markStart: new Int32Array(markStart),
    marks: new Int32Array(marks),
  };
}

/** Adds to `into` the violations of arcs that are each taken `uses` times. */
export function addMarks(
  { markStart, marks }: Machine,
  uses: Float64Array,
  into: Float64Array,
): void {
  for (let arc = 0; arc < uses.length; arc++) {
    if (uses[arc] === 0) continue;
    for (let at = markStart[arc]; at < markStart[arc + 1]; at++) into[marks[at]] += uses[arc];
  }
}

/** Constraint → its violations in all the strings, by their counts. */
export function countViolations(
  machines: readonly Machine[],
  constraints: number,
  { symbols, start, counts }: Strings,
): Float64Array {
  const violations = new Float64Array(constraints);
  for (const machine of machines) {
    const { next, symbols: boundary } = machine;
    const uses = new Float64Array(next.length);
    for (let string = 0; string < counts.length; string++) {
      const end = start[string + 1];
      for (let at = start[string], arc = boundary; ; at++) {
        if (next[arc] === FORBIDDEN) {
          throw new InputError(`String ${string + 1} is one that the automaton forbids.`);
        }
        uses[arc] += counts[string];
        if (at > end) break;
        arc = next[arc] * (boundary + 1) + (at < end ? symbols[at] : boundary);
      }
    }
    addMarks(machine, uses, violations);
  }
  return violations;
}

/** Adds to `into` the violations of one string, which the machine must allow. */
export function addViolations(
  { next, markStart, marks, symbols: boundary }: Machine,
  string: ArrayLike<number>,
  into: Float64Array,
): Float64Array {
  for (let at = 0, arc = boundary; at <= string.length + 1; at++) {
    for (let mark = markStart[arc]; mark < markStart[arc + 1]; mark++) into[marks[mark]]++;
    arc = next[arc] * (boundary + 1) + (at < string.length ? string[at] : boundary);
  }
  return into;
}
