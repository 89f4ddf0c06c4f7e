import { type AdjectiveCounts, mergeCounts } from "../counts.js";
import { type CorpusFormat, formats, recogniseFormat } from "./formats.js";
import { type Lexicon, loadLexicon } from "./lexicon.js";
import { REACH, type Token, type Use } from "./token.js";

/** Counts any number of texts, holding only a chunk of one at a time. */
export interface Counter {
  /** Counts a text, given whole or in chunks that may be cut anywhere. Returns its format. */
  add(
    text: string | Iterable<string> | AsyncIterable<string>,
    options?: { format?: CorpusFormat; name?: string },
  ): Promise<CorpusFormat>;
  words(): number;
  /** Every adjective met so far, even if only in its plain form. */
  rows(): Required<Omit<AdjectiveCounts, "pronunciation">>[];
}

type Row = ReturnType<Counter["rows"]>[number];

/** The format is told from this many characters, and a text is worked through in as many. */
const BLOCK = 32_768;
const FULL_STOP: Token = { word: "." };

/**
 * A counter of comparatives, with nothing counted yet.
 *
 * @example
 * const counter = await createCounter();
 * await counter.add("A taller tree is more useful.");
 * counter.rows();
 */
export async function createCounter(): Promise<Counter> {
  const lexicon = await loadLexicon();
  const rows = new Map<string, Row>();
  let words = 0;

  function tally({ adjective, form }: Use): void {
    let row = rows.get(adjective);
    if (!row) {
      // A copy, since a slice of a chunk would keep the whole chunk in memory.
      row = { adjective: [...adjective].join(""), er: 0, more: 0, plain: 0 };
      rows.set(row.adjective, row);
    }
    row[form]++;
  }

  return {
    async add(text, { format, name = "The text" } = {}): Promise<CorpusFormat> {
      let scan: Scanner | undefined;
      for await (const block of blocks(typeof text === "string" ? [text] : text)) {
        format ??= recogniseFormat(block);
        scan ??= scanner(format, name, lexicon, tally);
        words += scan(block, block.length < BLOCK);
      }
      return format as CorpusFormat;
    },
    words: (): number => words,
    rows: (): Row[] => mergeCounts(rows.values()) as Row[],
  };
}

/** Full blocks and then one short one, so that how a text was chunked cannot matter. */
async function* blocks(chunks: Iterable<string> | AsyncIterable<string>): AsyncGenerator<string> {
  let held = "";
  for await (const chunk of chunks) {
    for (held += chunk; held.length >= BLOCK; held = held.slice(BLOCK)) yield held.slice(0, BLOCK);
  }
  yield held;
}

/** Takes the next block of a text, and returns the number of words that it judged. */
type Scanner = (block: string, last: boolean) => number;

function scanner(
  format: CorpusFormat,
  name: string,
  lexicon: Lexicon,
  found: (use: Use) => void,
): Scanner {
  const { breaks, tokens, use } = formats[format];
  let unfinished = "";
  let held: Token[] = [];
  let next = 0;
  const at = (offset: number): Token => held[next + offset] ?? FULL_STOP;

  return (block: string, last: boolean): number => {
    const cut = Math.max(...Array.from(breaks, (mark) => block.lastIndexOf(mark))) + 1;
    const end = last || cut === 0 ? block.length : cut;
    const kept = Math.min(next, REACH);
    held = held.slice(next - kept).concat(tokens(unfinished + block.slice(0, end), name));
    unfinished = block.slice(end);
    let words = 0;
    for (next = kept; next < held.length - (last ? 0 : REACH); next++) {
      if (!/[\p{L}\d]/u.test(held[next].word)) continue;
      words++;
      const judged = use(at, lexicon);
      if (judged) found(judged);
    }
    return words;
  };
}
