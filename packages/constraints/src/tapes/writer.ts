import { Break, type Form } from "@harmonia/phonology";
import { Alphabet, Flag } from "./alphabet.js";
import { type Correspondence, sourcesOf } from "./correspondence.js";
import { INHERITED, type IsOnset, markMorphemes, markSyllables } from "./structure.js";

export const MORPHEME = Flag.root | Flag.affix;
const AT_EDGE = Flag.syllable | Flag.footEnd;

export interface Structure {
  /** Absent if no constraint looks at syllables. */
  isOnset?: IsOnset;
  /** Absent if none looks at roots and affixes. */
  root?: "first" | "last";
}

/** An input with its flags, worked out once for all its candidates. */
export interface Input extends Form {
  flags: number[];
  /** Its symbol on the word's tape. */
  word: number;
}

/** Lays mappings out as symbols: the word's, then the input's, then from `outputStart` the output's. */
export class TapeWriter {
  readonly alphabet = new Alphabet();
  symbols = new Int32Array(256);
  outputStart = 0;
  length = 0;
  private copies = new Int32Array(64);

  constructor(readonly structure: Structure) {}

  prepare(form: Form, lists: readonly number[]): Input {
    const { isOnset, root } = this.structure;
    const flags = form.breaks.slice();
    if (isOnset) markSyllables(form.segments, flags, isOnset);
    if (root) markMorphemes(form, flags, root);
    return {
      segments: form.segments,
      breaks: form.breaks,
      indices: form.indices,
      flags,
      word: this.alphabet.word(lists),
    };
  }

  /** The symbol for a word's edge that stands before a segment with these flags. */
  edge(tape: "input" | "output", flags: number): number {
    const { alphabet } = this;
    return tape === "input"
      ? alphabet.input(undefined, flags & AT_EDGE)
      : alphabet.output(undefined, undefined, flags & AT_EDGE);
  }

  write(input: Input, output: Form, links: Correspondence): void {
    const size = 2 * (input.segments.length + output.segments.length) + 8;
    if (size > this.symbols.length) this.symbols = new Int32Array(2 * size);
    if (input.segments.length > this.copies.length) this.copies = new Int32Array(size);
    this.symbols[0] = input.word;
    this.outputStart = this.writeInput(input, links);
    this.length = this.writeOutput(input, output, links);
  }

  private writeInput({ segments, flags }: Input, links: Correspondence): number {
    const { alphabet, symbols, copies } = this;
    for (let at = 0; at < segments.length; at++) copies[at] = 0;
    for (const link of links) {
      if (typeof link !== "number") for (const source of link) copies[source]++;
      else if (link >= 0) copies[link]++;
    }
    let next = 1;
    symbols[next++] = this.edge("input", 0);
    for (let at = 0; at < segments.length; at++) {
      if (at > 0 && flags[at] & Break.word) symbols[next++] = this.edge("input", flags[at]);
      const fate = copies[at] === 1 ? 0 : copies[at] === 0 ? Flag.unmatched : Flag.split;
      symbols[next++] = alphabet.input(segments[at], (flags[at] & ~Break.word) | fate);
    }
    symbols[next++] = this.edge("input", flags[segments.length]);
    return next;
  }

  private writeOutput(input: Input, output: Form, links: Correspondence): number {
    const { alphabet, symbols } = this;
    const { segments } = output;
    const flags = inheritedFlags(input, output, links);
    if (this.structure.isOnset) markSyllables(segments, flags, this.structure.isOnset);
    let next = this.outputStart;
    symbols[next++] = this.edge("output", 0);
    for (let at = 0; at < segments.length; at++) {
      if (at > 0 && flags[at] & Break.word) symbols[next++] = this.edge("output", flags[at]);
      const link = links[at];
      const own = flags[at] & ~Break.word;
      if (typeof link === "number" && !output.indices) {
        symbols[next++] = alphabet.output(
          segments[at],
          link < 0 ? undefined : input.segments[link],
          own,
        );
      } else {
        const sources = sourcesOf(link).map((place) => input.segments[place]);
        symbols[next++] = alphabet.tangled(segments[at], sources, own, crossings(links, at));
      }
    }
    symbols[next++] = this.edge("output", flags[segments.length]);
    return next;
  }
}

/** A boundary of the input stands before the first output segment that comes from beyond it. */
function inheritedFlags(input: Input, output: Form, links: Correspondence): number[] {
  const flags = output.breaks.slice();
  let open = INHERITED;
  for (const typed of flags) open &= ~typed;
  for (let at = 0, reached = 0; at < links.length; at++) {
    const link = links[at];
    let last = typeof link === "number" ? link : -1;
    let morphemes = last < 0 ? 0 : input.flags[last];
    if (typeof link !== "number") {
      for (const source of link) {
        last = Math.max(last, source);
        morphemes |= input.flags[source];
      }
    }
    flags[at] |= last < 0 ? Flag.unmatched : morphemes & MORPHEME;
    for (; reached <= last; reached++) flags[at] |= input.breaks[reached] & open;
  }
  return flags;
}

function crossings(links: Correspondence, at: number): number {
  const own = sourcesOf(links[at]);
  const isLater = (source: number): boolean => own.some((place) => place < source);
  return links.slice(0, at).filter((link) => sourcesOf(link).some(isLater)).length;
}
