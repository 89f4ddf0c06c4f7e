import type { Chart } from "../charts/chart.js";
import { ipaChart } from "../charts/ipa.js";
import { INVISIBLE, respell } from "../charts/marks.js";
import type { Segment } from "../charts/segment.js";
import { inputError } from "../problems.js";
import { assumptionsOf } from "./explain.js";
import type { Form } from "./form.js";
import { addTokens, type PartialForm } from "./partial-form.js";
import {
  findUnit,
  isLeading,
  isTrailing,
  type Spelling,
  type Token,
  tokenise,
  tokeniseSpaced,
} from "./tokens.js";

export interface SegmenterOptions {
  /** Sequences to count as one segment, such as `tʃ` and `aɪ`. */
  segments?: Iterable<string>;
  /** What acute and grave accents mark. By default it is tone, as in the IPA. */
  accents?: "tone" | "stress";
  /** Whether segments are set apart by spaces. By default each form is judged by itself. */
  spaced?: boolean;
}

export interface Segmenter {
  readonly chart: Chart;
  readonly accents: "tone" | "stress";
  /** Splits a form. An unknown symbol is an error that names it and the form. */
  read(text: string): Form;
  /** A segment as it was first typed, or else its symbol. */
  spell(segment: Segment): string;
  /** The segments read so far. */
  inventory(): Segment[];
  /** Sentences on what was assumed in the forms read so far. */
  assumptions(): string[];
}

const [TRAILING, LEADING, CLASSIFIED] = [1, 2, 4];

/** Whether a form has spaces between its segments, and not only around its boundaries. */
export function isSpaced(text: string): boolean {
  return /[^\s+#=-]\s+[^\s+#=-]/.test(text);
}

/**
 * Splits forms into the segments of a chart.
 * @example
 * segmenter().read("ˈpʰaːt͡sa").segments.map(({ symbol }) => symbol); // ["pʰ", "ˈaː", "t͡s", "a"]
 */
export function segmenter(chart: Chart = ipaChart(), options: SegmenterOptions = {}): Segmenter {
  const spelling = spellingOf(chart, options);
  const symbols = chart.rows.flatMap((row) => [row.symbol, ...(row.aliases ?? [])]);
  const inner = new Set(
    [...symbols, ...spelling.units.keys()].flatMap((symbol) =>
      // What follows a tie is already held by it.
      [...respell(symbol).replace(/\u0361./g, "")].slice(1),
    ),
  );
  const roles = new Uint8Array(0x10000);
  const [letters, runs, pieces] = [
    [] as Token[][],
    new Map<string, Token[]>(),
    new Map<string, Token[]>(),
  ];
  const spellings = new Map<Segment, string>();
  const unspaced: string[] = [];

  function roleOf(code: number): number {
    if (roles[code] === 0) {
      const letter = String.fromCharCode(code);
      const trails = isTrailing(letter) || inner.has(respell(letter)[0]);
      roles[code] = CLASSIFIED | (trails ? TRAILING : 0) | (isLeading(letter) ? LEADING : 0);
    }
    return roles[code];
  }

  function remember(tokens: Token[]): Token[] {
    for (const { segment, text } of tokens) {
      if (segment && !spellings.has(segment)) spellings.set(segment, text.normalize());
    }
    return tokens;
  }

  function cached(cache: Map<string, Token[]>, text: string, split: typeof tokenise): Token[] {
    const known = cache.get(text);
    if (known) return known;
    const tokens = remember(split(text, spelling));
    cache.set(text, tokens);
    return tokens;
  }

  /** Cuts text where no segment can span the cut, so that each run is worked out only once. */
  function readUnspaced(text: string, form: PartialForm): void {
    for (let start = 0, end = 1; start < text.length; start = end++) {
      const code = text.charCodeAt(start);
      for (let role = roleOf(code); end < text.length; end++) {
        const next = roleOf(text.charCodeAt(end));
        if (!(role & LEADING || next & TRAILING)) break;
        role = next;
      }
      if (end > start + 1) addTokens(form, cached(runs, text.slice(start, end), tokenise), chart);
      else {
        letters[code] ??= remember(tokenise(text[start], spelling));
        addTokens(form, letters[code], chart);
      }
    }
  }

  return {
    chart,
    accents: spelling.accents,
    read(typed: string): Form {
      const text = unwrapped(typed, chart);
      const form: PartialForm = {
        typed,
        stress: "",
        stressAt: 0,
        segments: [],
        breaks: [0],
        indices: undefined,
        spellings,
      };
      const hasSpace = /\s/.test(text);
      if (options.spaced ?? (hasSpace && isSpaced(text))) {
        for (const piece of text.split(/\s+/))
          addTokens(form, cached(pieces, piece, tokeniseSpaced), chart);
      } else {
        readUnspaced(hasSpace ? text.replace(/\s+/g, "") : text, form);
        if (unspaced.length < 20_000) unspaced.push(text);
      }
      if (form.stress) throw inputError(`No vowel follows the stress mark in "${typed}".`);
      return { segments: form.segments, breaks: form.breaks, indices: form.indices };
    },
    spell: (segment) => spellings.get(segment) ?? segment.symbol,
    inventory: () => [...spellings.keys()],
    assumptions: () =>
      assumptionsOf(
        unspaced,
        [...Object.values(letters), ...runs.values(), ...pieces.values()].flat(),
        spelling,
      ),
  };
}

function spellingOf(chart: Chart, { segments = [], accents = "tone" }: SegmenterOptions): Spelling {
  const lengthOf = (symbol: string): number =>
    Math.max(symbol.normalize("NFD").length, respell(symbol).length);
  const units = new Map<string, Segment>();
  const longest = chart.rows.reduce((most, { symbol }) => Math.max(most, lengthOf(symbol)), 2);
  const spelling = { chart, units, longest, accents };
  for (const symbol of segments) {
    const tokens = tokenise(symbol, spelling);
    const parts = tokens.flatMap(({ segment }) => segment ?? []);
    const unit = parts.length === tokens.length ? findUnit(chart, parts) : undefined;
    if (!unit) throw inputError(`The chart has no features for "${symbol}" as one segment.`);
    if (parts.length > 1) units.set(respell(symbol), unit);
    spelling.longest = Math.max(spelling.longest, lengthOf(symbol));
  }
  return spelling;
}

/** A form without its slashes or brackets. The empty form may be written ∅. */
function unwrapped(typed: string, chart: Chart): string {
  if (!/^[\s/[∅Ø\p{Cf}]|\s$/u.test(typed)) return typed;
  const text = typed.replace(INVISIBLE, "").trim();
  if (chart.listed(text.slice(0, 1))) return text;
  return text
    .replace(/^\/(.*)\/$|^\[(.*)\]$/, "$1$2")
    .trim()
    .replace(/^[∅Ø]$/, "");
}
