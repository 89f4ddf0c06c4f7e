import type { Segment } from "../charts/segment.js";
import { Break, type Form } from "./form.js";
import type { Segmenter } from "./segmenter.js";
import { sonorityRules, syllabify } from "./syllables.js";

export interface WriteOptions {
  spaced?: boolean;
  /** The `Break` bits to show. By default, all. */
  breaks?: number;
}

const SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈₉";
const MARKS = [
  [Break.footEnd, ")"],
  [Break.word, "#"],
  [Break.morpheme, "+"],
  [Break.syllable, "."],
  [Break.footStart, "("],
] as const;

/** A form as text, with each segment spelt as the segmenter first met it. */
export function writeForm(
  reader: Segmenter,
  form: Form,
  { spaced, breaks = -1 }: WriteOptions = {},
): string {
  const { segments, indices } = form;
  if (segments.length === 0) return "∅";
  const letters = segments.map(reader.spell);
  if (segments.some(({ plain }) => plain)) placeStress(reader, form, letters, spaced);
  const space = spaced ? " " : "";
  let text = "";
  for (let at = 0; at <= segments.length; at++) {
    let shown = form.breaks[at] & breaks;
    if (at === 0 || at === segments.length || shown & Break.word) shown &= ~Break.syllable;
    if (shown) for (const [bit, mark] of MARKS) if (shown & bit) text += mark + space;
    const index = indices?.[at]?.join(",").replace(/\d/g, (digit) => SUBSCRIPTS[+digit]) ?? "";
    if (at < segments.length) text += letters[at] + index + space;
  }
  return text.trimEnd();
}

/** A stress mark goes before its syllable, or on its vowel as an accent. */
function placeStress(
  reader: Segmenter,
  { segments, breaks }: Form,
  letters: string[],
  spaced?: boolean,
): void {
  let from = 0;
  for (const { onset, coda } of syllabify<Segment>(segments, sonorityRules(reader.chart))) {
    const nucleus = from + onset.length;
    const [, mark, vowel] = /^([ˈˌ])(.+)/.exec(letters[nucleus]) ?? [];
    if (mark && reader.accents === "stress") {
      letters[nucleus] = vowel
        .replace(/^./u, `$&${mark === "ˈ" ? "\u0301" : "\u0300"}`)
        .normalize();
    } else if (mark && !spaced) {
      let start = nucleus;
      while (
        start > 0 &&
        !segments[start - 1].syllabic &&
        !(breaks[start] & (Break.syllable | Break.word))
      )
        start--;
      const isKnown = start === 0 || breaks[start] & (Break.syllable | Break.word);
      letters[nucleus] = vowel;
      letters[isKnown ? start : from] = mark + letters[isKnown ? start : from];
    }
    from = nucleus + 1 + coda.length;
  }
}
