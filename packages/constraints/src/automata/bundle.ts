import type { Alphabet, Tape, TapeSymbol } from "../tapes/alphabet.js";
import { Automaton } from "./automaton.js";

const [SIZE, BITS] = [4, 7];
/** Past this many states, the joint table costs more to fill than it saves. */
const MOST_STATES = 2000;

/** A few automata that read a tape in one pass, with their counts side by side in one integer. */
export class Bundle {
  readonly tape: Tape | undefined;
  private readonly parts: Automaton[];
  private readonly joint: Automaton;
  /** The most violations that any part has given in one step. */
  private most = 0;

  constructor(
    automata: readonly Automaton[],
    private readonly columns: readonly number[],
    alphabet: Alphabet,
  ) {
    const parts = columns.map((column) => automata[column]);
    this.parts = parts;
    this.tape = parts[0].machine.tape;
    const step = (states: number[], { id }: TapeSymbol): [number[], number] => {
      let packed = 0;
      const next = parts.map((part, at) => {
        const state = part.step(states[at], id);
        this.most = Math.max(this.most, part.violations);
        packed += part.violations << (BITS * at);
        return state;
      });
      return [next, packed];
    };
    const view = ({ id }: TapeSymbol): string => parts.map((part) => part.viewNumber(id)).join();
    this.joint = new Automaton(parts[0].name, { start: parts.map(() => 0), view, step }, alphabet);
  }

  count(symbols: Int32Array, from: number, to: number, violations: number[]): void {
    const { columns, joint, parts } = this;
    const isUsable = joint.size < MOST_STATES;
    const packed = isUsable ? joint.count(symbols, from, to) : 0;
    // A count that outgrew its bits would have spilled into the next.
    const fits = isUsable && this.most * (to - from) < 1 << BITS;
    for (let at = 0; at < columns.length; at++) {
      violations[columns[at]] = fits
        ? (packed >> (BITS * at)) & ((1 << BITS) - 1)
        : parts[at].count(symbols, from, to);
    }
  }
}

export function bundlesOf(automata: readonly Automaton[], alphabet: Alphabet): Bundle[] {
  return [...new Set(automata.map(({ machine }) => machine.tape))].flatMap((tape) => {
    const columns = [...automata.keys()].filter((column) => automata[column].machine.tape === tape);
    const length = Math.ceil(columns.length / SIZE);
    return Array.from(
      { length },
      (_, at) => new Bundle(automata, columns.slice(SIZE * at, SIZE * (at + 1)), alphabet),
    );
  });
}
