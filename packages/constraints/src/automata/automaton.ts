import { InputError } from "@harmonia/core";
import type { Alphabet } from "../tapes/alphabet.js";
import type { Machine } from "./machines.js";

const MOST_STATES = 100_000;

/** A machine with numbered states, whose table is filled in as each step is first taken. */
export class Automaton {
  /** The violations of the latest step. */
  violations = 0;
  private readonly states: unknown[] = [];
  private readonly stateNumbers = new Map<string, number>();
  private readonly views = new Map<string, number>();
  /** Symbol → the number of its view, or 0 until it is met. */
  private viewOf = new Int32Array(64);
  /** The table has 2 ** shift views in a row. */
  private shift = 3;
  /** For each state and view: the next state plus 1, or 0 until it is known; then the violations. */
  private table = new Int32Array(256);

  constructor(
    readonly name: string,
    readonly machine: Machine,
    private readonly alphabet: Alphabet,
  ) {
    this.numberOf(machine.start);
  }

  /** How many states have been reached. */
  get size(): number {
    return this.states.length;
  }

  /** Equal for symbols that have the same effect. */
  viewNumber(symbol: number): number {
    return this.viewOf[symbol] || this.meet(symbol);
  }

  /** The start state is 0. */
  step(state: number, symbol: number): number {
    const cell = this.cellOf(state, symbol);
    this.violations = this.table[cell + 1];
    return this.table[cell] - 1;
  }

  /** The violations of a run of symbols. */
  count(symbols: Int32Array, from: number, to: number): number {
    let { table, viewOf, shift } = this;
    let state = 0;
    let total = 0;
    for (let at = from; at < to; at++) {
      const symbol = symbols[at];
      let cell = 2 * ((state << shift) + (symbol < viewOf.length ? viewOf[symbol] : 0));
      if (table[cell] === 0) {
        cell = this.cellOf(state, symbol);
        ({ table, viewOf, shift } = this);
      }
      state = table[cell] - 1;
      total += table[cell + 1];
    }
    return total;
  }

  private cellOf(state: number, symbol: number): number {
    const view = this.viewNumber(symbol);
    const cell = 2 * ((state << this.shift) + view);
    if (this.table[cell] === 0) {
      const [next, violations] = this.machine.step(
        this.states[state],
        this.alphabet.symbols[symbol],
      );
      const number = this.numberOf(next);
      this.table[cell] = number + 1;
      this.table[cell + 1] = violations;
    }
    return cell;
  }

  private meet(symbol: number): number {
    const key = this.machine.view(this.alphabet.symbols[symbol]);
    const view = this.views.get(key) ?? this.views.size + 1;
    this.views.set(key, view);
    if (view >> this.shift) {
      this.shift++;
      this.table = new Int32Array(2 * this.table.length);
    }
    this.viewOf = grown(this.viewOf, symbol + 1);
    this.viewOf[symbol] = view;
    return view;
  }

  private numberOf(state: unknown): number {
    const key = JSON.stringify(state);
    const known = this.stateNumbers.get(key);
    if (known !== undefined) return known;
    if (this.states.length === MOST_STATES) {
      throw new InputError(
        `The constraint "${this.name}" has too many matches under way at once. Shorten it, or put it on a tier.`,
      );
    }
    this.stateNumbers.set(key, this.states.length);
    this.table = grown(this.table, 2 * (this.states.push(state) << this.shift));
    return this.states.length - 1;
  }
}

function grown(array: Int32Array<ArrayBuffer>, size: number): Int32Array<ArrayBuffer> {
  if (size <= array.length) return array;
  const larger = new Int32Array(2 * size);
  larger.set(array);
  return larger;
}
