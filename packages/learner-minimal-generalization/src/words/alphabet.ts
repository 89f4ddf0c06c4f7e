import { InputError } from "@harmonia/core";
import { type Chart, type Segment, type Segmenter, segmenter } from "@harmonia/phonology";

/** A form with one character for each segment, whose code is the segment's place in the alphabet. */
export type Word = string;

export const LONGEST_WORD = 100;

/** Turns typed forms into words and back. It grows as new segments are read. */
export class Alphabet {
  readonly segments: Segment[] = [];
  readonly reader: Segmenter;
  private readonly codes: number[] = [];

  constructor(
    readonly chart: Chart,
    units: readonly string[] = [],
  ) {
    this.reader = segmenter(chart, { segments: units });
  }

  read(text: string, reader = this.reader): Word {
    const { segments } = reader.read(text);
    if (segments.length > LONGEST_WORD) {
      throw new InputError(`"${text.slice(0, 20)}…" has more than ${LONGEST_WORD} segments.`);
    }
    return this.encode(segments);
  }

  encode(segments: readonly Segment[]): Word {
    const codes = segments.map((segment) => {
      this.codes[segment.id] ??= this.segments.push(segment) - 1;
      return this.codes[segment.id];
    });
    return String.fromCharCode(...codes);
  }

  decode(word: Word): Segment[] {
    const segments: Segment[] = [];
    for (let at = 0; at < word.length; at++) segments.push(this.segments[word.charCodeAt(at)]);
    return segments;
  }

  /** Each segment as it was first typed. */
  write(word: Word, spaced: boolean): string {
    return (
      this.decode(word)
        .map(this.reader.spell)
        .join(spaced ? " " : "") || "∅"
    );
  }
}

export function reversed(word: Word): Word {
  let backwards = "";
  for (let at = word.length - 1; at >= 0; at--) backwards += word[at];
  return backwards;
}

/** How many segments two words share at their beginnings. */
export function sharedStart(one: Word, other: Word): number {
  const most = Math.min(one.length, other.length);
  let length = 0;
  while (length < most && one.charCodeAt(length) === other.charCodeAt(length)) length++;
  return length;
}
