import type { Tape, TapeSymbol } from "../tapes/alphabet.js";
import { Matcher, type Pattern, type Progress, type Test } from "./matcher.js";

/** A constraint as a deterministic automaton whose steps give violations. States are plain JSON. */
export interface Machine<State = unknown> {
  /** The one tape that it reads, if it reads only one. */
  tape?: Tape;
  start: State;
  /** Symbols with the same view have the same effect. */
  view(symbol: TapeSymbol): string;
  step(state: State, symbol: TapeSymbol): [next: State, violations: number];
}

interface Search {
  /** The matches of the context that comes before. */
  context: Progress;
  /** One for each place at which a match has begun. */
  open: Progress[];
  /** The boundaries passed since the tier's last symbol. */
  passed: number;
}

export interface SearchOptions {
  tier?: Test;
  /** Counts each end of a match, as gradient alignment does, and not only the first. */
  everyEnd?: boolean;
}

/** One violation for each place at which `target` begins, with `before` just before it. */
export function search(
  tape: Tape,
  before: Pattern[],
  target: Pattern[],
  { tier, everyEnd }: SearchOptions = {},
): Machine<Search> {
  const matcher = new Matcher([...before, { kind: "focus" }, ...target]);
  const isSkipped = (symbol: TapeSymbol): boolean => !!symbol.segment && !!tier && !tier(symbol);
  return {
    tape,
    start: { context: [], open: [], passed: 0 },
    view(symbol: TapeSymbol): string {
      if (symbol.tape !== tape) return "";
      return isSkipped(symbol) ? `${symbol.flags & matcher.boundaries}` : matcher.view(symbol);
    },
    step(state: Search, symbol: TapeSymbol): [Search, number] {
      if (symbol.tape !== tape) return [state, 0];
      const passed = state.passed | (symbol.flags & matcher.boundaries);
      if (isSkipped(symbol)) return [{ ...state, passed }, 0];
      const context = matcher.close([...state.context, ...matcher.start], passed);
      const open: Progress[] = [];
      let violations = 0;
      for (const begun of [...state.open, matcher.pastFocus(context)]) {
        const ready = matcher.close(begun, passed);
        const next = matcher.advance(ready, symbol);
        const isMatched = matcher.isMatched(ready) || matcher.isMatched(next);
        if (isMatched) violations++;
        const rest = next.filter((way) => !matcher.isMatched([way]));
        if (rest.length > 0 && (everyEnd || !isMatched)) open.push(rest);
      }
      return [
        { context: matcher.advance(context, symbol), open: open.sort(), passed: 0 },
        violations,
      ];
    },
  };
}

/** Violations that each symbol has by itself. */
export function tally(tape: Tape, count: (symbol: TapeSymbol) => number): Machine<null> {
  const violations = (symbol: TapeSymbol): number => (symbol.tape === tape ? count(symbol) : 0);
  return {
    tape,
    start: null,
    view: (symbol) => String(violations(symbol)),
    step: (_, symbol) => [null, violations(symbol)],
  };
}

function together(parts: readonly Machine[]): Omit<Machine<unknown[]>, "step"> {
  return {
    tape: parts.every(({ tape }) => tape === parts[0].tape) ? parts[0].tape : undefined,
    start: parts.map(({ start }) => start),
    view: (symbol) => JSON.stringify(parts.map((part) => part.view(symbol))),
  };
}

export function sum(parts: readonly Machine[]): Machine<unknown[]> {
  return {
    ...together(parts),
    step(states: unknown[], symbol: TapeSymbol): [unknown[], number] {
      const steps = parts.map((part, at) => part.step(states[at], symbol));
      return [steps.map(([next]) => next), steps.reduce((total, [, count]) => total + count, 0)];
    },
  };
}

const FINISHED = "finished";

/** One violation, as soon as every part has been violated (Smolensky 1995). */
export function conjoin(parts: readonly Machine[]): Machine<unknown[]> {
  return {
    ...together(parts),
    step(states: unknown[], symbol: TapeSymbol): [unknown[], number] {
      const next = parts.map((part, at) => {
        const [state, count] =
          states[at] === FINISHED ? [FINISHED, 1] : part.step(states[at], symbol);
        return count > 0 ? FINISHED : state;
      });
      const isDone = (all: unknown[]): boolean => all.every((state) => state === FINISHED);
      return [next, Number(isDone(next) && !isDone(states))];
    },
  };
}

/** Violated only by the words in a list, or only by those outside it (Pater 2010). */
export function restrict(
  machine: Machine,
  list: number,
  inside: boolean,
): Machine<{ on?: unknown }> {
  const isExempt = ({ lists }: TapeSymbol): boolean => !!lists && lists.includes(list) !== inside;
  return {
    start: { on: machine.start },
    view: (symbol) => `${isExempt(symbol)} ${machine.view(symbol)}`,
    step(state: { on?: unknown }, symbol: TapeSymbol): [{ on?: unknown }, number] {
      if (state.on === undefined || isExempt(symbol)) return [{}, 0];
      const [on, count] = machine.step(state.on, symbol);
      return [{ on }, count];
    },
  };
}
