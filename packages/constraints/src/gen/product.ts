import { Break } from "@harmonia/phonology";
import type { Automaton } from "../automata/automaton.js";
import { Flag } from "../tapes/alphabet.js";
import type { TapeWriter } from "../tapes/writer.js";
import type { Move, Output } from "./moves.js";
import {
  isWhole,
  placesFor,
  type Syllabifying,
  type SyllableRules,
  WORD_START,
} from "./syllabifier.js";

/** All that the rest of a derivation can depend on. */
interface Situation {
  automata: number[];
  syllable: Syllabifying;
  /** Boundaries of the input that are waiting for an output segment. */
  pending: number;
  isEmpty: boolean;
}

export interface State extends Situation {
  id: number;
  arcs: Map<Move, Arc[]>;
}

export interface Arc {
  to: State;
  violations: number[];
  /** Those of each segment that the move puts out. */
  flags: number[];
}

interface Step extends Situation {
  violations: number[];
  flags: number[];
}

const MOST_STATES = 200_000;

/** All the constraints' automata run together. Only the states that some derivation reaches are made. */
export class Product {
  private readonly states = new Map<string, State>();

  constructor(
    readonly automata: readonly Automaton[],
    private readonly writer: TapeWriter,
    private readonly syllables?: SyllableRules,
  ) {}

  /** What earlier inputs left is kept for speed, until it grows large. */
  start(): State {
    if (this.states.size > MOST_STATES) this.states.clear();
    return this.stateOf({
      automata: this.automata.map(() => 0),
      syllable: WORD_START,
      pending: 0,
      isEmpty: true,
    });
  }

  arcs(from: State, move: Move): Arc[] {
    const known = from.arcs.get(move);
    if (known) return known;
    const first: Step = {
      automata: from.automata.slice(),
      syllable: from.syllable,
      pending: from.pending | move.breaks,
      isEmpty: from.isEmpty,
      violations: from.automata.map(() => 0),
      flags: [],
    };
    for (const symbol of move.reads) this.feed(first, symbol);
    let steps = !move.isEdge || this.endWord(first) ? [first] : [];
    for (const output of move.outputs) steps = steps.flatMap((step) => this.put(step, output));
    const arcs = steps.map((step) => ({
      to: this.stateOf(step),
      violations: step.violations,
      flags: step.flags,
    }));
    from.arcs.set(move, arcs);
    return arcs;
  }

  private put(step: Step, { segment, sources, flags: own, crossings }: Output): Step[] {
    const inherited = sources.length > 0 ? step.pending : 0;
    if (inherited & Break.word && !step.isEmpty && !this.endWord(step)) return [];
    const places = this.syllables
      ? placesFor(this.syllables, step.syllable, segment)
      : [[step.syllable, 0] as const];
    return places.map(([syllable, place]) => {
      const flags = own | inherited | place;
      const next = {
        automata: step.automata.slice(),
        syllable,
        pending: step.pending & ~inherited,
        isEmpty: false,
        violations: step.violations.slice(),
        flags: [...step.flags, flags],
      };
      this.feed(
        next,
        this.writer.alphabet.tangled(segment, sources, flags & ~Break.word, crossings),
      );
      return next;
    });
  }

  private endWord(step: Step): boolean {
    if (this.syllables && !isWhole(this.syllables, step.syllable)) return false;
    this.feed(step, this.writer.edge("output", step.syllable.part === "start" ? 0 : Flag.syllable));
    step.syllable = WORD_START;
    return true;
  }

  private feed(step: Step, symbol: number): void {
    this.automata.forEach((automaton, at) => {
      step.automata[at] = automaton.step(step.automata[at], symbol);
      step.violations[at] += automaton.violations;
    });
  }

  private stateOf({ automata, syllable, pending, isEmpty }: Situation): State {
    const key = `${automata} ${pending} ${isEmpty} ${this.syllables ? JSON.stringify(syllable) : ""}`;
    const state = this.states.get(key) ?? {
      automata,
      syllable,
      pending,
      isEmpty,
      id: this.states.size,
      arcs: new Map(),
    };
    this.states.set(key, state);
    return state;
  }
}
