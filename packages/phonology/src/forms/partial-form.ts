import type { Chart } from "../charts/chart.js";
import type { Segment } from "../charts/segment.js";
import { unknownSymbol } from "./explain.js";
import { BREAK_MARKS, Break, type Form } from "./form.js";
import type { Token } from "./tokens.js";

/** A form that is being read. */
export interface PartialForm extends Form {
  typed: string;
  /** A stress mark that is waiting for its vowel, and the segment before which it stands. */
  stress: string;
  stressAt: number;
  /** How each segment met so far was first typed. */
  spellings: Map<Segment, string>;
}

export function addTokens(form: PartialForm, tokens: Token[], chart: Chart): void {
  const { segments, breaks } = form;
  for (const { kind, text, segment } of tokens) {
    if (segment && form.stress && segment.syllabic) {
      // Some write the mark just before the vowel, where it says nothing of the syllable's start.
      if (form.stressAt > 0 && form.stressAt < segments.length)
        breaks[form.stressAt] |= Break.syllable;
      segments.push(marked(form, chart, form.stress, segment, ""));
      breaks.push(0);
      form.stress = "";
    } else if (segment) {
      segments.push(segment);
      breaks.push(0);
    } else if (kind === "break") breaks[segments.length] |= BREAK_MARKS.get(text) ?? 0;
    else if (kind === "stress" && !form.stress) {
      form.stress = text === "ˌ" ? text : "ˈ";
      form.stressAt = segments.length;
    } else if (kind === "tone" && segments.some(({ syllabic }) => syllabic)) {
      const at = segments.findLastIndex(({ syllabic }) => syllabic);
      segments[at] = marked(form, chart, "", segments[at], text);
    } else if (kind === "index" && segments.length > 0) {
      form.indices ??= [];
      form.indices[segments.length - 1] = (text.normalize("NFKC").match(/\d+/g) ?? []).map(Number);
    } else throw unknownSymbol(text, form.typed, chart);
  }
}

function marked(
  form: PartialForm,
  chart: Chart,
  stress: string,
  vowel: Segment,
  tone: string,
): Segment {
  const segment = chart.find(stress + vowel.symbol + tone);
  if (!segment) throw unknownSymbol(stress + tone, form.typed, chart);
  const { spellings } = form;
  if (!spellings.has(segment))
    spellings.set(segment, stress + (spellings.get(vowel) ?? vowel.symbol) + tone);
  return segment;
}
