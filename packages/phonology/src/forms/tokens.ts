import type { Chart } from "../charts/chart.js";
import {
  DIACRITICS,
  INVISIBLE,
  PRENASALS,
  respell,
  STRESSES,
  TIE,
  TONE_LETTERS,
} from "../charts/marks.js";
import type { Segment } from "../charts/segment.js";
import { BREAK_MARKS } from "./form.js";

/** One thing that is written in a form. All have one shape, which keeps the loop over them fast. */
export interface Token {
  kind: "segment" | "break" | "stress" | "tone" | "index" | "unknown";
  /** As typed. */
  text: string;
  segment: Segment | undefined;
}

export interface Spelling {
  chart: Chart;
  /** Sequences that the analyst counts as one segment, by their respelled letters. */
  units: ReadonlyMap<string, Segment>;
  /** The length of the longest symbol, decomposed. */
  longest: number;
  accents: "tone" | "stress";
}

const INDEX = /^(?:[₀-₉]+(?:[,˒][₀-₉]+)*|_\d+(?:,\d+)*)/;
const TONE = new RegExp(`^[${TONE_LETTERS}]+`);
const APOSTROPHES = "'’‘";

/** Whether a character may belong with the one before it. */
export function isTrailing(letter: string): boolean {
  const mark = respell(letter);
  return (
    DIACRITICS.has(mark) ||
    TONE_LETTERS.includes(mark) ||
    /[\p{M}\p{Default_Ignorable_Code_Point}\udc00-\udfff\d₀-₉,˒]/u.test(letter)
  );
}

/** Whether a character may hold on to the one after it. A tie may lie under other marks. */
export function isLeading(letter: string): boolean {
  return /\p{M}/u.test(letter) || (PRENASALS + APOSTROPHES).includes(letter.replace(INVISIBLE, ""));
}

/** Splits text that has no spaces, taking the longest symbol each time. */
export function tokenise(typed: string, spelling: Spelling): Token[] {
  const tokens: Token[] = [];
  let rest = typed.replace(INVISIBLE, "").normalize("NFD");
  while (rest) {
    const token = segmentAt(rest, spelling) ?? markAt(rest);
    tokens.push(token);
    rest = rest.slice(token.text.length);
  }
  return tokens;
}

/** As `tokenise`, for text between spaces, where two letters such as tʃ or aɪ are one segment. */
export function tokeniseSpaced(typed: string, spelling: Spelling): Token[] {
  const tokens = tokenise(typed, spelling);
  const parts = tokens.filter(({ segment }) => segment);
  if (parts.length < 2 || tokens.some(({ kind }) => kind === "unknown")) return tokens;
  const segment = findUnit(
    spelling.chart,
    parts.map((part) => part.segment as Segment),
  );
  if (!segment) return [{ kind: "unknown", text: typed, segment }];
  const whole: Token = { kind: "segment", text: parts.map(({ text }) => text).join(""), segment };
  return tokens.flatMap((token) => (token === parts[0] ? [whole] : token.segment ? [] : [token]));
}

/** The one segment that several make when they are tied, if there is one. */
export function findUnit(chart: Chart, parts: Segment[]): Segment | undefined {
  return chart.find(parts.map(({ symbol }) => symbol).join(TIE));
}

function markAt(text: string): Token {
  const token = (kind: Token["kind"], typed: string): Token => ({
    kind,
    text: typed,
    segment: undefined,
  });
  const [letter] = text;
  const [index, tone] = [INDEX.exec(text), TONE.exec(text)];
  if (index) return token("index", index[0]);
  if (tone) return token("tone", tone[0]);
  if (BREAK_MARKS.has(letter)) return token("break", letter);
  if (STRESSES.has(letter) || APOSTROPHES.includes(letter)) return token("stress", letter);
  return token("unknown", /^.\p{M}*/su.exec(text)?.[0] ?? letter);
}

function segmentAt(text: string, spelling: Spelling): Token | undefined {
  const { chart, units, longest } = spelling;
  const prefix = PRENASALS.includes(text[0]) && !chart.listed(text[0]) ? 1 : 0;
  for (let length = Math.min(text.length, longest + prefix); length > 0; length--) {
    const start = length > prefix ? prefix : 0;
    const letters = text.slice(start, length);
    const base = chart.listed(letters) ?? units.get(respell(letters));
    if (!base) continue;
    const end = endOfMarks(text, length, base, spelling);
    const symbol = text.slice(0, start) + base.symbol + text.slice(length, end);
    const segment = end === length && start === 0 ? base : withMarks(symbol, spelling);
    return { kind: segment ? "segment" : "unknown", text: text.slice(0, end), segment };
  }
  return undefined;
}

function withMarks(symbol: string, { chart, accents }: Spelling): Segment | undefined {
  const accent = accents === "stress" ? /[\u0301\u0300]/.exec(symbol)?.[0] : undefined;
  if (!accent) return chart.find(symbol);
  return chart.find((accent === "\u0301" ? "ˈ" : "ˌ") + symbol.replace(accent, ""));
}

/** Where the diacritics of a segment end. */
function endOfMarks(text: string, from: number, base: Segment, spelling: Spelling): number {
  const { chart } = spelling;
  const is = (segment: Segment | undefined, feature: string, value: string): boolean =>
    segment?.values[chart.findFeature(feature)] === value;
  let end = from;
  for (; end < text.length; end++) {
    const [typed, mark] = [text[end], respell(text[end])];
    const next = chart.listed(text[end + 1] ?? "");
    if (mark === TIE && next) end++;
    else if (/\p{M}/u.test(typed)) continue;
    else if (!DIACRITICS.has(mark) || chart.listed(typed)) break;
    else if (PRENASALS.includes(mark) && is(next, "sonorant", "-")) break;
    else if (APOSTROPHES.includes(typed)) {
      // A stress mark stands before an onset, so after k and before a vowel this is an ejective.
      const canBeEjective = is(base, "sonorant", "-") && !is(base, "voice", "+");
      if (!canBeEjective || (next && !next.syllabic)) break;
    }
  }
  return end;
}
