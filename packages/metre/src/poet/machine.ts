import { counterMachine, type Machine } from "@harmonia/learner-phonotactic";
import type { MetricalConstraint } from "../grammar/grammar.js";
import { LATE } from "../grammar/tags.js";
import { Scorer } from "../search/scorer.js";
import { BREAKS, STRESSES } from "../syllable.js";
import { type BareMetre, lengthsOf } from "./corpus.js";

/** Symbol → its stress and break, as `symbolOf` numbers them. */
const SYMBOLS = Array.from({ length: STRESSES * BREAKS }, (_, symbol) => ({
  stress: Math.floor(symbol / BREAKS) + 1,
  break: (symbol % BREAKS) + 1,
}));

/** A syllable that has been read, and whose violations wait on the next. */
interface Pending {
  position: number;
  symbol: number;
  /** The next symbol, or the line's end after them all → the constraints violated. */
  violated: number[][];
}

/** Counts violations in any string of stresses and breaks, set to the metre syllable by syllable. */
export function lineMachine(metre: BareMetre, constraints: MetricalConstraint[]): Machine {
  const { foot: name, regularFoot, beats } = metre;
  const bare = { name, feet: [regularFoot], upbeats: [], tails: ["w"], beats: [] };
  const scorer = new Scorer({ metres: [bare], constraints });
  const full = regularFoot.length * beats;
  const [, longest] = lengthsOf(metre);

  // Histories that no constraint tells apart are one state.
  const states: Pending[] = [];
  const byEffect = new Map<string, number>();
  const byHistory = new Map<number, number>();
  function stateOf(position: number, previous: number, symbol: number): number {
    const history = (position * SYMBOLS.length + symbol) * (SYMBOLS.length + 1) + previous + 1;
    const known = byHistory.get(history);
    if (known !== undefined) return known;
    // The template's slots are those of the foot, and then the tail's.
    const slot = position < full ? position % regularFoot.length : regularFoot.length;
    const seen = {
      previous: SYMBOLS[previous],
      it: SYMBOLS[symbol],
      late: position >= full - LATE,
    };
    const violated = [...SYMBOLS, undefined].map(
      (next) => scorer.profileOf({ ...seen, next }).violated[slot],
    );
    const effect = `${position} ${symbol} ${violated.join(";")}`;
    const state = byEffect.get(effect) ?? states.push({ position, symbol, violated }) - 1;
    byEffect.set(effect, state);
    byHistory.set(history, state);
    return state;
  }

  const START = -1;
  return counterMachine<number>(SYMBOLS.length, {
    start: START,
    step(state: number, next: number): { state: number; violated?: number[] } | null {
      if (state === START) return { state: stateOf(0, START, next) };
      const { position, symbol, violated } = states[state];
      if (position + 1 === longest) return null;
      return { state: stateOf(position + 1, symbol, next), violated: violated[next] };
    },
    end: (state: number): number[] => states[state]?.violated[SYMBOLS.length] ?? [],
  });
}
