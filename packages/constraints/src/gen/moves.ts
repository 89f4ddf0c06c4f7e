import { Break, type Segment } from "@harmonia/phonology";
import { Automaton } from "../automata/automaton.js";
import { bareSymbol, Flag } from "../tapes/alphabet.js";
import { INHERITED } from "../tapes/structure.js";
import { type Input, MORPHEME, type TapeWriter } from "../tapes/writer.js";
import type { Edit } from "./operations.js";

export interface Output {
  segment: Segment;
  /** Its correspondents, counted from the first segment that the move takes. */
  offsets: number[];
  sources: Segment[];
  flags: number;
  crossings: number;
}

/** One way of dealing with a gap, a segment or two segments of the input. Equal moves are one object. */
export interface Move {
  takes: number;
  changes: number;
  /** The symbols that it puts on the word's tape and the input's. */
  reads: number[];
  /** The boundaries of the input that it passes. */
  breaks: number;
  outputs: Output[];
  /** Whether it puts the edge of the output. */
  isEdge: boolean;
}

/** Lists the moves that GEN allows in an input. */
export class Moves {
  /** For each edit that has applied, what it took and made. */
  readonly applied = new Map<Edit, Map<string, [taken: Segment[], made: Segment[]]>>();
  private readonly known = new Map<string, Move>();
  /** The moves of each kind of place met so far. */
  private readonly choices = new Map<string, Move[]>();
  private readonly contexts = new Map<Edit, Automaton>();

  constructor(
    readonly edits: readonly Edit[],
    private readonly writer: TapeWriter,
  ) {
    for (const edit of edits) {
      this.applied.set(edit, new Map());
      if (edit.context)
        this.contexts.set(edit, new Automaton(edit.text, edit.context, writer.alphabet));
    }
  }

  /** The choices at each stage: the left edge, then gaps and segments by turns, then the right edge. */
  stages(input: Input): Move[][] {
    const { writer } = this;
    const edge = (reads: number[]): Move[] => [
      this.intern({ takes: 0, changes: 0, reads, breaks: 0, outputs: [], isEdge: true }),
    ];
    const stages = [edge([input.word, writer.edge("input", 0)])];
    for (let at = 0; at <= input.segments.length; at++) {
      stages.push(this.inGap(input, at));
      if (at < input.segments.length) stages.push(this.onSegment(input, at));
    }
    return [...stages, edge([writer.edge("input", input.flags[input.segments.length])])];
  }

  private inGap(input: Input, at: number): Move[] {
    const inserted = this.edits.flatMap((edit) =>
      edit.kind === "insert"
        ? this.results(edit, []).filter((segment) => this.fits(edit, input, at, segment))
        : [],
    );
    return this.remembered(`gap ${inserted.map(({ id }) => id)}`, () => [
      this.move(input, at, 0, 0, []),
      ...[...new Set(inserted)].map((segment) => this.move(input, at, 0, 1, [[segment, []]])),
    ]);
  }

  private onSegment(input: Input, at: number): Move[] {
    const { segments, flags, breaks } = input;
    const edits = this.edits.filter((edit) => edit.kind !== "insert" && this.fits(edit, input, at));
    const end = at + (edits.some(({ takes }) => takes.length === 2) ? 2 : 1);
    let key = at === 0 ? "first" : "";
    for (const edit of edits) key += `${this.edits.indexOf(edit)},`;
    for (let place = at; place < end; place++) {
      key += ` ${segments[place].id} ${flags[place]} ${breaks[place]}`;
    }
    return this.remembered(key, () => this.applying(edits, input, at));
  }

  private remembered(key: string, list: () => Move[]): Move[] {
    const moves = this.choices.get(key) ?? list();
    this.choices.set(key, moves);
    return moves;
  }

  private applying(edits: readonly Edit[], input: Input, at: number): Move[] {
    const [own, next] = [input.segments[at], input.segments[at + 1]];
    // A segment may undergo several changes, each once.
    const changed = new Map([[own, [] as Edit[]]]);
    for (const [segment, used] of changed) {
      for (const edit of edits) {
        if (edit.kind !== "change" || used.includes(edit)) continue;
        for (const made of this.results(edit, [segment]))
          if (!changed.has(made)) changed.set(made, [...used, edit]);
      }
    }
    const moves = Array.from(changed, ([segment, used]) =>
      this.move(input, at, 1, used.length, [[segment, [0]]]),
    );
    for (const edit of edits) {
      if (edit.kind === "change") continue;
      const made = this.results(edit, edit.kind === "delete" ? [own] : [own, next]);
      if (edit.kind === "delete") moves.push(this.move(input, at, 1, 1, []));
      if (edit.kind === "swap" && own !== next)
        moves.push(
          this.move(input, at, 2, 1, [
            [next, [1]],
            [own, [0]],
          ]),
        );
      for (const fused of made) moves.push(this.move(input, at, 2, 1, [[fused, [0, 1]]]));
    }
    return [...new Set(moves)];
  }

  private results(edit: Edit, taken: Segment[]): Segment[] {
    const [applied, key] = [this.applied.get(edit), `${taken[0]?.id} ${taken[1]?.id}`];
    const entry = applied?.get(key) ?? [taken, edit.results(taken)];
    applied?.set(key, entry);
    return entry[1];
  }

  private fits(edit: Edit, input: Input, at: number, inserted?: Segment): boolean {
    const { segments, flags } = input;
    const takes = edit.takes.every(
      (test, offset) =>
        at + offset < segments.length &&
        test(bareSymbol(segments[at + offset], flags[at + offset])),
    );
    const context = this.contexts.get(edit);
    if (!takes || !context) return takes;
    const tape = segments.flatMap((_, place) =>
      this.read(input, place, place >= at && place < at + edit.takes.length),
    );
    if (inserted) {
      const before = segments.slice(0, at).flatMap((_, place) => this.read(input, place, false));
      tape.splice(before.length, 0, this.writer.alphabet.input(inserted, Flag.unmatched));
    }
    const symbols = Int32Array.of(
      this.writer.edge("input", 0),
      ...tape,
      this.writer.edge("input", flags[segments.length]),
    );
    return context.count(symbols, 0, symbols.length) > 0;
  }

  private read({ segments, flags }: Input, at: number, isUnmatched: boolean): number[] {
    const own = this.writer.alphabet.input(
      segments[at],
      (flags[at] & ~Break.word) | (isUnmatched ? Flag.unmatched : 0),
    );
    return at > 0 && flags[at] & Break.word ? [this.writer.edge("input", flags[at]), own] : [own];
  }

  private move(
    input: Input,
    at: number,
    takes: number,
    changes: number,
    made: [Segment, number[]][],
  ): Move {
    const move: Move = { takes, changes, reads: [], breaks: 0, outputs: [], isEdge: false };
    for (let place = at; place < at + takes; place++) {
      move.reads.push(...this.read(input, place, made.length === 0));
      move.breaks |= input.breaks[place] & INHERITED;
    }
    move.outputs = made.map(([segment, offsets], crossings) => ({
      segment,
      offsets,
      sources: offsets.map((offset) => input.segments[at + offset]),
      flags: offsets.reduce(
        (flags, offset) => flags | (input.flags[at + offset] & MORPHEME),
        offsets.length > 0 ? 0 : Flag.unmatched,
      ),
      crossings,
    }));
    return this.intern(move);
  }

  private intern(move: Move): Move {
    let key = `${move.changes} ${move.breaks} ${move.isEdge} ${move.reads}`;
    for (const { segment } of move.outputs) key += ` ${segment.id}`;
    const known = this.known.get(key);
    if (!known) this.known.set(key, move);
    return known ?? move;
  }
}
