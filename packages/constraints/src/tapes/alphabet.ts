import { Break, type Segment } from "@harmonia/phonology";

/** What is known of a symbol besides its segment, as bits. The lowest are the boundaries before it. */
export const Flag = {
  ...Break,
  onset: 32,
  coda: 64,
  footed: 128,
  root: 256,
  affix: 512,
  /** An input segment that is deleted, or an output segment that is inserted. */
  unmatched: 1024,
  /** An input segment with several correspondents. */
  split: 2048,
} as const;

/**
 * Automata read a mapping as symbols on three tapes: one for the name of the word, then the
 * input's segments and the output's, each between word edges.
 */
export type Tape = "word" | "input" | "output";

export interface TapeSymbol {
  /** Its number in an alphabet, or -1. */
  id: number;
  tape: Tape;
  /** Absent at the edge of a word. */
  segment?: Segment;
  flags: number;
  /** The input correspondents of an output segment. */
  sources: readonly Segment[];
  /** How many earlier output segments it has changed places with. */
  crossings: number;
  /** On the word's tape, the lists of words that hold it. */
  lists?: readonly number[];
  /** Where `segment` is an input correspondent put in an output's place, that output. */
  surface?: Segment;
}

export function bareSymbol(
  segment: Segment | undefined,
  flags = 0,
  tape: Tape = "output",
): TapeSymbol {
  return { id: -1, tape, segment, flags, sources: [], crossings: 0 };
}

/** Numbers each distinct symbol as it is first met, so that automata can keep tables. */
export class Alphabet {
  readonly symbols: TapeSymbol[] = [];
  /** By flags, by source and by segment. Arrays are several times as fast here as a map. */
  private readonly common: number[][][] = Array.from({ length: 2 * Flag.split }, () => []);
  private readonly rare = new Map<string, number>();

  input(segment: Segment | undefined, flags: number): number {
    return this.number(0, "input", segment, undefined, flags);
  }

  output(segment: Segment | undefined, source: Segment | undefined, flags: number): number {
    return this.number(source ? source.id + 2 : 1, "output", segment, source, flags);
  }

  /** An output segment with any number of sources, which may be out of order. */
  tangled(segment: Segment, sources: readonly Segment[], flags: number, crossings: number): number {
    if (sources.length < 2 && crossings === 0) return this.output(segment, sources[0], flags);
    const key = `${segment.id} ${flags} ${crossings} ${sources.map(({ id }) => id)}`;
    return this.keyed(key, { ...bareSymbol(segment, flags), sources, crossings });
  }

  word(lists: readonly number[]): number {
    return this.keyed(`${lists}`, { ...bareSymbol(undefined, 0, "word"), lists });
  }

  private add(symbol: TapeSymbol): number {
    return this.symbols.push({ ...symbol, id: this.symbols.length }) - 1;
  }

  private keyed(key: string, symbol: TapeSymbol): number {
    if (!this.rare.has(key)) this.rare.set(key, this.add(symbol));
    return this.rare.get(key) as number;
  }

  private number(
    row: number,
    tape: Tape,
    segment: Segment | undefined,
    source: Segment | undefined,
    flags: number,
  ): number {
    const column = segment ? segment.id + 1 : 0;
    const known = this.common[flags][row]?.[column];
    if (known !== undefined) return known;
    const id = this.add({ ...bareSymbol(segment, flags, tape), sources: source ? [source] : [] });
    this.common[flags][row] ??= [];
    this.common[flags][row][column] = id;
    return id;
  }
}
