import { parsePronunciation } from "@harmonia/cmudict";
import { type Chart, type Segment, segmenter } from "@harmonia/phonology";
import type { Word } from "../words/lexicon.js";
import { chartOf, type PhonotacticGrammar } from "./grammar.js";

/** Splits forms as a grammar's word list was split. */
export interface FormReader {
  chart: Chart;
  /** The grammar's segments, and then any others that the forms read so far have. */
  inventory: Segment[];
  spellings: string[];
  /** A form's places in the inventory. */
  read(form: Word): number[];
}

export function formReader(grammar: Pick<PhonotacticGrammar, "chart" | "inventory">): FormReader {
  const chart = chartOf(grammar);
  const whole = segmenter(chart, { spaced: true });
  const inventory = grammar.inventory.map(
    (symbol) => chart.find(symbol) ?? whole.read(symbol).segments[0],
  );
  const spellings = [...grammar.inventory];
  const places = new Map(inventory.map((segment, at) => [segment, at]));
  // Such as tʃ, which the list had as one segment though it wrote no tie.
  const untied = spellings.filter(
    (symbol, at) => /\u0361/.test(inventory[at].symbol) && /^(?:[^\p{Lm}\P{L}]){2,}$/u.test(symbol),
  );
  const reader = segmenter(chart, { segments: untied });

  function split(form: Word): readonly Segment[] {
    if (typeof form !== "string") return form.map(({ symbol }) => chart.segment(symbol));
    const isIpa = grammar.chart === "arpabet" && /[^\sA-Z\d]/.test(form) && !/[A-Z]/.test(form);
    if (!isIpa) return reader.read(form).segments;
    // The reader of English insists on a stress, which does not matter here.
    const bare = form.trim().replace(/^[/[]|[/\]]$/g, "");
    return parsePronunciation(/[ˈ']/.test(bare) ? bare : `ˈ${bare}`)
      .arpabet.split(" ")
      .map(chart.segment);
  }

  function placeOf(segment: Segment): number {
    // A grammar that knows nothing of stress or tone passes over them.
    const known = places.get(segment) ?? (segment.plain && places.get(segment.plain));
    if (known !== undefined) return known;
    places.set(segment, inventory.length);
    spellings.push(reader.spell(segment));
    return inventory.push(segment) - 1;
  }

  return { chart, inventory, spellings, read: (form: Word): number[] => split(form).map(placeOf) };
}
