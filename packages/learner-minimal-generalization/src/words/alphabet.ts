import { InputError } from "@harmonia/core";
import {
  type Chart,
  type Segment,
  type Segmenter,
  type SegmenterOptions,
  segmenter,
} from "@harmonia/phonology";

/** A form with one character for each segment: code 1 is the first of the alphabet, and so on. */
export type Word = string;

/** The edge of a word, and what parts words in a key. No segment has this code. */
export const BOUNDARY = "\0";

const LONGEST_WORD = 100;

/** Turns typed forms into words and back. It grows as new segments are read. */
export class Alphabet {
  readonly segments: Segment[] = [];
  readonly reader: Segmenter;
  private readonly codes: number[] = [];

  constructor(
    readonly chart: Chart,
    options: SegmenterOptions,
  ) {
    this.reader = segmenter(chart, options);
  }

  read(text: string): Word {
    return this.encode(this.reader.read(text).segments);
  }

  /** As `read`, but a # at either end is kept as a boundary. */
  readSequence(text: string): Word {
    const edge = (isMarked: boolean): Word => (isMarked ? BOUNDARY : "");
    const inner = this.read(text.replace(/^#|#$/g, "").trim());
    return inner && edge(text.startsWith("#")) + inner + edge(text.endsWith("#"));
  }

  encode(segments: readonly Segment[]): Word {
    if (segments.length > LONGEST_WORD) {
      throw new InputError(`A form may have up to ${LONGEST_WORD} segments.`);
    }
    const codes = segments.map((segment) => {
      this.codes[segment.id] ??= this.segments.push(segment);
      return this.codes[segment.id];
    });
    return String.fromCharCode(...codes);
  }

  decode(word: Word): Segment[] {
    const segments: Segment[] = [];
    for (let at = 0; at < word.length; at++) segments.push(this.segments[word.charCodeAt(at) - 1]);
    return segments;
  }

  /** Each segment as it was first typed. */
  write(word: Word, spaced: boolean): string {
    const letters = this.decode(word).map((each) => (each ? this.reader.spell(each) : "#"));
    return letters.join(spaced ? " " : "") || "∅";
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
